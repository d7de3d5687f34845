"""The one model type that every learner and editor produces. An invalid one cannot be made."""

from enum import StrEnum

from msgspec import Struct

from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.algebra import Algebra
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Rule
from fuzzyloom.model.variables import Defuzzifier, Variable

MAX_RULES = 100_000
TOO_MANY_RULES = Message.of("too-many-rules", "A model can hold at most {limit} rules.", limit=MAX_RULES)


class TNorm(StrEnum):
    MINIMUM = "minimum"
    PRODUCT = "product"


class SNorm(StrEnum):
    MAXIMUM = "maximum"
    PROBABILISTIC_SUM = "probabilistic-sum"
    BOUNDED_SUM = "bounded-sum"


class Aggregation(StrEnum):
    MAXIMUM = "maximum"
    SUM = "sum"
    PROBABILISTIC_SUM = "probabilistic-sum"
    BOUNDED_SUM = "bounded-sum"


class NoRule(StrEnum):
    """The answer for a row that fires no rule. The row is flagged in every case."""

    NEAREST = "nearest"
    FILL = "fill"
    BLANK = "blank"


class Missing(StrEnum):
    """What happens to a row with a blank input or an unseen category. It is flagged in either case."""

    FILL = "fill"
    BLANK = "blank"


class Kind(StrEnum):
    TYPE_1 = "type-1"
    HEDGE = "hedge"  # type-2, with grades that are words such as “very true”
    INTERVAL = "interval"  # type-2, with grades that lie between a lower and an upper set


class Reduction(StrEnum):
    """How an interval system reduces a Mamdani output. A weighted average has only one way."""

    CENTROID = "centroid"
    CENTRE_OF_SETS = "centre-of-sets"


class FuzzySystem(Struct, frozen=True, kw_only=True):
    inputs: tuple[Variable, ...]
    outputs: tuple[Variable, ...]
    rules: tuple[Rule, ...] = ()
    conjunction: TNorm = TNorm.MINIMUM
    disjunction: SNorm = SNorm.MAXIMUM
    implication: TNorm = TNorm.MINIMUM
    aggregation: Aggregation = Aggregation.MAXIMUM
    no_rule: NoRule = NoRule.NEAREST
    missing: Missing = Missing.FILL
    algebra: Algebra | None = None  # makes it a hedge system
    reduction: Reduction | None = None  # makes it an interval system
    like_matlab: bool = False  # defuzzify from 101 even points, as MATLAB does, instead of exactly

    def __post_init__(self) -> None:
        if not (self.inputs and self.outputs):
            raise UserError.of("bad-system", "A model needs at least one input and one output.")
        if len(self.rules) > MAX_RULES:
            raise UserError(TOO_MANY_RULES)
        variables = self.variables
        if not len({v.id for v in variables}) == len({v.name for v in variables}) == len(variables):
            raise UserError.of("same-name", "Two variables have the same name.")
        if any(len(word.parameters) > 1 for v in self.outputs if v.is_category for word in v.sets):
            raise UserError.of("bad-set", "Each word of an output must stand for one class.")
        if self.kind is not Kind.TYPE_1:
            self._check_type_2()
        inputs = {variable.id: variable for variable in self.inputs}
        outputs = {variable.id: variable for variable in self.outputs}
        # Large rule bases repeat a few parts many times, so each distinct part is checked once.
        conditions = {part for rule in self.rules for part in rule.conditions}
        conclusions = {part for rule in self.rules for part in rule.conclusions}
        if not all(_condition_fits(part, inputs) for part in conditions) or not all(
            _conclusion_fits(part, inputs, outputs) for part in conclusions
        ):
            raise UserError.of("bad-rule", "A rule uses a variable, word or formula that the model lacks.")

    def _check_type_2(self) -> None:
        if self.algebra and self.reduction:
            raise UserError.of("bad-system", "A model cannot be both kinds of type-2 at once.")
        for output in self.outputs:
            if not (
                output.is_category
                or output.defuzzifier in (Defuzzifier.CENTROID, Defuzzifier.WEIGHTED_AVERAGE)
            ):
                template = "In a type-2 model, “{name}” must be worked out by centroid or weighted average."
                raise UserError.of("type-2-defuzzifier", template, name=output.name)

    @property
    def kind(self) -> Kind:
        return Kind.HEDGE if self.algebra else Kind.INTERVAL if self.reduction else Kind.TYPE_1

    @property
    def variables(self) -> tuple[Variable, ...]:
        return self.inputs + self.outputs

    @property
    def learned_output(self) -> int:
        """The position of the output that was learned from a table, or else of the first."""
        return next((at for at, output in enumerate(self.outputs) if output.column), 0)

    def variable(self, variable: int) -> Variable:
        return next(found for found in self.variables if found.id == variable)


def _condition_fits(condition: Condition, inputs: dict[int, Variable]) -> bool:
    known = {word.id for word in inputs[condition.input].sets} if condition.input in inputs else set()
    return 0 < len(condition.words) == len(known.intersection(condition.words))


def _conclusion_fits(
    conclusion: Conclusion, inputs: dict[int, Variable], outputs: dict[int, Variable]
) -> bool:
    output = outputs.get(conclusion.output)
    if output is None:
        return False
    if isinstance(conclusion, Formula):
        return output.takes_formulas and all(
            term.input in inputs and not inputs[term.input].is_category for term in conclusion.terms
        )
    known = any(word.id == conclusion.word for word in output.sets)
    return known and (output.is_category or conclusion.confidence == 1)
