"""Learn from a table, and test on the rows held out."""

from dataclasses import dataclass
from dataclasses import replace as changed

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.calibration import FEWEST_ROWS
from fuzzyloom.analysis.leaks import near_copies
from fuzzyloom.analysis.scores import Scores, confusion, typical_error
from fuzzyloom.analysis.yardsticks import black_box, straight_line, usual_answer
from fuzzyloom.arrays import Floats, Mask
from fuzzyloom.data.dataset import Dataset, prepare
from fuzzyloom.data.encoding import encode_column, encode_table
from fuzzyloom.data.roles import Roles, named
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import Model, Run, Split
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.division import Division, divide
from fuzzyloom.learning.knowledge.frame import framed
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.methods import learn
from fuzzyloom.learning.settings import LearnSettings
from fuzzyloom.learning.team import Team
from fuzzyloom.messages import Message
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.progress import SILENT, Monitor

_TESTING = Message.of("testing", "Testing the rules")
_BOOSTING = Message.of("boosting", "Comparing with a black box")


@dataclass(frozen=True, eq=False)
class Attempt:
    """Learning from one side of a division. `x` and `y` are the other side, and `yardsticks` scores them."""

    training: Dataset
    learned: Learned
    x: Floats
    y: Floats
    yardsticks: Scores | None

    def score(self, system: FuzzySystem) -> Scores | None:
        return self.yardsticks and rescored(self.yardsticks, Predictor(system), self.x, self.y)[0]


def learn_model(
    table: Table, roles: Roles, settings: LearnSettings, monitor: Monitor = SILENT, cores: int = 1
) -> Model:
    monitor.checkpoint(0, Message.of("splitting", "Setting test rows aside"))
    division = divide(table, roles, settings)
    held_out = np.zeros(table.rows, dtype=np.bool_)
    held_out[division.rows] = test = division.held_out(settings.holdout)
    with team_for(table, cores) as team:
        tried = attempt(table, roles, settings, division, test, monitor.part(0, 0.95), team)
    learned, training, target = tried.learned, tried.training, named(table, roles.target)
    candidates = list(learned.candidates)
    for position, found in enumerate(candidates):
        monitor.report(0.95 + 0.05 * position / len(candidates), _TESTING)
        candidates[position] = replace(found, scores=tried.score(found.system))
    notes = [*near_copies(training), *training.notes, *learned.notes]
    if blank := table.rows - len(division.rows):
        template = "Rows with no value for “{name}” are left out ({count})."
        notes.append(Message.of("blank-target", template, name=target.name, count=blank))
    if settings.holdout and not test.any():
        notes.append(
            Message.of("no-holdout", "There are too few rows to hold any out, so the rules are untested.")
        )
    if len(training) < FEWEST_ROWS and not training.output.is_category:
        template = "Predictions come with no band: working one out takes {count} rows to learn from."
        notes.append(Message.of("no-band", template, count=FEWEST_ROWS))
    run = Run(
        settings=settings,
        roles=roles,
        split=Split.of(encode_column(training.output, target), held_out),
        candidates=tuple(candidates),
        recommended=learned.chosen,
        history=learned.history,
        clusterings=learned.clusterings,
        mergings=learned.mergings,
        notes=tuple(notes),
        stopped=learned.stopped,
    )
    return run.model(learned.chosen)


def team_for(table: Table, cores: int) -> Team:
    return Team(cores, table.rows * len(table.columns) * 8)


def attempt(
    table: Table,
    roles: Roles,
    settings: LearnSettings,
    division: Division,
    test: Mask,
    monitor: Monitor,
    team: Team,
) -> Attempt:
    columns = [named(table, name) for name in roles.inputs]
    training = prepare(columns, named(table, roles.target), division.rows[~test], monitor.part(0, 0.04))
    training = framed(training, settings.knowledge)
    if division.groups is not None:
        training = changed(training, groups=np.unique(division.groups[~test], return_inverse=True)[1])
    output, rows = training.output, division.rows[test]
    x, y = encode_table(training.inputs, table, (), rows), encode_table([output], table, (), rows)[:, 0]
    if not len(rows):
        return Attempt(training, learn(training, settings, monitor.part(0.04, 1), team), x, y, None)
    boosting = team.start(black_box(training, x))
    learned = learn(training, settings, monitor.part(0.04, 0.92), team)
    [boosted] = team.gather([boosting], monitor.part(0.92, 1), _BOOSTING)
    usual = typical_error(output, y, np.full(len(y), usual_answer(training)))
    yardsticks = Scores(
        rows=len(rows),
        error=usual,
        average_error=usual,
        linear_error=None if output.is_category else typical_error(output, y, straight_line(training, x)),
        black_box_error=None if boosted is None else typical_error(output, y, boosted),
        flagged=0,
        latest=division.in_time,
    )
    return Attempt(training, learned, x, y, yardsticks)


def rescored(
    scores: Scores, predictor: Predictor, x: Floats, y: Floats, column: int = 0, monitor: Monitor = SILENT
) -> tuple[Scores, Floats]:
    """Another system's scores on the same rows, and its answers."""
    prediction, output = predictor.run(x, monitor), predictor.outputs[column]
    answers = prediction.values[:, column]
    return replace(
        scores,
        error=typical_error(output, y, answers),
        flagged=int(np.count_nonzero(prediction.flags)),
        confusion=confusion(output, y, answers),
    ), answers
