"""A rule here has one connective, and one condition on each input. This turns any IF part into such rules."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from fuzzyloom.arrays import Floats
from fuzzyloom.formats.model_files import polylines
from fuzzyloom.formats.model_files.draft import FAULT, REPAIR, Draft, VariableDraft, check_rule_count, lacking
from fuzzyloom.formats.model_files.shapes import note_traced
from fuzzyloom.inference.grades import grade
from fuzzyloom.inference.operators import S_NORMS, T_NORMS, Operator
from fuzzyloom.messages import Message, UserError
from fuzzyloom.model.rules import Condition, Connective, Hedge
from fuzzyloom.model.sets import FuzzySet
from fuzzyloom.model.system import SNorm, TNorm
from fuzzyloom.names import unused_name

HEDGES: dict[str, Callable[[Floats], Floats]] = {
    "not": lambda g: 1 - g,
    "very": np.square,
    "somewhat": np.sqrt,
    "extremely": lambda g: np.where(g <= 0.5, 2 * g**2, 1 - 2 * (1 - g) ** 2),
    "seldom": lambda g: np.where(g <= 0.5, np.sqrt(g / 2), 1 - np.sqrt((1 - g) / 2)),
}
_OWN_HEDGES = {(): Hedge.NONE, ("very",): Hedge.VERY, ("somewhat",): Hedge.SOMEWHAT}
_MOST_WORK = 3_000_000  # conditions made by multiplying out brackets, in a whole file


class Group(NamedTuple):
    connective: Connective
    parts: tuple["Group | Condition", ...]
    negated: bool = False


Premise = Group | Condition
ALWAYS = Group(Connective.AND, ())


def negation(premise: Premise) -> Premise:
    if isinstance(premise, Group):
        return premise._replace(negated=not premise.negated)
    return replace(premise, negated=not premise.negated)


def connectives(premise: Premise) -> set[Connective]:
    if isinstance(premise, Condition):
        return set()
    return {premise.connective}.union(*map(connectives, premise.parts)) if premise.parts else set()


class Rewriter:
    """Inputs' ids are their positions in the draft."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._work = draft, 0
        self._made: dict[object, int] = {}
        self.conjunction, self.disjunction = TNorm.MINIMUM, SNorm.MAXIMUM

    def condition(self, input: int, word: int, hedges: Sequence[str]) -> Condition:
        """`hedges` are in the order written, so the last applies first."""
        negated = "not" in hedges[:1]
        rest = tuple(hedges[negated:])
        if rest not in _OWN_HEDGES:
            word, rest = self.hedged(self._draft.inputs[input], word, rest), ()
        return Condition(input, (word,), _OWN_HEDGES[rest], negated)

    def hedged(self, variable: VariableDraft, word: int, hedges: tuple[str, ...]) -> int:
        """A new word that has these hedges built in."""
        if (wanted := (variable.name, word, hedges)) not in self._made:
            base, phrase = variable.words[word], " ".join(hedges)
            if not isinstance(base, FuzzySet) or self._draft.is_interval or len(hedges) > 4:
                raise lacking(f"{phrase} {base.label}")
            made = polylines.mapped(base, lambda g: reduce(lambda g, h: HEDGES[h](g), hedges[::-1], g))
            made = self._add(variable, wanted, made, f"{phrase} {base.label}")
            if set(hedges) != {"not"} or not polylines.is_straight(base):
                note_traced(self._draft, made)
        return self._made[wanted]

    def rewritten(self, premise: Premise, may_split: bool) -> list[Group]:
        """Flat groups. There are several only if `may_split`: when the strongest of them alone counts."""
        tree = self._simplified(premise, False, merge=not may_split)
        if is_flat(tree):
            return [tree if isinstance(tree, Group) else Group(Connective.AND, (tree,))]
        if may_split and self.disjunction is SNorm.MAXIMUM:
            choices = [Group(Connective.AND, parts) for parts in self._alternatives(tree)]
            trees = [self._simplified(choice, False, merge=True) for choice in choices]
            if len(trees) > 1:
                template = "This rule became {count} rules, which together give the same answers."
                self._draft.note(Message.of(REPAIR, template, count=len(trees)))
        else:
            trees = [self._simplified(tree, False, merge=True)]
        if not all(map(is_flat, trees)):
            raise _cannot_rewrite()
        return [tree if isinstance(tree, Group) else Group(Connective.AND, (tree,)) for tree in trees]

    def _simplified(self, premise: Premise, negate: bool, merge: bool) -> Premise:
        """With NOT only on conditions and no needless brackets. `merge` joins conditions on one input."""
        if isinstance(premise, Condition):
            return negation(premise) if negate else premise
        connective, negate = premise.connective, negate != premise.negated
        if negate and len(premise.parts) != 1:
            duals = (TNorm.MINIMUM, SNorm.MAXIMUM), (TNorm.PRODUCT, SNorm.PROBABILISTIC_SUM)
            if (self.conjunction, self.disjunction) not in duals or not premise.parts:
                raise _cannot_rewrite()
            connective = Connective.OR if connective is Connective.AND else Connective.AND
        parts: list[Premise] = []
        for part in (self._simplified(part, negate, merge) for part in premise.parts):
            if part == ALWAYS and connective is Connective.OR:
                return ALWAYS
            parts += part.parts if isinstance(part, Group) and part.connective is connective else [part]
        if merge:
            joined: dict[int, Premise] = {}
            for at, part in enumerate(parts):
                slot = part.input if isinstance(part, Condition) else -1 - at
                if isinstance(earlier := joined.get(slot), Condition) and isinstance(part, Condition):
                    if merged := self._merged(earlier, part, connective):
                        part = merged
                    else:
                        slot = -1 - at
                joined[slot] = part
            parts = list(joined.values())
        return parts[0] if len(parts) == 1 else Group(connective, tuple(parts))

    def _alternatives(self, tree: Premise) -> list[tuple[Premise, ...]]:
        """Both kinds of AND distribute over a maximum."""
        if isinstance(tree, Condition):
            return [(tree,)]
        found = [self._alternatives(part) for part in tree.parts]
        if tree.connective is Connective.OR:
            return list(chain.from_iterable(found))
        check_rule_count(count := math.prod(map(len, found)))
        self._work += count * sum(max(map(len, choices)) for choices in found)
        if self._work > _MOST_WORK:
            raise UserError.of(FAULT, "Written without brackets, the rules would be too long.")
        return [tuple(chain.from_iterable(parts)) for parts in product(*found)]

    def _merged(self, one: Condition, other: Condition, connective: Connective) -> Condition | None:
        """One condition that is exactly as true as these two together, if there is one."""
        variable, is_or = self._draft.inputs[one.input], connective is Connective.OR
        if one == other and (self.disjunction if is_or else self.conjunction) in ("minimum", "maximum"):
            return one
        if Hedge.NONE is not one.hedge or Hedge.NONE is not other.hedge:
            return None
        plain = not (one.negated or other.negated or set(one.words) & set(other.words))
        if is_or and plain and self.disjunction is SNorm.BOUNDED_SUM:
            return Condition(one.input, tuple(sorted(one.words + other.words)))
        wanted = (one, other, connective)
        if wanted not in self._made:
            first, second = self._as_word(one), self._as_word(other)
            if not (first and second):
                return None
            operator: Operator = S_NORMS[self.disjunction] if is_or else T_NORMS[self.conjunction]
            if (self.disjunction if is_or else self.conjunction) in ("product", "probabilistic-sum"):
                x = np.union1d(polylines.knots(first), polylines.knots(second))
                if (np.diff(grade(first, x)) * np.diff(grade(second, x))).any():  # two slopes make a curve
                    return None
            label = f"{first.label} {connective} {second.label}"
            self._add(variable, wanted, polylines.combined(first, second, operator), label[:200])
        return Condition(one.input, (self._made[wanted],))

    def _as_word(self, condition: Condition) -> FuzzySet | None:
        word = self._draft.inputs[condition.input].words[condition.words[0]]
        if len(condition.words) > 1 or not isinstance(word, FuzzySet) or not polylines.is_straight(word):
            return None
        if condition.negated:
            return replace(polylines.mapped(word, HEDGES["not"]), label=f"not {word.label}")
        return word

    def _add(self, variable: VariableDraft, wanted: object, word: FuzzySet, label: str) -> FuzzySet:
        word = replace(word, id=len(variable.words), label=unused_name(label, variable.labels))
        self._made[wanted] = variable.add(word)
        template = "“{name}” was given the word “{word}”, to say what this rule says."
        self._draft.note(Message.of(REPAIR, template, name=variable.name, word=word.label))
        return word


def is_flat(tree: Premise) -> bool:
    if isinstance(tree, Condition):
        return True
    return len({part.input for part in tree.parts if isinstance(part, Condition)}) == len(tree.parts)


def _cannot_rewrite() -> UserError:
    template = (
        "This rule mixes AND with OR, puts NOT before brackets, or tests one input twice. "
        "With this model's operators, no simpler rules would give the same answers."
    )
    return UserError.of("unsupported", template)
