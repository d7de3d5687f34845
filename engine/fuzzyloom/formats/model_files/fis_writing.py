"""Writing MATLAB's .fis, with nothing in it that only another program would understand."""

from collections.abc import Iterator

from fuzzyloom.formats.model_files import spellings
from fuzzyloom.formats.model_files.fis_reading import LIKE_MATLAB, matlab_differences
from fuzzyloom.formats.model_files.flattening import LOSS, Flat, FlatRule, Value, refuse_type_2
from fuzzyloom.formats.model_files.naming import Naming, as_identifier, as_quoted, numbers
from fuzzyloom.formats.model_files.wording import Abilities, as_corners
from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Connective, Hedge
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import Kind, NoRule, Reduction

_ABILITIES = Abilities(spellings.MATLAB)


def losses(model: Model) -> list[Message]:
    flat = _flat(model)
    _methods(flat)
    found = [*flat.losses(), *Naming(flat, as_quoted).losses()]
    off_centre = any(abs(v.fill - v.low - v.span / 2) > 1e-9 * v.span for v in flat.outputs)
    if flat.system.no_rule is not NoRule.FILL or off_centre:
        found.insert(0, Message.of(LOSS, "When no rule fires, MATLAB gives the middle of the range."))
    return found + (matlab_differences(flat.system) if not flat.outputs[0].takes_formulas else [])


def write(model: Model, name: str) -> bytes:
    flat = _flat(model)
    names, is_interval = Naming(flat, as_quoted), flat.system.kind is Kind.INTERVAL
    lines = [f"% {remark}" for remark in names.remarks()] + [LIKE_MATLAB] * flat.system.like_matlab
    lines += [
        "[System]",
        f"Name='{as_identifier(name)}'",
        f"Type='{'sugeno' if flat.outputs[0].takes_formulas else 'mamdani'}'",
        f"Version={'3.0' if is_interval else '2.0'}",
        f"NumInputs={len(flat.inputs)}",
        f"NumOutputs={len(flat.outputs)}",
        f"NumRules={len(flat.rules)}",
        *(f"{method}Method='{choice}'" for method, choice in _methods(flat).items()),
        *["TypeReductionMethod='karnikmendel'"] * is_interval,
    ]
    for at, variable in enumerate(flat.variables):
        heading = f"Input{at + 1}" if at < len(flat.inputs) else f"Output{at + 1 - len(flat.inputs)}"
        lines += ["", f"[{heading}]", f"Name='{names.variables[at]}'"]
        lines += [f"Range=[{numbers((variable.low, variable.high))}]", f"NumMFs={len(flat.words[at])}"]
        for count, (label, word) in enumerate(zip(names.words[at], flat.words[at], strict=True), 1):
            lines.append(f"MF{count}='{label}':{_word(word, is_interval)}")
    lines += ["", "[Rules]", *(" ".join(_rule(flat, rule)) for rule in flat.rules), ""]
    return "\n".join(lines).encode()


def _flat(model: Model) -> Flat:
    system = model.system
    if system.kind is not Kind.INTERVAL:
        refuse_type_2(system)
        return Flat(model, _ABILITIES)
    parts = {part for rule in system.rules if rule.enabled for part in rule.conditions}
    parts = {part for part in parts if not system.variable(part.input).is_category}
    if any(len(part.words) > 1 or part.hedge is not Hedge.NONE for part in parts) or any(
        v.is_category or not (v.takes_formulas or system.reduction is Reduction.CENTROID)
        for v in system.outputs
    ):
        template = (
            "MATLAB's type-2 models have no classes and no centre-of-sets reduction, "
            "and each of their conditions names one plain word."
        )
        raise UserError.of("cannot-export", template)
    return Flat(model, _ABILITIES)


def _methods(flat: Flat) -> dict[str, str]:
    system, defuzzifiers = flat.system, {output.defuzzifier for output in flat.outputs}
    if len(defuzzifiers) > 1:
        template = "In a .fis file all the outputs must be worked out in one way. Export a .fll file instead."
        raise UserError.of("cannot-export", template)
    is_sugeno = flat.outputs[0].takes_formulas
    found = {
        "And": spellings.T_NORMS[system.conjunction].fis,
        "Or": spellings.S_NORMS[system.disjunction].fis or ("" if flat.uses(Connective.OR) else "max"),
        "Imp": "prod" if is_sugeno else spellings.T_NORMS[system.implication].fis,
        "Agg": "sum" if is_sugeno else spellings.AGGREGATIONS[system.aggregation].fis,
        "Defuzz": spellings.DEFUZZIFIERS[defuzzifiers.pop()].fis,
    }
    if not all(found.values()):
        raise UserError.of("cannot-export", "MATLAB has no bounded sum. Export a .fll file instead.")
    return found


def _word(word: FuzzySet | Value, is_interval: bool) -> str:
    if isinstance(word, Value):
        return f"'{'linear' if word.slopes else 'constant'}',[{numbers((*word.slopes, word.constant))}]"
    word = as_corners(word)
    spelling, lower = spellings.MATLAB[word.shape], word.footprint
    text = f"'{spelling.name}',[{numbers(spelling.parameters(word))}]"
    return f"{text},[{numbers([lower.height])}],[{numbers(lower.lags)}]" if is_interval else text


def _rule(flat: Flat, rule: FlatRule) -> Iterator[str]:
    parts = map(rule.conditions.get, range(len(flat.inputs)))
    yield " ".join(f"{'-' * part.negated}{part.words[0] + 1}" if part else "0" for part in parts) + ","
    yield from (str(rule.conclusions.get(at, -1) + 1) for at in range(len(flat.outputs)))
    yield f"({numbers([rule.weight])}) : {2 if rule.connective is Connective.OR else 1}"
