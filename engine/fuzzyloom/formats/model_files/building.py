"""From a draft's variables, and rules given one at a time, to a system."""

import math
from collections.abc import Sequence
from typing import Any

from fuzzyloom.formats.model_files import spellings, variables
from fuzzyloom.formats.model_files.draft import (
    FAULT,
    REPAIR,
    Choice,
    Draft,
    Linear,
    Operators,
    caseless,
    check_rule_count,
    excerpt,
    key,
    lacking,
)
from fuzzyloom.formats.model_files.rewriting import Group, Premise, Rewriter, connectives, is_flat
from fuzzyloom.formats.model_files.spellings import by_name
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Conclusion, Condition, Connective, Formula, Rule, Term, Word
from fuzzyloom.model.system import Aggregation, FuzzySystem, Missing, NoRule, Reduction
from fuzzyloom.model.variables import Defuzzifier

_OPERATORS: dict[str, dict[str, Any]] = {
    "conjunction": by_name(spellings.T_NORMS),
    "disjunction": by_name(spellings.S_NORMS),
    "implication": by_name(spellings.T_NORMS),
    "aggregation": by_name(spellings.AGGREGATIONS),
}
_USUAL = {"conjunction": "min", "disjunction": "max", "implication": "min", "aggregation": "max"}
_FIELDS = {Connective.AND: "conjunction", Connective.OR: "disjunction"}
_DEFUZZIFIERS = by_name(spellings.DEFUZZIFIERS)


def defuzzifier(name: str) -> Defuzzifier:
    if key(name) not in _DEFUZZIFIERS:
        raise lacking(name)
    return _DEFUZZIFIERS[key(name)]


def operator(field: str, choice: Choice | None) -> Any:
    """None for one that Fuzzyloom lacks."""
    return _OPERATORS[field].get(key(choice.name) if choice else _USUAL[field])


def shares_conclusions(system: FuzzySystem, output: int) -> bool:
    parts = [part for rule in system.rules if (part := rule.conclusion(output))]
    return len(set(parts)) < len(parts)


class Builder:
    """Inputs' ids are their positions, and outputs' follow on."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.rewriter = draft, Rewriter(draft)
        if not (draft.inputs and draft.outputs):
            raise UserError.of(FAULT, "A model needs at least one input and one output.")
        for at, variable in enumerate(draft.variables):
            variables.settle_words(draft, variable, at >= len(draft.inputs))
        self._names = {caseless(v.name): at for at, v in enumerate(draft.variables)}
        self._names |= {v.name: at for at, v in enumerate(draft.variables)}
        self._rules: list[Rule] = []
        self._block: Operators = {}
        self._needed: dict[str, Any] = {}  # the operators that some rule uses
        self._declared: dict[str, Any] = {}
        self._agreed: set[object] = set()  # connectives and outputs already checked in this block
        self._in_formulas: set[int] = set()

    def find(self, name: str) -> int | None:
        return self._names.get(name, self._names.get(caseless(name)))

    def start_block(self, operators: Operators) -> None:
        self._block, self._agreed = operators, set()
        for field, choice in operators.items():
            if found := operator(field, choice):
                self._declared.setdefault(field, found)

    def conclusion(self, output: int, word: int, hedges: Sequence[str] = ()) -> Conclusion:
        """`output` is a position among the outputs."""
        variable, id = self.draft.outputs[output], len(self.draft.inputs) + output
        found = variable.words[word]
        if hedges:
            if variable.is_weighted or list(hedges) != ["not"]:
                raise lacking(" ".join(["THEN", variable.name, "is", *hedges, found.label]))
            return Word(id, self.rewriter.hedged(variable, word, ("not",)))
        return self._formula(id, found) if isinstance(found, Linear) else Word(id, word)

    def add(
        self, premise: Premise, conclusions: Sequence[Conclusion], weight: float, enabled: bool = True
    ) -> None:
        for part in conclusions:
            if part.output not in self._agreed:
                self._agree_on_output(part.output)
        # A rule concludes each output once, so any repeat goes into a rule of its own.
        repeats = len({part.output for part in conclusions}) < len(conclusions)
        for group in self._groups(premise, conclusions):
            conditions: Any = group.parts
            for parts in [(part,) for part in conclusions] if repeats else [tuple(conclusions)]:
                self._rules.append(Rule(conditions, parts, group.connective, weight, enabled))
            check_rule_count(len(self._rules))

    def system(self) -> FuzzySystem:
        draft, count = self.draft, len(self.draft.inputs)
        done = [
            variables.finished(draft, variable, at, at in self._in_formulas)
            for at, variable in enumerate(draft.variables)
        ]
        blank = [v for v in draft.outputs if v.default is not None and not math.isfinite(v.default)]
        for output in blank if len(blank) < len(draft.outputs) else ():
            draft.at(output.line)
            template = "When no rule fires, “{name}” now gives the middle of its range, and not a blank."
            draft.note(Message.of(REPAIR, template, name=output.name))
        return FuzzySystem(
            inputs=tuple(done[:count]),
            outputs=tuple(done[count:]),
            rules=tuple(self._rules),
            no_rule=NoRule.BLANK if len(blank) == len(draft.outputs) else NoRule.FILL,
            missing=Missing.BLANK,
            reduction=Reduction.CENTROID if draft.is_interval else None,
            **self._declared | self._needed,
        )

    def _groups(self, premise: Premise, conclusions: Sequence[Conclusion]) -> list[Group]:
        if isinstance(premise, Condition):
            return [Group(Connective.AND, (premise,))]
        if is_flat(premise) and not premise.negated:
            if len(premise.parts) > 1:
                self._agree_on(premise.connective)
            return [premise]
        for connective in set(Connective) if _negates(premise) else connectives(premise):
            self._agree_on(connective)
        outputs = (self.draft.outputs[part.output - len(self.draft.inputs)] for part in conclusions)
        may_split = self._needed.get("aggregation") is Aggregation.MAXIMUM
        return self.rewriter.rewritten(premise, may_split and not any(v.is_weighted for v in outputs))

    def _agree_on(self, connective: Connective) -> None:
        if connective not in self._agreed:
            field = _FIELDS[connective]
            setattr(self.rewriter, field, self._need(field, self._block.get(field)))
            self._agreed.add(connective)

    def _agree_on_output(self, id: int) -> None:
        output = self.draft.outputs[id - len(self.draft.inputs)]
        if not output.is_weighted:
            self._need("implication", self._block.get("implication"))
            self._need("aggregation", self._block.get("aggregation") or output.aggregation)
        self._agreed.add(id)

    def _need(self, field: str, choice: Choice | None) -> Any:
        found = operator(field, choice)
        if found and self._needed.setdefault(field, found) is found:
            return found
        name, line = choice or (_USUAL[field], self.draft.line)
        self.draft.at(line)
        if not found:
            raise lacking(name)
        template = "Some rules use “{name}” where others use “{other}”. Fuzzyloom needs one choice for all."
        raise UserError.of("unsupported", template, name=name, other=str(self._needed[field]))

    def _formula(self, output: int, linear: Linear) -> Formula:
        line, terms = self.draft.line, []
        self.draft.line = linear.line
        for name, slope in linear.slopes.items():
            input = name if isinstance(name, int) else self.find(name)
            if input is None or input >= len(self.draft.inputs):
                raise UserError.of(FAULT, "“{name}” is not an input.", name=excerpt(str(name)))
            terms.append(Term(input, slope))
            self._in_formulas.add(input)
        formula = Formula(output, linear.constant, tuple(terms))
        self.draft.line = line
        return formula


def _negates(premise: Premise) -> bool:
    return isinstance(premise, Group) and (premise.negated or any(map(_negates, premise.parts)))
