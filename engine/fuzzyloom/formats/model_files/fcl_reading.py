"""Reading the Fuzzy Control Language of IEC 61131-7, and what jFuzzyLogic and fuzzylite add to it."""

import math
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from fuzzyloom.formats.model_files.building import Builder, defuzzifier, operator, shares_conclusions
from fuzzyloom.formats.model_files.draft import (
    FAULT,
    REPAIR,
    Choice,
    Draft,
    Linear,
    Operators,
    VariableDraft,
    caseless,
    check_numbers,
    check_rule_count,
    excerpt,
    is_number,
    key,
    lacking,
    unexpected,
)
from fuzzyloom.formats.model_files.sentences import Sentences
from fuzzyloom.formats.model_files.shapes import read_points, read_term
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.sets import FuzzySet, Shape
from fuzzyloom.model.system import Aggregation, FuzzySystem
from fuzzyloom.model.variables import Defuzzifier

# The standard gives an input no range, so it is customary to put one in a comment.
_RANGE_COMMENT = re.compile(r"\(\*[ \t]*+RANGE[ \t:=]*+(\([-+\d.eE \t]{4,80}\));?[ \t]*+\*\)")
_COMMENT = re.compile(r"(?://|#)[^\n]*+|\(\*.*?(?:\*\)|\Z)|/\*.*?(?:\*/|\Z)", re.S)
# A statement runs from one of these to the next, so a missing semicolon does no harm.
_KEYWORD = re.compile(
    r"""(?<![\w.-])(?=[ADEFLMORTV])(?:
      (?P<block>(?:END_)?(?:FUNCTION_BLOCK|FUZZIFY|DEFUZZIFY|RULEBLOCK)|VAR_INPUT|VAR_OUTPUT|END_VAR
        |END_OPTIONS?|(?<![^\n])(?:VAR|OPTIONS?)(?=[ \t]*+\n))(?![\w-])
    | (?P<term>TERM)\s++(?P<label>[^\s:;]++)\s*+:=
    | (?P<rule>RULE)(?:\s++[^\s:;]++|\d*+)\s*+:
    | (?P<setting>METHOD|ACCU|ACT|AND|OR|LOCK|DEFAULT|RANGE)\s*+:=?+(?!\s*+L?(?:REAL|INT)\b)
    | (?P<range>RANGE)\s*+(?=\(\s*+[-+\d.])
    | (?P<hint>RANGE~))""",
    re.I | re.X,
)
_DECLARATION = re.compile(r"\s*+([^:;]++):\s*+\w++[^;\n]*+;?")
_CLAUSE = re.compile(r"(?<![^\s(,])([^\s(,]++)\s++is\s")
_SHAPE = re.compile(r"([a-z]\w*+)(.*)", re.I | re.S)
_OF_OUTPUTS = ("VAR_OUTPUT", "DEFUZZIFY")  # where a range changes answers, so a comment must not count
_OPERATORS = {"AND": "conjunction", "OR": "disjunction", "ACT": "implication", "ACCU": "aggregation"}
# The standard pairs each AND with an OR, so that one of them is enough.
_DUALS = {"min": "max", "prod": "asum", "bdif": "bsum", "max": "min", "asum": "prod", "probor": "prod"}
_DUALS |= {"bsum": "bdif"}


def read(text: str, draft: Draft) -> FuzzySystem:
    reader = _Reader(draft)
    for keyword, label, body in _statements(text, draft):
        if keyword == "FUNCTION_BLOCK" and draft.variables:
            draft.note(Message.of(REPAIR, "Only the first function block was read."))
            break
        reader.take(keyword, label, body.strip())
    return reader.system()


def _statements(text: str, draft: Draft) -> Iterator[tuple[str, str, str]]:
    """Each keyword, a term's label, and the text up to the next keyword."""
    text = _RANGE_COMMENT.sub(r" RANGE~\1;", text)
    text = _COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), text)
    text = "\n".join(map(str.strip, text.split("\n")))
    line, counted = 1, 0
    for found, following in pairwise(chain(_KEYWORD.finditer(text), [None])):
        assert found
        line += text.count("\n", counted, counted := found.start())
        draft.at(line)
        keyword = next(filter(None, found.groups()))
        yield keyword.upper(), found["label"], text[found.end() : following.start() if following else None]


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._section, self._rule_count = draft, "", 0
        self._variable: VariableDraft | None = None
        self._blocks: list[tuple[Operators, list[Choice]]] = []

    def take(self, keyword: str, label: str, body: str) -> None:
        draft, variable, section = self._draft, self._variable, self._section
        value, _, rest = map(str.strip, body.partition(";"))
        if keyword == "RULE" and section == "RULEBLOCK":
            self._rule_count += 1
            check_rule_count(self._rule_count)
            self._blocks[-1][1].append(Choice(value, draft.line))
        elif keyword in ("VAR_INPUT", "VAR_OUTPUT"):
            self._section, rest = keyword, self._declare(keyword, body)
        elif keyword in ("FUZZIFY", "DEFUZZIFY"):
            self._section, self._variable = keyword, self._find(value, keyword == "DEFUZZIFY")
        elif keyword == "RULEBLOCK":
            self._section, self._variable = keyword, None
            self._blocks.append(({}, []))
            rest = rest or " ".join(value.split()[1:])
        elif keyword.startswith(("END_", "FUNCTION_BLOCK", "VAR", "OPTION")):
            self._section, self._variable = "", None
            rest = body.lstrip(";") if keyword.startswith("END_") else ""
        elif keyword in _OPERATORS and section == "RULEBLOCK":
            self._blocks[-1][0][_OPERATORS[keyword]] = Choice(value, draft.line)
        elif keyword == "RANGE~" and (variable is None or variable.range or section in _OF_OUTPUTS):
            rest = self._declare(section, rest) if section.startswith("VAR") else rest
        elif variable is None:
            raise unexpected(f"{keyword} {label or value}")
        else:
            self._set(variable, keyword, label, value)
            rest = self._declare(section, rest) if section.startswith("VAR") else rest
        if rest := rest.strip("; \n"):
            draft.line += body.count("\n", 0, max(body.rfind(rest), 0))
            raise unexpected(rest)

    def _declare(self, section: str, text: str) -> str:
        """Gives what is left over."""
        end = 0
        while found := _DECLARATION.match(text, end):
            end = found.end()
            for name in found[1].split(","):
                self._variable = self._draft.add_variable(name.strip(), section == "VAR_OUTPUT")
                self._variable.default = math.nan
        return text[end:]

    def _find(self, name: str, is_output: bool) -> VariableDraft:
        side = self._draft.outputs if is_output else self._draft.inputs
        alike = [variable for variable in side if caseless(variable.name) == caseless(name)]
        if not alike:
            template = "“{name}” is not an output." if is_output else "“{name}” is not an input."
            raise UserError.of(FAULT, template, name=excerpt(name))
        variable = next((variable for variable in alike if variable.name == name), alike[0])
        variable.line = self._draft.line
        return variable

    def _set(self, variable: VariableDraft, keyword: str, label: str, value: str) -> None:
        draft = self._draft
        match keyword:
            case "TERM":
                variable.add(self._term(len(variable.words), draft.label(variable, label), value))
            case "RANGE" | "RANGE~":
                low, high = draft.exactly(2, value.strip("()").replace("..", " "))
                variable.range = low, high
            case "METHOD":
                variable.defuzzifier = defuzzifier(value)
            case "ACCU":
                variable.aggregation = Choice(value, draft.line)
            case "DEFAULT":
                for part in map(str.strip, value.split("|")):
                    if key(part) == "nc":
                        draft.note_last_answer(variable)
                    else:
                        variable.default = draft.exactly(1, part)[0]
            case "LOCK":
                variable.hold = "range" in key(value)
                if "previous" in key(value) or "valid" in key(value):
                    draft.note_last_answer(variable)
            case _:
                raise unexpected(keyword)

    def _term(self, id: int, label: str, text: str) -> FuzzySet | Linear:
        draft, single = self._draft, FuzzySet(id, label, Shape.SINGLETON, (0.0,))
        if text.startswith("("):
            check_numbers(2 * text.count(")"))
            points = [draft.exactly(2, point.strip(", \t\n(")) for point in text.rstrip(")").split(")")]
            return read_points(draft, single, list(chain.from_iterable(points)))
        if is_number(text.replace(",", ".")) or not (shape := _SHAPE.fullmatch(text)):
            value = draft.exactly(1, text)[0]
            if self._section == "DEFUZZIFY":
                return Linear(label, draft.line, value, {})
            return FuzzySet(id, label, Shape.SINGLETON, (value,))
        if shape[1] == "COSINE":  # jFuzzyLogic's is not fuzzylite's
            raise lacking(shape[1])
        numbers = shape[2] if key(shape[1]) == "function" else shape[2].strip().strip("()")
        return read_term(draft, id, label, shape[1], numbers)

    def system(self) -> FuzzySystem:
        draft = self._draft
        if not self._blocks:
            raise UserError.of(FAULT, "The section {name} is missing.", name="RULEBLOCK")
        joined = self._accumulations()
        for output in draft.outputs:
            # Single values joined by maximum are a Mamdani output whose words have no width.
            values = all(isinstance(word, Linear) and not word.slopes for word in output.words)
            by_maximum = operator("aggregation", joined[output.name]) is Aggregation.MAXIMUM
            if values and by_maximum and output.defuzzifier is Defuzzifier.WEIGHTED_AVERAGE:
                output.defuzzifier = Defuzzifier.CENTROID
        builder = Builder(draft)
        sentences = Sentences(builder, negates_conclusions=True)
        for operators, rules in self._blocks:
            for one, other in (("conjunction", "disjunction"), ("disjunction", "conjunction")):
                if one in operators and (dual := _DUALS.get(key(operators[one].name))):
                    operators.setdefault(other, Choice(dual.upper(), operators[one].line))
            builder.start_block(operators)
            for rule, line in rules:
                draft.at(line)
                sentences.read(rule)
        system = builder.system()
        for built in system.outputs:
            choice = joined[built.name]
            summed = operator("aggregation", choice) is Aggregation.SUM
            if choice and built.takes_formulas and not summed and shares_conclusions(system, built.id):
                draft.at(choice.line)
                template = (
                    "Rules that give “{name}” the same value each count in full, and are not joined by "
                    "“{operator}” first. Where several of them fire, the answer can differ."
                )
                draft.note(Message.of(REPAIR, template, name=built.name, operator=excerpt(choice.name)))
        return system

    def _accumulations(self) -> dict[str, Choice | None]:
        """For each output, its own or else that of the first block to conclude it."""
        first: dict[str, Choice] = {}
        for operators, rules in self._blocks:
            if "aggregation" in operators:
                for name in _CLAUSE.findall(caseless(" ".join(rule.name for rule in rules))):
                    first.setdefault(name, operators["aggregation"])
        return {v.name: v.aggregation or first.get(caseless(v.name)) for v in self._draft.outputs}
