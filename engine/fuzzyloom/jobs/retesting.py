"""What can follow learning: testing edits, cross-validating, and learning again from every row."""

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.calibration import calibrate
from fuzzyloom.analysis.scores import Scores, pooled
from fuzzyloom.data.table import Table
from fuzzyloom.formats.project import CrossValidation, Model, Run
from fuzzyloom.inference.predictor import Predictor
from fuzzyloom.jobs.division import divide
from fuzzyloom.jobs.learning import attempt, learn_model, rescored, team_for
from fuzzyloom.jobs.rows import known_rows
from fuzzyloom.learning.learned import Candidate
from fuzzyloom.learning.settings import TYPE_2_METHODS, LearnSettings
from fuzzyloom.messages import Message, UserError
from fuzzyloom.progress import SILENT, Monitor, Stopped

FOLDS = 5
_TOO_ALIKE = Message.of("too-few-rows", "The rows are too few, or too alike, to cross-validate.")


def measure_again(model: Model, table: Table, monitor: Monitor = SILENT) -> Model:
    """Test an edited model, and calibrate its band, on the rows that were held out when it was learned."""
    rows = known_rows(model, table)
    if model.run is None or model.run.scores is None or not rows.held_out.any():
        raise UserError.of(
            "no-holdout", "This table has no rows that were held out when the model was learned."
        )
    x, y = rows.x[rows.held_out], rows.y[rows.held_out]
    scores, answers = rescored(model.run.scores, Predictor(model.system), x, y, rows.output, monitor)
    banded = model.system.outputs[rows.output] is model.scored_output and not model.scored_output.is_category
    return replace(model, edited_scores=scores, band=calibrate(y, answers) if banded else None)


def cross_validate(
    model: Model, table: Table, monitor: Monitor = SILENT, cores: int = 1, folds: int = FOLDS
) -> Model:
    """Repeat the whole of learning without each part of the table, and test on that part."""
    run = _unedited_run(model)
    picked = run.chosen != run.recommended or run.refitted
    settings = _same_kind(model) if picked else run.settings
    division = divide(table, run.roles, settings)
    tests = division.folds(folds)
    if len(tests) < 2:
        raise UserError(_TOO_ALIKE)
    results: list[Scores] = []
    with team_for(table, cores) as team:
        for done, test in enumerate(tests):
            stage = Message.of(
                "cross-validating",
                "Cross-validating: part {part} of {count}",
                part=done + 1,
                count=len(tests),
            )
            part = monitor.part(done / len(tests), (done + 1) / len(tests)).saying(stage)
            try:
                tried = attempt(table, run.roles, settings, division, test, part, team)
            except UserError as error:
                if error.message.kind in ("constant-target", "no-inputs"):  # true of this part, not the table
                    raise UserError(_TOO_ALIKE) from error
                raise
            monitor.check()
            found = tried.learned.candidates
            scores = tried.score(found[_largest(found) if picked else tried.learned.chosen].system)
            assert scores
            results.append(scores)
    outcome = CrossValidation(pooled(model.scored_output, results), tuple(each.error for each in results))
    return replace(model, run=replace(run, cross_validation=outcome))


def refit(model: Model, table: Table, monitor: Monitor = SILENT, cores: int = 1) -> Model:
    """A model of the same kind and size from every row. With no row unseen, the old scores stay."""
    before = _unedited_run(model)
    run = learn_model(table, before.roles, replace(_same_kind(model), holdout=0), monitor, cores).run
    assert run
    if run.stopped:
        raise Stopped
    final = replace(run.candidates[_largest(run.candidates)], scores=before.scores)
    return replace(
        run, settings=before.settings, candidates=(final,), recommended=0, chosen=0, refitted=True
    ).model(0)


def _unedited_run(model: Model) -> Run:
    if model.run is None or model.edited:
        raise UserError.of(
            "not-learned", "This repeats learning, so it needs rules that have not been edited."
        )
    return model.run


def _same_kind(model: Model) -> LearnSettings:
    assert model.run
    return replace(model.run.settings, method=model.run.method, max_rules=len(model.system.rules))


def _largest(candidates: tuple[Candidate, ...]) -> int:
    """A type-2 system has the same rules as the type-1 one that it came from, and counts as the larger."""
    return int(np.argmax([len(one.system.rules) + (one.method in TYPE_2_METHODS) for one in candidates]))
