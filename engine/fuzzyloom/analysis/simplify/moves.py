"""The ways to shorten rules."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.model.edits import typeable
from fuzzyloom.model.rules import Conclusion, Condition, Formula, Hedge, Rule, Term
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable

Premise = tuple[frozenset[Condition], bool]

_MOST_PAIRED = 8  # more categories than this are paired only with the next one


class Kind(Enum):
    MERGE_RULES = auto()
    DROP_RULE = auto()
    OPEN_GAP = auto()
    DROP_CONDITION = auto()
    DROP_TERM = auto()
    MERGE_WORDS = auto()
    DROP_WORD = auto()


class Move(NamedTuple):
    """Puts `added` in the place of some active rules. A merge joins the words of the input `along`."""

    kind: Kind
    removed: tuple[int, ...]
    added: Rule | None = None
    along: int | None = None


def length(rule: Rule | None) -> int:
    """The effort of reading a rule."""
    if rule is None:
        return 0
    return 3 + len(rule.conditions) + sum(len(p.terms) for p in rule.conclusions if isinstance(p, Formula))


def premise(rule: Rule) -> Premise:
    return frozenset(rule.conditions), rule.is_or


class Moves:
    """`masses` is each rule's total strength on the rows, and `centres` the mean of the rows that fire it."""

    def __init__(self, system: FuzzySystem, rules: Sequence[Rule], masses: Floats, centres: Floats) -> None:
        self._inputs = {variable.id: variable for variable in system.inputs}
        self._system = system
        self._column = {variable.id: column for column, variable in enumerate(system.inputs)}
        self._rules, self._masses, self._centres = rules, masses, centres

    def every(self, tiled: Collection[int]) -> Iterator[Move]:
        """Rules for the `tiled` outputs can only merge, since any other change leaves a gap or an overlap."""
        yield from self._merges()
        for at, rule in enumerate(self._rules):
            free = not any(part.output in tiled for part in rule.conclusions)
            if free:
                yield Move(Kind.DROP_RULE, (at,))
            for condition in rule.conditions:
                if free or len(condition.words) == len(self._inputs[condition.input].sets):
                    rest = tuple(part for part in rule.conditions if part is not condition)
                    yield Move(Kind.DROP_CONDITION, (at,), replace(rule, conditions=rest))
            yield from self._fewer_terms(at, rule)

    def _fewer_terms(self, at: int, rule: Rule) -> Iterator[Move]:
        for formula in rule.conclusions:
            for place, term in enumerate(formula.terms if isinstance(formula, Formula) else ()):
                assert isinstance(formula, Formula)
                # The constant takes over what the term usually adds.
                usual = term.slope * (float(self._centres[at, self._column[term.input]]) - term.origin)
                rest = formula.terms[:place] + formula.terms[place + 1 :]
                output = self._system.variable(formula.output)
                constant = typeable(output, formula.constant + usual) if usual else formula.constant
                shorter = Formula(output.id, constant, rest)
                parts = tuple(shorter if part is formula else part for part in rule.conclusions)
                yield Move(Kind.DROP_TERM, (at,), replace(rule, conclusions=parts))

    def _merges(self) -> Iterator[Move]:
        """Siblings differ only in the words of one input, and in what they conclude."""
        families: defaultdict[tuple[int, object], dict[int, list[int]]] = defaultdict(dict)
        for at, rule in enumerate(self._rules):
            conditions, outputs = frozenset(rule.conditions), frozenset(p.output for p in rule.conclusions)
            for part in () if rule.is_or else rule.conditions:
                if part.hedge is Hedge.NONE and not part.negated:
                    family = families[part.input, (conditions - {part}, outputs, rule.weight)]
                    family[at] = sorted(map(self._inputs[part.input].position, part.words))
        for (along, _), places in families.items():
            variable, members = self._inputs[along], sorted(places, key=places.__getitem__)
            any_two = variable.is_category and len(members) <= _MOST_PAIRED
            groups: list[Sequence[int]] = list(combinations(members, 2) if any_two else pairwise(members))
            for group in groups + [members] * (len(members) > 2):
                joined = sorted(place for member in group for place in places[member])
                is_run = variable.is_category or joined[-1] - joined[0] + 1 == len(joined)
                if is_run and len(set(joined)) == len(joined):
                    yield from self._merged(tuple(sorted(group)), variable, joined)

    def _merged(self, group: tuple[int, ...], variable: Variable, places: list[int]) -> Iterator[Move]:
        rules = [self._rules[at] for at in group]
        run = Condition(variable.id, tuple(variable.sets[place].id for place in places))
        conditions = tuple(
            run if part.input == variable.id else part
            for part in rules[0].conditions
            if part.input != variable.id or len(places) < len(variable.sets)
        )
        masses = self._masses[list(group)]
        shares = (masses / masses.sum()).tolist()
        means = {
            part.output: _mean([r.conclusion(part.output) for r in rules], shares)
            for part in rules[0].conclusions
        }
        # Words cannot be averaged, so each sibling's are offered.
        for parts in dict.fromkeys(tuple(means[p.output] or p for p in rule.conclusions) for rule in rules):
            merged = replace(rules[0], conditions=conditions, conclusions=parts)
            yield Move(Kind.MERGE_RULES, group, merged, variable.id)


def _mean(conclusions: Sequence[Conclusion | None], shares: Sequence[float]) -> Formula | None:
    """The weighted mean of the conclusions, if they are all formulas and they differ."""
    formulas = [part for part in conclusions if isinstance(part, Formula)]
    if len(formulas) < len(conclusions) or len(set(formulas)) == 1:
        return None
    constant = float(np.dot(shares, [formula.constant for formula in formulas]))
    terms: dict[int, Term] = {}
    for formula, share in zip(formulas, shares, strict=True):
        for term in formula.terms:
            total = terms.get(term.input, replace(term, slope=0.0))
            terms[term.input] = replace(total, slope=total.slope + share * term.slope)
            constant += share * term.slope * (total.origin - term.origin)
    return Formula(formulas[0].output, constant, tuple(terms.values()))
