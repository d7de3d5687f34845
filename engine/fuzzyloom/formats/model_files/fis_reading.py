"""Reading MATLAB's .fis, and what Octave and fuzzylite add to it."""

import math
import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from fuzzyloom.formats.model_files.building import Builder, defuzzifier
from fuzzyloom.formats.model_files.draft import (
    FAULT,
    REPAIR,
    Choice,
    Draft,
    Linear,
    VariableDraft,
    check_rule_count,
    excerpt,
    key,
    lacking,
    number,
    unexpected,
    wrong_count,
)
from fuzzyloom.formats.model_files.rewriting import Group
from fuzzyloom.formats.model_files.shapes import read_term
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Conclusion, Condition, Connective
from fuzzyloom.model.sets import Footprint
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Defuzzifier

LIKE_MATLAB = "% Fuzzyloom samples this model's outputs as MATLAB does."

_HEADING = re.compile(r"\[\s*+([a-z]++)\s*+(\d*+)\s*+\]", re.I)
_WORD = re.compile(r"'(.{0,1000}?)'\s*+:\s*+'(\w++)'\s*+,?\s*+(\[.*)")
_LIST = re.compile(r"\[([^][]*+)\]")
_RULE = re.compile(r"([^():]++)(?:\(([^()]*+)\))?\s*+(?::\s*+([12])(?:[.,]0*+)?)?\s*+(?:[%#].*)?")
_METHODS = {
    "andmethod": "conjunction",
    "ormethod": "disjunction",
    "impmethod": "implication",
    "aggmethod": "aggregation",
}
# By the hundredths of a word's number.
_HEDGES = {0: [], 1: ["seldom"], 5: ["somewhat"], 20: ["very"], 30: ["extremely"], 40: ["very", "very"]}
_ANY = 99
_OTHER_PROGRAMS = {"ninputs": "FisPro", "typeredmethod": "Interval Type-2 Fuzzy Logic Toolbox"}
_REDUCTIONS = {"karnikmendel", "ekm", "iasc", "eiasc"}  # four ways to the same interval


@dataclass
class _Section:
    kind: str
    number: str
    line: int
    values: dict[str, Choice] = field(default_factory=dict)
    entries: list[Choice] = field(default_factory=list)  # its words or rules


def read(text: str, draft: Draft) -> FuzzySystem:
    system, *sections = _sections(text, draft)
    values = system.values
    if reduction := values.get("typereductionmethod"):
        draft.at(reduction.line)
        draft.is_interval = True
        if key(reduction.name) not in _REDUCTIONS:
            raise lacking(reduction.name)
    method = _defuzzifier(draft, values)
    for kind, count in (("input", "NumInputs"), ("output", "NumOutputs")):
        found = [section for section in sections if section.kind == kind]
        _check_count(draft, values, count, len(found), f"[{kind.title()}{len(found) + 1}]")
        if len({section.number for section in found}) == len(found):
            found.sort(key=lambda section: (len(section.number), section.number))
        for position, section in enumerate(found, 1):
            _variable(draft, section, position, method)
    blocks = [section for section in sections if section.kind == "rules"]
    rules = [rule for section in blocks for rule in section.entries]
    _check_count(draft, values, "NumRules", len(rules), "" if blocks else "[Rules]")
    builder = Builder(draft)
    builder.start_block({field: values[name] for name, field in _METHODS.items() if name in values})
    reader = _Rules(builder)
    for rule, line in rules:
        draft.at(line)
        reader.read(rule)
    built = builder.system()
    if LIKE_MATLAB in text:
        return replace(built, like_matlab=True)
    for message in matlab_differences(built):
        draft.note_on_whole(message)
    return built


def matlab_differences(system: FuzzySystem) -> list[Message]:
    outputs = [output for output in system.outputs if not output.takes_formulas]
    if system.like_matlab or not outputs:
        return []
    template = (
        "MATLAB's figures differ a little from Fuzzyloom's, because it samples an output at only 101 points. "
        "To get the same, choose “Match MATLAB's figures” under Logic, or --like-matlab."
    )
    found = [Message.of("matlab-sampling", template)]
    ends = (Defuzzifier.SMALLEST_OF_MAXIMUM, Defuzzifier.LARGEST_OF_MAXIMUM)
    for output in outputs:
        if output.defuzzifier in ends and output.low < 0:
            template = (
                "Below zero, “{name}” can differ a lot without that choice: "
                "MATLAB compares maxima by their distance from zero."
            )
            found.append(Message.of("matlab-maxima", template, name=output.name))
    return found


def _sections(text: str, draft: Draft) -> list[_Section]:
    """[System] comes first."""
    sections: list[_Section] = []
    for line, content in enumerate(map(str.strip, text.split("\n")), 1):
        if not content or content.startswith(("%", "#", "//")):
            continue
        draft.at(line)
        if heading := _HEADING.match(content):
            kind = heading[1].lower()
            if kind not in (("input", "output", "rules") if sections else ("system",)):
                raise unexpected(content)
            sections.append(_Section(kind, heading[2], line))
        elif not sections:
            draft.ignore(content)
        elif sections[-1].kind == "rules":
            sections[-1].entries.append(Choice(content, line))
            check_rule_count(len(sections[-1].entries))
        else:
            name, equals, value = map(str.strip, content.partition("="))
            if not equals:
                raise unexpected(content)
            if program := _OTHER_PROGRAMS.get(name := key(name)):
                template = "This is a file of {program}, whose format is not MATLAB's."
                raise UserError.of("other-format", template, program=program)
            if name.startswith("mf"):
                sections[-1].entries.append(Choice(value, line))
            else:
                quoted = value[:1] in ("'", '"') and value.rfind(value[0]) > 0
                sections[-1].values[name] = Choice(
                    value[1 : value.rfind(value[0])] if quoted else value, line
                )
    if not sections:
        draft.at(1)
        raise UserError.of(FAULT, "The section {name} is missing.", name="[System]")
    return sections


def _defuzzifier(draft: Draft, values: dict[str, Choice]) -> Defuzzifier:
    kind, draft.line = values.get("type", ("mamdani", 1))
    if key(kind) not in ("mamdani", "larsen", "sugeno", "takagisugeno", "tsk", "hybrid", "unknown"):
        raise lacking(kind)
    is_sugeno = key(kind) in ("sugeno", "takagisugeno", "tsk")
    name, draft.line = values.get("defuzzmethod", ("wtaver" if is_sugeno else "centroid", 1))
    if is_sugeno and not key(name).startswith(("wt", "weighted")):
        template = "A Sugeno model cannot use “{name}”, so it takes a weighted average."
        draft.note(Message.of(REPAIR, template, name=excerpt(name)))
        return Defuzzifier.WEIGHTED_AVERAGE
    return defuzzifier(name)


def _check_count(draft: Draft, values: dict[str, Choice], name: str, found: int, missing: str = "") -> None:
    """With `missing`, too few is a fault."""
    if stated := values.get(key(name)):
        draft.at(stated.line)
        if (count := number(stated.name)) > found and missing:
            raise UserError.of(FAULT, "The section {name} is missing.", name=missing)
        if count != found:
            template = "It says {stated}, but there are {found}. Those were read."
            draft.note(Message.of(REPAIR, template, stated=excerpt(f"{name}={stated.name}"), found=found))


def _variable(draft: Draft, section: _Section, position: int, method: Defuzzifier) -> None:
    draft.at(section.line)
    values, is_output = section.values, section.kind == "output"
    if section.number != str(position):
        template = "This section was read as {name}."
        draft.note(Message.of(REPAIR, template, name=f"[{section.kind.title()}{position}]"))
    variable = draft.add_variable(values["name"].name if "name" in values else "", is_output)
    variable.range = (math.nan, math.nan)
    if is_output:
        variable.defuzzifier = method
    for name, (value, draft.line) in values.items():
        if name == "range":
            low, high = draft.exactly(2, value.partition("]")[0].lstrip("["))
            variable.range = low, high
        elif name == "default":
            variable.default = number(value)
        elif name == "lockrange":
            variable.hold = key(value) in ("1", "true")
        elif name not in ("name", "nummfs"):
            draft.ignore(f"{name}={value}")
    _check_count(draft, values, "NumMFs", len(section.entries))
    for text, line in section.entries:
        draft.at(line)
        _word(draft, variable, text)


def _word(draft: Draft, variable: VariableDraft, text: str) -> None:
    found = _WORD.match(text)
    if not (found and (lists := _LIST.findall(found[3]))):
        raise unexpected(text)
    word = read_term(draft, len(variable.words), draft.label(variable, found[1]), found[2], lists[0])
    if draft.is_interval and len(lists) > 1 and not isinstance(word, Linear):
        lags = draft.numbers(lists[2], 2) if len(lists) > 2 else [0.0]
        if len(lags) not in (1, 2):
            raise wrong_count(2, len(lags))
        word = replace(word, footprint=Footprint(draft.exactly(1, lists[1])[0], (lags[0], lags[-1])))
    variable.add(word)


class _Rules:
    def __init__(self, builder: Builder) -> None:
        self._builder, self._draft = builder, builder.draft
        self._variables = self._draft.variables
        self._counts = [len(variable.words) for variable in self._variables]  # before rules add any
        # For each variable, what each way of writing a word's number stands for.
        self._known: list[dict[str, Condition | Conclusion | None]] = [{} for _ in self._variables]

    def read(self, text: str) -> None:
        if not (found := _RULE.fullmatch(text)):
            raise unexpected(text)
        numbers = found[1].replace(",", " ").split()
        if len(numbers) != len(self._variables):
            numbers = [part.replace(",", ".") for part in re.sub(r",(?!\d)", " ", found[1]).split()]
        if len(numbers) != len(self._variables):
            raise wrong_count(len(self._variables), len(numbers))
        parts = [
            known[text] if text in known else known.setdefault(text, self._part(at, text))
            for at, (known, text) in enumerate(zip(self._known, numbers, strict=True))
        ]
        conditions = tuple([part for part in parts if isinstance(part, Condition)])
        conclusions = [part for part in parts if part and not isinstance(part, Condition)]
        connective = Connective.OR if found[3] == "2" else Connective.AND
        if not conclusions or (connective is Connective.OR and not conditions):
            self._draft.note(Message.of(REPAIR, "This rule says nothing, and was left out."))
            return
        weight = 1.0 if found[2] in (None, "1") else self._draft.exactly(1, found[2])[0]
        self._builder.add(Group(connective, conditions), conclusions, weight)

    def _part(self, at: int, text: str) -> Condition | Conclusion | None:
        value, variable, inputs = number(text), self._variables[at], len(self._draft.inputs)
        word, hundredths = divmod(round(abs(value) * 100), 100) if abs(value) < 1e9 else (0, -1)
        if word == 0 and hundredths in (0, _ANY):
            return None
        if word == 0 or hundredths not in _HEDGES or word > self._counts[at]:
            raise UserError.of(
                FAULT, "“{name}” has no word “{word}”.", name=variable.name, word=excerpt(text)
            )
        hedges = ["not"] * (value < 0) + _HEDGES[hundredths]
        if at < inputs:
            return self._builder.rewriter.condition(at, word - 1, hedges)
        return self._builder.conclusion(at - inputs, word - 1, hedges)
