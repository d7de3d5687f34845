"""Writing the FuzzyLite Language, as version 6 and later read it."""

from fuzzyloom.formats.model_files import spellings
from fuzzyloom.formats.model_files.flattening import (
    LOSS,
    Flat,
    FlatRule,
    Value,
    refuse_type_2,
    sampling_losses,
)
from fuzzyloom.formats.model_files.naming import Naming, as_identifier, numbers
from fuzzyloom.formats.model_files.wording import Abilities, as_corners
from fuzzyloom.formats.project import Model
from fuzzyloom.messages import Message
from fuzzyloom.model.rules import Hedge
from fuzzyloom.model.sets import STRAIGHT, FuzzySet, Shape
from fuzzyloom.model.system import NoRule

_ABILITIES = Abilities(spellings.FUZZYLITE, points=True, hedges=True, holding=True)
_RESOLUTION = 5000  # points at which fuzzylite samples a Mamdani output
_NARROW = 0.01  # a range in which fuzzylite's tolerance of a millionth begins to show


def losses(model: Model) -> list[Message]:
    refuse_type_2(model.system)
    flat = Flat(model, _ABILITIES)
    found = [*flat.losses(), *sampling_losses(flat), *Naming(flat, as_identifier).losses()]
    if flat.system.no_rule is NoRule.NEAREST:
        found.insert(0, Message.of(LOSS, "When no rule fires, fuzzylite gives no answer."))
    shapes = {word.shape for variable in flat.inputs for word in variable.sets}
    if shapes - STRAIGHT - {Shape.CATEGORIES} or any(v.span < _NARROW for v in flat.variables):
        template = (
            "fuzzylite 6 takes anything under a millionth as zero, "
            "so answers differ where rules fire only very faintly, or a range is very narrow."
        )
        found.append(Message.of(LOSS, template))
    return found


def write(model: Model, name: str) -> bytes:
    flat = Flat(model, _ABILITIES)
    names, system = Naming(flat, as_identifier), flat.system
    lines = [*(f"# {remark}" for remark in names.remarks()), f"Engine: {as_identifier(name)}"]
    for at, variable in enumerate(flat.variables):
        is_output = at >= len(flat.inputs)
        lines += [
            f"{'Output' if is_output else 'Input'}Variable: {names.variables[at]}",
            "  enabled: true",
            f"  range: {numbers((variable.low, variable.high))}",
            f"  lock-range: {str(variable.hold and not variable.is_category).lower()}",
        ]
        if is_output:
            weighted, method = variable.takes_formulas, spellings.DEFUZZIFIERS[variable.defuzzifier].fll
            lines += [
                f"  aggregation: {'none' if weighted else spellings.AGGREGATIONS[system.aggregation].fll}",
                f"  defuzzifier: {method} {'TakagiSugeno' if weighted else _RESOLUTION}",
                f"  default: {numbers([variable.fill]) if system.no_rule is NoRule.FILL else 'nan'}",
                "  lock-previous: false",
            ]
        for label, word in zip(names.words[at], flat.words[at], strict=True):
            lines.append(f"  term: {label} {_term(word)}")
    lines += [
        "RuleBlock: rules",
        "  enabled: true",
        f"  conjunction: {spellings.T_NORMS[system.conjunction].fll}",
        f"  disjunction: {spellings.S_NORMS[system.disjunction].fll}",
        f"  implication: {spellings.T_NORMS[system.implication].fll}",
        "  activation: General",
        *(f"  rule: {sentence(flat, names, rule)}" for rule in flat.rules),
        "",
    ]
    return "\n".join(lines).encode()


def _term(word: FuzzySet | Value) -> str:
    if isinstance(word, Value):
        return f"{'Linear' if word.slopes else 'Constant'} {numbers((*word.slopes, word.constant))}"
    if word.shape is Shape.POINTS:
        return f"Discrete {numbers(word.parameters)}"
    word = as_corners(word)
    spelling = spellings.FUZZYLITE[word.shape]
    return f"{spelling.name} {numbers(spelling.parameters(word))}"


def sentence(flat: Flat, names: Naming, rule: FlatRule, capitals: bool = False) -> str:
    """FCL writes the same sentences, with its keywords in capitals."""
    keyword = str.upper if capitals else str.lower

    def clause(at: int, word: int, *hedges: str) -> str:
        return " ".join([names.variables[at], *map(keyword, ("is", *hedges)), names.words[at][word]])

    conditions = [
        clause(at, part.words[0], *["not"] * part.negated, *[part.hedge] * (part.hedge is not Hedge.NONE))
        for at, part in rule.conditions.items()
    ]
    conclusions = [clause(len(flat.inputs) + at, word) for at, word in rule.conclusions.items()]
    parts = [keyword("if"), f" {keyword(rule.connective)} ".join(conditions)]
    parts += [keyword("then"), " and ".join(conclusions)]
    return " ".join(parts + [keyword("with"), numbers([rule.weight])] * (rule.weight != 1))
