"""Which models can be translated. Anything that is not listed here is refused, and so never mistranslated."""

from collections.abc import Container, Iterable

from msgspec import Struct
from msgspec.structs import fields

from fuzzyloom.formats.program.conclusions import BY_AREA, BY_HEIGHT
from fuzzyloom.formats.program.operators import AGGREGATIONS, HEDGES, S_NORMS, T_NORMS
from fuzzyloom.formats.program.shapes import BOUNDED, CAN_CUT, TAILED
from fuzzyloom.formats.project import Model
from fuzzyloom.messages import UserError
from fuzzyloom.model.band import Band
from fuzzyloom.model.rules import Condition, Connective, Formula, Rule, Term, Word
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import Aggregation, FuzzySystem, Kind, Missing, NoRule
from fuzzyloom.model.variables import Defuzzifier, Variable

# For each type, the fields that may hold anything, and those that may hold only certain values.
_FREE: dict[type, str] = {
    Model: "system band run edited edited_scores",
    Band: "knots below above never_negative",
    FuzzySystem: "inputs outputs rules like_matlab",
    Variable: "id name low high fill sets unit column categories hold measures",
    FuzzySet: "id label parameters locked footprint",
    Rule: "conditions conclusions weight enabled locked",
    Condition: "input words negated",
    Word: "output word confidence",
    Formula: "output constant terms",
    Term: "input slope origin",
}
_CHOICES: dict[str, Container[object]] = {
    "conjunction": T_NORMS,
    "disjunction": S_NORMS,
    "implication": T_NORMS,
    "aggregation": AGGREGATIONS,
    "no_rule": {NoRule.NEAREST, NoRule.FILL, NoRule.BLANK},
    "missing": {Missing.FILL, Missing.BLANK},
    "defuzzifier": {*BY_AREA, *BY_HEIGHT, Defuzzifier.WEIGHTED_AVERAGE, Defuzzifier.WEIGHTED_SUM},
    "shape": {*BOUNDED, *TAILED},
    "connective": {Connective.AND, Connective.OR},
    "hedge": HEDGES,
}


def check(model: Model) -> None:
    system = model.system
    if system.kind is not Kind.TYPE_1:
        template = "This format holds only type-1 models. Convert a copy of the model to type-1 first."
        raise UserError.of("cannot-export", template)
    if model.forecaster:
        template = "These rules forecast a series from its past, which this format cannot do."
        raise UserError.of("cannot-export", template)
    rules = [rule for rule in system.rules if rule.enabled]
    conclusions = {part for rule in rules for part in rule.conclusions}
    _check_fields([model, system, *system.variables, *rules, *conclusions, *filter(None, [model.band])])
    _check_fields(word for variable in system.variables for word in variable.sets)
    _check_fields({part for rule in rules for part in rule.conditions})
    _check_fields(term for part in conclusions if isinstance(part, Formula) for term in part.terms)
    for output in system.outputs:
        if not (output.is_category or output.takes_formulas):
            _check_mamdani(system, output)


def _check_mamdani(system: FuzzySystem, output: Variable) -> None:
    if system.like_matlab and output.defuzzifier is not Defuzzifier.CENTROID:
        template = "This format can match MATLAB's figures only for a centroid, and “{name}” is not one."
        raise UserError.of("cannot-export", template, name=output.name)
    if output.defuzzifier in BY_HEIGHT and not (
        system.aggregation is Aggregation.MAXIMUM and all(word.shape in CAN_CUT for word in output.sets)
    ):
        template = (
            "“{name}” is read from the highest point of its sets. This format can find that point only when "
            "the sets have simple shapes and are joined by maximum. A centroid can be exported."
        )
        raise UserError.of("cannot-export", template, name=output.name)


def _check_fields(values: Iterable[Struct]) -> None:
    limited: dict[type, dict[str, Container[object]]] = {}
    for value in values:
        if (kind := type(value)) not in limited:
            free = _FREE.get(kind, "").split()
            limited[kind] = {
                field.name: _CHOICES.get(field.name, [field.default])
                for field in fields(value)
                if field.name not in free
            }
        for name, allowed in limited[kind].items():
            if (found := getattr(value, name)) not in allowed:
                feature = name.replace("_", " ") + (f": {found}" if isinstance(found, str | int) else "")
                template = "The model uses something that this format cannot reproduce ({feature})."
                raise UserError.of("cannot-export", template, feature=feature)
