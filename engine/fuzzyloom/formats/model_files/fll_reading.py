"""Reading the FuzzyLite Language, with the keywords of versions 4 to 8."""

import math
from dataclasses import dataclass, field

from fuzzyloom.formats.model_files.building import Builder, defuzzifier, operator, shares_conclusions
from fuzzyloom.formats.model_files.draft import (
    FAULT,
    REPAIR,
    Choice,
    Draft,
    Operators,
    VariableDraft,
    check_rule_count,
    key,
    lacking,
    unexpected,
)
from fuzzyloom.formats.model_files.sentences import Sentences
from fuzzyloom.formats.model_files.shapes import read_term
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.system import Aggregation, FuzzySystem


@dataclass
class _Block:
    operators: Operators = field(default_factory=dict)
    rules: list[Choice] = field(default_factory=list)
    enabled: bool = True


def read(text: str, draft: Draft) -> FuzzySystem:
    blocks = _parts(text, draft)
    builder = Builder(draft)
    if not blocks:
        raise UserError.of(FAULT, "The section {name} is missing.", name="RuleBlock")
    sentences = Sentences(builder, negates_conclusions=False)
    for block in blocks:
        builder.start_block(block.operators)
        for rule, line in block.rules:
            draft.at(line)
            sentences.read(rule, block.enabled)
    system = builder.system()
    _note_differences(draft, system)
    return system


def _parts(text: str, draft: Draft) -> list[_Block]:
    """Fills in the variables, and gives the rule blocks."""
    blocks: list[_Block] = []
    current: VariableDraft | _Block | None = None
    rules = 0
    for line, content in enumerate(text.split("\n"), 1):
        if not (content := content.partition("#")[0].strip()):
            continue
        draft.at(line)
        name, colon, value = content.partition(":")
        name, value = key(name), value.strip()
        if not colon:
            raise unexpected(content)
        if name == "rule" and isinstance(current, _Block):
            check_rule_count(rules := rules + 1)
            current.rules.append(Choice(value, line))
        elif name in ("inputvariable", "outputvariable"):
            current = draft.add_variable(value, name == "outputvariable")
            current.default = math.nan
        elif name == "ruleblock":
            blocks.append(current := _Block())
        elif name not in ("engine", "description") and not _set(draft, current, name, value):
            if name in ("rule", "term") or isinstance(current, _Block):  # it may be a damaged rule
                raise unexpected(content)
            draft.ignore(content)
    return blocks


def _set(draft: Draft, part: VariableDraft | _Block | None, name: str, value: str) -> bool:
    """False if the part has no such property."""
    if isinstance(part, _Block):
        return _set_block(draft, part, name, value)
    return part is not None and _set_variable(draft, part, name, value)


def _set_variable(draft: Draft, variable: VariableDraft, name: str, value: str) -> bool:
    match name:
        case "term":
            _word(draft, variable, value)
        case "range":
            low, high = draft.exactly(2, value)
            variable.range = low, high
        case "lockrange":
            variable.hold = _is_true(value)
        case "lockprevious" | "lockvalid":
            if _is_true(value):
                draft.note_last_answer(variable)
        case "enabled":
            if not _is_true(value):
                template = "“{name}” was switched off in the file. Here it is on."
                draft.note(Message.of(REPAIR, template, name=variable.name))
        case "aggregation" | "accumulation":
            variable.aggregation = None if key(value) in ("none", "") else Choice(value, draft.line)
        case "defuzzifier":
            variable.defuzzifier = defuzzifier((value.split() or ["none"])[0])
        case "default":
            variable.default = draft.exactly(1, value)[0]
        case _:
            return False
    return True


def _set_block(draft: Draft, block: _Block, name: str, value: str) -> bool:
    choice = Choice(value, draft.line)
    if name == "activation" and operator("implication", choice):  # its meaning until version 5
        name = "implication"
    if name == "enabled":
        block.enabled = _is_true(value)
    elif name == "activation":
        if key(value) not in ("general", "none", ""):
            raise lacking(f"activation: {value}")
    elif name not in ("conjunction", "disjunction", "implication"):
        return False
    elif key(value) not in ("none", ""):
        block.operators[name] = choice
    return True


def _is_true(value: str) -> bool:
    if key(value) not in ("true", "false"):
        raise unexpected(value)
    return key(value) == "true"


def _word(draft: Draft, variable: VariableDraft, text: str) -> None:
    label, kind, rest, *_ = *text.split(maxsplit=2), "", "", ""
    if not kind:
        raise unexpected("")
    variable.add(read_term(draft, len(variable.words), draft.label(variable, label), kind, rest))


def _note_differences(draft: Draft, system: FuzzySystem) -> None:
    for drafted, output in zip(draft.outputs, system.outputs, strict=True):
        joined = drafted.aggregation and operator("aggregation", drafted.aggregation) is not Aggregation.SUM
        if drafted.aggregation and joined and output.takes_formulas and shares_conclusions(system, output.id):
            draft.at(drafted.aggregation.line)
            template = (
                "Rules that give “{name}” the same value each count in full, as in fuzzylite 6. "
                "Later versions join them by “{operator}” first."
            )
            draft.note(Message.of(REPAIR, template, name=output.name, operator=drafted.aggregation.name))
    if not all(output.takes_formulas for output in system.outputs):
        template = "fuzzylite's figures can differ a little: it samples an output, and Fuzzyloom is exact."
        draft.note_on_whole(Message.of("fuzzylite-sampling", template))
