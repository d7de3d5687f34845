"""The stages of FCM + GA, in order."""

import math

from fuzzyloom.data.dataset import Dataset
from fuzzyloom.data.split import shuffled_places
from fuzzyloom.learning.fcm_ga.algorithm import Grid, fits_in_memory, rules_from_all_rows
from fuzzyloom.learning.fcm_ga.partitions import Choice, Columns
from fuzzyloom.learning.fcm_ga.relevance import most_informative
from fuzzyloom.learning.fcm_ga.rulebase import RuleBase
from fuzzyloom.learning.fcm_ga.sample import Sample, draw
from fuzzyloom.learning.fcm_ga.search import Search
from fuzzyloom.learning.fcm_ga.space import Space, fixed_values
from fuzzyloom.learning.fcm_ga.tuning import Tuning
from fuzzyloom.learning.learned import Learned
from fuzzyloom.learning.settings import LearnSettings, Preset
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import MAX_RULES
from fuzzyloom.progress import SILENT, Monitor, Progress, Step, Stopped

READABLE_RULES = 60
MOST_NUMBER_INPUTS = 10  # in one rule grid: each doubles the work
_SHORTLIST = 16  # inputs that Readable considers
_READABLE_ROWS = 1500
_TUNING_ROWS = 5000
_FINAL_ROWS = 30_000
_PUBLISHED_ROWS = 10_000
_SEARCH_CELLS = 1 << 19  # fired by all the rows of one candidate, which Stop has to wait for

_CLUSTERING = Message.of("clustering", "Clustering each variable")
_SEARCHING = Message.of("searching", "Searching for the best words")
_TUNING = Message.of("tuning", "Simplifying and tuning the rules")
_NO_RULES = Message.of(
    "no-rules", "No row lies inside the words, so there are no rules. Raise “Outer reach (gamma)”."
)


def learn(dataset: Dataset, settings: LearnSettings, monitor: Monitor = SILENT) -> Learned:
    if dataset.output.is_category:
        raise UserError.of(
            "category-target",
            "FCM + GA predicts numbers, but “{name}” holds categories. Choose the Automatic method.",
            name=dataset.output.name,
        )
    return _Run(dataset, settings, monitor).finish()


class _Run:
    """One run. `_rules` holds the best result so far, which is what Stop returns."""

    def __init__(self, dataset: Dataset, settings: LearnSettings, monitor: Monitor) -> None:
        self._dataset, self._settings = dataset, settings
        self._history: list[Step] = []
        self._notes: list[Message] = []
        self._rules: RuleBase | None = None
        self._columns = Columns(dataset, settings.fcm.gamma)
        self._fixed = fixed_values(self._columns, settings.fcm)

        def with_history(progress: Progress) -> None:
            monitor.report(progress.fraction, progress.stage, tuple(self._history))

        self._monitor = Monitor(with_history, monitor.should_stop)

    def finish(self) -> Learned:
        stopped = False
        try:
            if choices := self._fixed_choices():
                self._once(choices)
            elif self._settings.fcm.preset is Preset.PUBLISHED:
                self._published()
            else:
                self._readable()
        except Stopped:
            if self._rules is None:
                raise
            stopped = True
        if self._rules is None or not len(self._rules.masks):
            raise UserError(_NO_RULES)
        clusterings = self._rules.clusterings(self._dataset)
        for column, fixed in self._fixed.items():
            if clusterings[column].fuzziness and clusterings[column].clusters < (fixed.clusters or 0):
                template = "The values of “{name}” form only {found} clusters, not {asked}."
                found, asked = clusterings[column].clusters, fixed.clusters or 0
                self._notes.append(
                    Message.of("fewer-clusters", template, name=fixed.name, found=found, asked=asked)
                )
        return Learned(
            system=self._rules.system(self._dataset),
            history=tuple(self._history),
            clusterings=clusterings,
            notes=tuple(self._notes),
            stopped=stopped,
        )

    def _fixed_choices(self) -> list[Choice]:
        """The c and m of every variable, or nothing if any is left to the search."""
        choices = []
        for column, variable in enumerate(self._columns.variables):
            fixed = self._fixed.get(column)
            if variable.is_category:
                choices.append(Choice(column))
            elif fixed and fixed.clusters and fixed.fuzziness:
                choices.append(Choice(column, fixed.clusters, fixed.fuzziness))
            else:
                return []
        return choices

    def _once(self, choices: list[Choice]) -> None:
        self._check_width(list(range(self._columns.target)))
        partitions = []
        for choice in choices:
            self._monitor.checkpoint(0.2 * choice.column / len(choices), _CLUSTERING)
            partitions.append(self._columns.partition(choice))
        if not fits_in_memory(partitions, len(self._dataset)):
            raise UserError.of(
                "too-many-cells",
                "These clusters make too many possible rules to weigh. Use fewer clusters or fewer inputs.",
            )
        threshold, limit = self._settings.fcm.threshold, self._settings.max_rules or MAX_RULES
        weighing = self._monitor.part(0.2, 1)
        self._keep(rules_from_all_rows(self._columns, tuple(partitions), threshold, limit, weighing))

    def _published(self) -> None:
        inputs = list(range(self._columns.target))
        rows = self._check_width(inputs)
        limit = self._settings.max_rules or MAX_RULES
        sample = draw(shuffled_places(self._dataset.groups, self._settings.seed), rows, validate=False)
        grid = self._search(Space(self._columns, inputs, self._settings.fcm), sample, limit, until=0.9)
        if len(sample.rows) == len(self._dataset):
            return
        if fits_in_memory(grid.partitions, len(self._dataset)):
            threshold, weighing = self._settings.fcm.threshold, self._monitor.part(0.9, 1)
            self._keep(rules_from_all_rows(self._columns, grid.partitions, threshold, limit, weighing))
        else:
            template = "The rules come from {count} rows drawn at random: all the rows would make too many."
            self._notes.append(Message.of("rules-from-sample", template, count=len(sample.rows)))

    def _readable(self) -> None:
        self._columns = columns = Columns(self._dataset, self._settings.fcm.gamma, rough=True)
        required = [column for column in self._fixed if column != columns.target]
        self._check_width(required)
        limit = self._settings.max_rules or READABLE_RULES
        places = shuffled_places(self._dataset.groups, self._settings.seed)
        sample = draw(places, _READABLE_ROWS, validate=True)
        ranked = most_informative(columns, sample.rows, _SHORTLIST, self._monitor)
        space = Space(columns, list(dict.fromkeys(ranked + required)), self._settings.fcm)
        grid = self._search(space, sample, limit, until=0.4)
        spares = []
        for choice in space.usual():
            self._monitor.check()
            spares.append(columns.partition(choice))
        start = RuleBase.of(grid).with_spares(spares)
        sample, final = draw(places, _TUNING_ROWS, validate=True), draw(places, _FINAL_ROWS, validate=False)
        rounds = Tuning(columns, start, self._fixed, limit, self._monitor.check).run(sample, final.rows)
        for done, rules, error in rounds:
            self._rules = rules
            self._history.append(Step("tuning", error))
            self._monitor.report(0.4 + 0.6 * done, _TUNING)

    def _search(self, space: Space, sample: Sample, limit: int, until: float) -> Grid:
        search = Search(self._columns, space, sample, self._settings, limit)
        try:
            self._monitor.checkpoint(0.0, _SEARCHING)
            for step in search.run(self._monitor):
                self._history.append(step)
                self._monitor.checkpoint(
                    until * len(self._history) / self._settings.ga.generations, _SEARCHING
                )
        finally:
            if search.best is not None:
                self._keep(search.best)
        if search.best is None:
            raise UserError(_NO_RULES)
        return search.best

    def _keep(self, grid: Grid) -> None:
        self._rules = RuleBase.of(grid)
        template = "A model holds at most {limit} rules, so only the heaviest are kept."
        self._notes = [Message.of("rules-cut", template, limit=MAX_RULES)] * (len(grid.cells) == MAX_RULES)

    def _check_width(self, inputs: list[int]) -> int:
        """Refuse inputs that cannot share one rule grid. Otherwise, give the rows that a search can take."""
        variables = [self._dataset.inputs[column] for column in inputs]
        numbers = sum(not variable.is_category for variable in variables)
        cells = math.prod(len(variable.sets) if variable.is_category else 9 for variable in variables)
        if numbers > MOST_NUMBER_INPUTS or cells > 1 << 40:
            raise UserError.of(
                "too-many-inputs",
                "Every rule would have to name {count} inputs, which makes too many rules. That works for at "
                "most {limit} columns of numbers and a few of categories. Ignore some columns, or use the "
                "Readable preset with fewer fixed values, and it will choose the inputs.",
                count=len(inputs),
                limit=MOST_NUMBER_INPUTS,
            )
        return min(_PUBLISHED_ROWS, _SEARCH_CELLS >> numbers)
