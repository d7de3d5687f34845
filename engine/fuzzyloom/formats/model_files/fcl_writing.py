"""Writing IEC 61131-7. Curves and formulas, which the standard lacks, go in jFuzzyLogic's terms."""

from collections.abc import Iterator

from fuzzyloom.formats.model_files import polylines, spellings
from fuzzyloom.formats.model_files.flattening import LOSS, Flat, Value, refuse_type_2, sampling_losses
from fuzzyloom.formats.model_files.fll_writing import sentence
from fuzzyloom.formats.model_files.naming import RULE_WORDS, Naming, as_identifier, numbers
from fuzzyloom.formats.model_files.wording import Abilities
from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Connective
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, NoRule
from fuzzyloom.model.variables import Defuzzifier

_ABILITIES = Abilities(spellings.JFUZZYLOGIC, points=True)
_KEYWORDS = """
accu act asum bdif bsum coa cog cogf cogs cosine default defuzzify dmax dmin dsigm einstein end_defuzzify
end_function_block end_fuzzify end_option end_options end_ruleblock end_var function function_block fuzzify
gauss gauss2 gbell hamacher inf infinity int lint lm ln lock lreal method mm nan nc nipmax nipmin nsum
option options probor prod range real rm rule ruleblock sigm singletons sum term trape trian var var_input
var_output
"""
_RESERVED = RULE_WORDS + _KEYWORDS


def losses(model: Model) -> list[Message]:
    refuse_type_2(model.system)
    flat = Flat(model, _ABILITIES, joins_values=True)
    if any(output.defuzzifier is Defuzzifier.WEIGHTED_SUM for output in flat.outputs):
        raise UserError.of("cannot-export", "FCL has no weighted sum. Export a .fll or .fis file instead.")
    found = [*flat.losses(), *sampling_losses(flat), *Naming(flat, as_identifier, _RESERVED).losses()]
    if flat.system.no_rule is not NoRule.FILL:
        found.insert(0, Message.of(LOSS, "When no rule fires, the answer is the output's stand-in value."))
    words = [word for words in flat.words for word in words]
    is_probabilistic = flat.system.aggregation is Aggregation.PROBABILISTIC_SUM
    if any(word.slopes if isinstance(word, Value) else not polylines.is_straight(word) for word in words) or (
        is_probabilistic and not all(output.takes_formulas for output in flat.outputs)
    ):
        template = "The file uses jFuzzyLogic's additions to the standard, which a PLC's tools may not read."
        found.append(Message.of(LOSS, template))
    return found


def write(model: Model, name: str) -> bytes:
    flat = Flat(model, _ABILITIES, joins_values=True)
    names, count = Naming(flat, as_identifier, _RESERVED), len(flat.inputs)
    lines = [*(f"(* {remark} *)" for remark in names.remarks()), f"FUNCTION_BLOCK fb_{as_identifier(name)}"]
    for heading, side in (("VAR_INPUT", names.variables[:count]), ("VAR_OUTPUT", names.variables[count:])):
        lines += ["", heading, *(f"    {variable} : REAL;" for variable in side), "END_VAR"]
    for at, variable in enumerate(flat.variables):
        heading = "FUZZIFY" if at < count else "DEFUZZIFY"
        lines += ["", f"{heading} {names.variables[at]}"]
        formulas = any(isinstance(word, Value) and word.slopes for word in flat.words[at])
        for label, word in zip(names.words[at], flat.words[at], strict=True):
            lines.append(f"    TERM {label} := {_term(word, names, formulas)};")
        extent = f"({numbers((variable.low, variable.high), ' .. ')})"
        if at < count:  # the standard gives an input no range
            lines.append(f"    (* RANGE := {extent}; *)")
        else:
            method = "COGF" if formulas else spellings.DEFUZZIFIERS[variable.defuzzifier].fcl
            lines += [f"    METHOD : {method};", f"    DEFAULT := {numbers([variable.fill])};"]
            lines.append(f"    RANGE := {extent};")
        lines.append(f"END_{heading}")
    for output in range(len(flat.outputs)):
        lines += [
            "",
            f"RULEBLOCK rules{output + 1}",
            *(f"    {line};" for line in _block(flat, names, output)),
        ]
        lines.append("END_RULEBLOCK")
    return "\n".join([*lines, "", "END_FUNCTION_BLOCK", ""]).encode()


def _term(word: FuzzySet | Value, names: Naming, as_formula: bool) -> str:
    if isinstance(word, Value):
        terms = zip(word.slopes, names.variables, strict=False)
        parts = [numbers([word.constant]), *(f"({numbers([n])} * {name})" for n, name in terms if n)]
        return f"FUNCTION {' + '.join(parts)}" if as_formula else parts[0]
    if word.shape is Shape.SINGLETON:
        return numbers(word.parameters)
    if polylines.is_straight(word):
        points = polylines.points_of(word)
        kept = [point for point, before in zip(points, [None, *points], strict=False) if point != before]
        return " ".join(f"({numbers(point, ', ')})" for point in kept)
    spelling = spellings.JFUZZYLOGIC[word.shape]
    return f"{spelling.name} {numbers(spelling.parameters(word))}"


def _block(flat: Flat, names: Naming, output: int) -> Iterator[str]:
    """A block for each output, since a block has one way of joining its rules."""
    system, aggregation = flat.system, flat.system.aggregation
    if flat.outputs[output].takes_formulas:
        aggregation = Aggregation.MAXIMUM if output in flat.joined else Aggregation.SUM
    yield f"AND : {spellings.T_NORMS[system.conjunction].fcl}"
    if flat.uses(Connective.OR):
        yield f"OR : {spellings.S_NORMS[system.disjunction].fcl}"
    yield f"ACT : {spellings.T_NORMS[system.implication].fcl}"
    yield f"ACCU : {spellings.AGGREGATIONS[aggregation].fcl}"
    for count, rule in enumerate((rule for rule in flat.rules if output in rule.conclusions), 1):
        own = rule._replace(conclusions={output: rule.conclusions[output]})
        yield f"RULE {count} : {sentence(flat, names, own, capitals=True)}"
