"""Rules that repeat or contradict each other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import partial, reduce
from itertools import compress, islice
from operator import and_, or_

import numpy as np
from msgspec.structs import replace

from fuzzyloom.analysis.checks.report import CHECKING, MOST_OF_A_KIND, Finding, Fix, Results, listing
from fuzzyloom.analysis.checks.space import Space
from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.messages import Message
from fuzzyloom.model.edits import change_rules, delete_rules
from fuzzyloom.model.rules import Conclusion, Formula, Rule, Word
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor

# Shares of an output's range. Rules that merely overlap are meant to blend, so they may differ more.
_APART_IF_SAME = 0.1
_APART_IF_OVERLAPPING = 1 / 3
_MOST_OVERLAPS = 5
_MOST_PAIRS = 300
_MOST_PARTNERS = 20_000_000


def find_repeats(space: Space, results: Results, monitor: Monitor) -> None:
    """Rules with the same conditions: duplicates if they agree, and conflicts if they do not."""
    system = space.system
    groups = defaultdict(list)
    for at, position in enumerate(space.predictor.active):
        if at % 1024 == 0:
            monitor.checkpoint(at / len(system.rules), CHECKING)
        groups[_premise(system.rules[position])].append(position)
    duplicates: list[Finding] = []
    conflicts: list[Finding] = []
    for group in (group for group in groups.values() if len(group) > 1):
        monitor.checkpoint(1.0, CHECKING)
        copies = defaultdict(list)
        for position in group:
            copies[frozenset(system.rules[position].conclusions)].append(position)
        repeated = (_duplicate(system, same) for same in copies.values() if len(same) > 1)
        duplicates += islice(repeated, MOST_OF_A_KIND + 1 - len(duplicates))
        if len(copies) > 1:
            conflicts += islice(_contradictions(space, group), MOST_OF_A_KIND + 1 - len(conflicts))
    results.add(conflicts, "conflicts")
    results.add(duplicates, "duplicates")


def _premise(rule: Rule) -> Hashable:
    """Equal for rules whose conditions differ only in the order of writing."""
    parts = (c if len(c.words) == 1 else replace(c, words=tuple(sorted(c.words))) for c in rule.conditions)
    return rule.is_or, frozenset(parts)


def _numbers(positions: Sequence[int]) -> str:
    return listing([str(position + 1) for position in positions])


def _duplicate(system: FuzzySystem, positions: list[int]) -> Finding:
    kept = max(positions, key=lambda position: system.rules[position].weight)
    others = [position for position in positions if position != kept]
    template = "Delete rules {rules}" if len(others) > 1 else "Delete rule {rules}"
    fix = Fix(
        Message.of("delete-rules", template, rules=_numbers(others)), partial(delete_rules, positions=others)
    )
    message = Message.of("duplicate", "Rules {rules} say the same thing.", rules=_numbers(positions))
    return Finding("duplicate", message, False, tuple(positions), fix=fix)


def _contradictions(space: Space, group: list[int]) -> Iterator[Finding]:
    """For each output, the strongest of the rules against each that disagrees with it."""
    rules = space.system.rules
    box = np.searchsorted(space.owners, bisect_left(space.predictor.active, group[0]))
    point = space.core_point(int(box))
    seen = set()
    for output in space.system.outputs:
        speaking = [position for position in group if rules[position].conclusion(output.id)]
        speaking.sort(key=lambda position: _standing(rules[position], output), reverse=True)
        for other in speaking[1:]:
            pair = speaking[0], other
            one, two = (rules[position].conclusion(output.id) for position in pair)
            if isinstance(one, Word) and isinstance(two, Word):
                differ = one.word != two.word
            else:
                differ = _distance(space, output, pair, point) >= _APART_IF_SAME
            if differ and pair not in seen:
                seen.add(pair)
                yield _conflict(space, output, pair, point, same=True)


def find_overlaps(space: Space, results: Results, monitor: Monitor) -> None:
    """Rules with different conditions that can be fully true together, and clearly disagree there."""
    rules = space.system.rules
    found: dict[tuple[int, int], tuple[float, Variable, Floats]] = {}
    for tried, (output, boxes) in enumerate(_suspects(space, results, monitor)):
        if tried == _MOST_PAIRS:
            results.note(_PARTLY_COMPARED)
            break
        monitor.checkpoint(1.0, CHECKING)
        first, second = (space.predictor.active[space.owners[box]] for box in boxes)
        if (first, second) not in found and _premise(rules[first]) != _premise(rules[second]):
            point = space.core_point(*boxes)
            if (distance := _distance(space, output, (first, second), point)) >= _APART_IF_OVERLAPPING:
                found[first, second] = distance, output, point
    worst = sorted(found.items(), key=lambda item: -item[1][0])[: _MOST_OVERLAPS + 1]
    findings = [_conflict(space, output, pair, point, same=False) for pair, (_, output, point) in worst]
    results.add(findings, "conflicts", _MOST_OVERLAPS)


_PARTLY_COMPARED = Message.of("sampled", "So many rules overlap that only some were compared for conflicts.")


def _suspects(space: Space, results: Results, monitor: Monitor) -> Iterator[tuple[Variable, tuple[int, int]]]:
    """Pairs of boxes that are fully true together, less those whose conclusions are plainly close."""
    opposed = [_Opposition(space, output) for output in space.system.outputs]
    work = 0
    for box, partners in _partners(space, monitor):
        if (work := work + len(partners) + 1000) > _MOST_PARTNERS:
            results.note(_PARTLY_COMPARED)
            return
        for opposition in opposed:
            for partner in partners[opposition.between(box, partners)]:
                yield opposition.output, (box, int(partner))


def _partners(space: Space, monitor: Monitor) -> Iterator[tuple[int, Indices]]:
    """For each box, the later ones whose cores meet its core. A whole number holds a bit for each box."""
    meeting = []
    for axis, lines in zip(space.axes, space.boxes.T, strict=True):
        monitor.checkpoint(0.0, CHECKING)
        on_piece = [_as_bits(holds[lines]) for holds in axis.cores.T]
        meeting.append([reduce(or_, compress(on_piece, core.tolist()), 0) for core in axis.cores])
    for box, line in enumerate(space.boxes):
        if box % 128 == 0:
            monitor.checkpoint(box / len(space.boxes), CHECKING)
        if later := reduce(and_, map(list.__getitem__, meeting, line.tolist())) >> box + 1:
            packed = np.frombuffer(later.to_bytes(later.bit_length() // 8 + 1, "little"), dtype=np.uint8)
            yield box, box + 1 + np.flatnonzero(np.unpackbits(packed, bitorder="little").view(np.bool_))


def _as_bits(marks: Mask) -> int:
    return int.from_bytes(np.packbits(marks, bitorder="little").tobytes(), "little")


class _Opposition:
    """Tells, for many boxes at once, which may clearly disagree about one output."""

    def __init__(self, space: Space, output: Variable) -> None:
        self.output, self._owners = output, space.owners
        ranks = {word.id: rank for rank, word in enumerate(sorted(output.sets, key=output.peak))}
        conclusions = [space.system.rules[at].conclusion(output.id) for at in space.predictor.active]
        facts = {
            part: (
                *_bounds(space.system, output, part),
                ranks[part.word] if isinstance(part, Word) else np.nan,
            )
            for part in set(conclusions)
        }
        table = np.array([facts[part] for part in conclusions]).reshape(-1, 3)
        self._least, self._most, self._rank = table[space.owners].T

    def between(self, box: int, others: Indices) -> Mask:
        steps = np.abs(self._rank[others] - self._rank[box])
        if self.output.is_category:
            return np.asarray(steps > 0)
        apart = np.maximum(self._most[others] - self._least[box], self._most[box] - self._least[others])
        neighbours = (steps == 1) & (len(self.output.sets) > 2)
        far = apart >= _APART_IF_OVERLAPPING * self.output.span
        return np.asarray(far & ~neighbours & (self._owners[others] != self._owners[box]))


def _bounds(system: FuzzySystem, output: Variable, conclusion: Conclusion | None) -> tuple[float, float]:
    """The least and the most that a conclusion can say within the inputs' ranges."""
    if conclusion is None:
        return np.nan, np.nan
    if isinstance(conclusion, Word):
        return (peak := output.peak(output.word(conclusion.word))), peak
    least = most = conclusion.constant
    for term in conclusion.terms:
        variable = system.variable(term.input)
        ends = term.slope * (variable.low - term.origin), term.slope * (variable.high - term.origin)
        least, most = least + min(ends), most + max(ends)
    return least, most


def _answer(space: Space, output: Variable, position: int, point: Floats) -> float:
    conclusion = space.system.rules[position].conclusion(output.id)
    if not isinstance(conclusion, Formula):
        return _bounds(space.system, output, conclusion)[0]
    column = space.predictor.premises.column
    return conclusion.constant + sum(
        t.slope * (float(point[column[t.input]]) - t.origin) for t in conclusion.terms
    )


def _distance(space: Space, output: Variable, pair: tuple[int, int], point: Floats) -> float:
    """How far apart two rules' answers are at a point, as a share of the range. Classes are wholly apart."""
    one, other = (_answer(space, output, position, point) for position in pair)
    return float(one != other) if output.is_category else abs(one - other) / output.span


def _standing(rule: Rule, output: Variable) -> tuple[float, int]:
    """Of two rules with equal weight the broader stands, since losing it would open the wider gap."""
    conclusion = rule.conclusion(output.id)
    confidence = conclusion.confidence if isinstance(conclusion, Word) else 1.0
    return rule.weight * confidence, len(rule.conditions) * (1 if rule.is_or else -1)


def _conflict(space: Space, output: Variable, pair: tuple[int, int], point: Floats, same: bool) -> Finding:
    rules = space.system.rules
    first, second = sorted(pair)
    said = []
    for position in (first, second):
        part = rules[position].conclusion(output.id)
        shown = (
            part if isinstance(part, Word) else Formula(output.id, _answer(space, output, position, point))
        )
        said.append(space.sentences.conclusion(shown))
    message = Message.of(
        "conflict",
        "Rules {rules} have the same conditions, but one says {name} is {one} and the other says {other}."
        if same
        else "Rules {rules} can be fully true together, "
        "but one says {name} is {one} "
        "and the other says {other}.",
        rules=_numbers([first, second]),
        name=space.sentences.names[output.id],
        one=said[0],
        other=said[1],
    )
    weaker = min(second, first, key=lambda position: _standing(rules[position], output))
    fix = Fix(
        Message.of("switch-off", "Switch off rule {rule}", rule=_numbers([weaker])),
        partial(change_rules, positions=[weaker], change=partial(replace, enabled=False)),
    )
    return Finding(
        "conflict", message, same, (first, second), output.id, example=tuple(point.tolist()), fix=fix
    )
