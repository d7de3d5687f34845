"""Inputs for which no rule fires."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from fuzzyloom.analysis.checks.cover import Budget, Cover, Region, TooMuchWork
from fuzzyloom.analysis.checks.gap_fixes import fix_for, words_within
from fuzzyloom.analysis.checks.report import CHECKING, MOST_OF_A_KIND, Finding, Results, listing
from fuzzyloom.analysis.checks.space import WEAK, Axis, Space
from fuzzyloom.arrays import Floats, Indices, Mask
from fuzzyloom.language import local
from fuzzyloom.messages import Message, show_number
from fuzzyloom.model.rules import Condition
from fuzzyloom.model.variables import Variable
from fuzzyloom.progress import Monitor

SEARCH_WORK = 1_500_000
MEASURING_WORK = 60_000
_TRIES = 4000
_MOST_WITHOUT_ROWS = 4  # a learned model leaves many corners empty, and no row goes there


@dataclass(frozen=True)
class _Gap:
    region: Region
    example: Floats
    rows: int


def find_gaps(space: Space, results: Results, monitor: Monitor) -> float:
    """Adds the gaps of each output, and gives the share of the input space where some rule fires."""
    alike = defaultdict(list)
    for concluder in space.predictor.concluders:
        alike[concluder.concludes.tobytes()].append(concluder)
    curved = any(axis.has_tail(condition) for axis in space.axes for condition in axis.conditions)
    complete = False
    for concluders in alike.values():
        outputs, rules = [concluder.output for concluder in concluders], concluders[0].concludes
        if not rules.any():
            names = listing([output.name for output in outputs])
            message = Message.of("no-rules", "No rule gives an answer for {outputs}.", outputs=names)
            example = tuple(space.typical.tolist())
            results.findings.append(Finding("gap", message, True, variable=outputs[0].id, example=example))
            continue
        search = _Search(space, rules, False, monitor)
        search.report(outputs, results)
        complete |= search.exact and not search.gaps
        if curved and not search.gaps:
            _Search(space, rules, True, monitor).report(outputs, results)
    return 1.0 if complete else _coverage(space, results, monitor)


def _cover(space: Space, boxes: Indices, weak: bool) -> Cover:
    return Cover([axis.supports(weak) for axis in space.axes], boxes, [axis.shares for axis in space.axes])


def _coverage(space: Space, results: Results, monitor: Monitor) -> float:
    if not len(space.boxes):
        return 0.0
    cover = _cover(space, space.boxes, weak=False)
    with suppress(TooMuchWork):
        if all(axis.exact for axis in space.axes):
            return max(
                0.0, 1 - cover.uncovered_share(Budget(MEASURING_WORK + 20 * len(cover.boxes), monitor))
            )
    results.note(Message.of("sampled", "Coverage is estimated from {count} sampled inputs.", count=_TRIES))
    return 1 - float(cover.misses(space.random_pieces(_TRIES, by_width=True), monitor).mean())


class _Search:
    """The gaps among some of the rules. With `weak`, the places where they fire only on faint tails."""

    def __init__(self, space: Space, rules: Mask, weak: bool, monitor: Monitor) -> None:
        self.space, self.rules, self.weak, self.monitor = space, rules, weak, monitor
        self.cover = _cover(space, space.boxes[rules[space.owners]], weak)
        self.gaps: list[_Gap] = []
        self.exact = all(axis.exact for axis in space.axes)
        self._known, self._grown = self.cover, 0  # the rules' boxes, and the regions found so far
        self._rows = space.pieces(space.rows)
        # Gaps with training rows come first, then wide ones, and last the thin ones that need a search.
        for points in (self._rows, space.random_pieces(_TRIES // 8, by_width=True)):
            self._grow_from(points[:, self._known.misses(points, monitor)])
        budget = Budget(SEARCH_WORK + 100 * len(self.cover.boxes), monitor)
        try:
            while not self._has_enough and (points := self._known.uncovered_points(budget)).size:
                self._grow_from(points)
        except TooMuchWork:
            self.exact = False
            points = space.random_pieces(_TRIES, by_width=False)
            self._grow_from(points[:, self._known.misses(points, monitor)])

    @property
    def _has_enough(self) -> bool:
        return self._grown > MOST_OF_A_KIND

    def _grow_from(self, points: Indices) -> None:
        ordered = [not axis.variable.is_category for axis in self.space.axes]
        while points.size and not self._has_enough:
            self.monitor.checkpoint(0.5, CHECKING)
            region = self.cover.grow(points[:, 0], ordered)
            self._known, self._grown = self._known.plus(region), self._grown + 1
            rows = self.space.rows[:, _within(region, self._rows)]
            example = self._example(region, rows, points[:, :1])
            if example is None:
                self.exact = False
            else:
                self.gaps.append(_Gap(region, example, rows.shape[1]))
            points = points[:, ~_within(region, points)]

    def _example(self, region: Region, rows: Floats, seed: Indices) -> Floats | None:
        """A training row if possible. The rules are run on it, as rounding can fire one at an edge."""
        space = self.space
        candidates = np.column_stack([space.inside(rows[:, :4]), space.point_in(region), space.values(seed)])
        strongest = space.by_sets.strengths(candidates)[self.rules].max(axis=0)
        silent = np.flatnonzero(strongest <= (WEAK * 1.001 if self.weak else 0.0))
        return candidates[:, silent[0]] if len(silent) else None

    def report(self, outputs: list[Variable], results: Results) -> None:
        gaps = sorted(self.gaps, key=lambda gap: -gap.rows)
        most = MOST_OF_A_KIND
        if self.space.rows.size or self.weak:
            most = min(most, sum(gap.rows > 0 for gap in gaps) + _MOST_WITHOUT_ROWS)
        results.findings += [self._finding(gap, outputs) for gap in gaps[:most]]
        if len(gaps) > most:
            results.cut_short("gaps")
        if not self.exact:
            template = "The search for gaps could only sample these rules, so it may have missed a small one."
            results.note(Message.of("sampled", template))

    def _finding(self, gap: _Gap, outputs: list[Variable]) -> Finding:
        space = self.space
        limited = [(axis, part) for axis, part in zip(space.axes, gap.region, strict=True) if not part.all()]
        first, *others = [_describe(space, *pair) for pair in limited] or [local("any input")]
        if others:
            first = local("{first} with {others}").format(first=first, others=listing(others, most=12))
        if len(outputs) == len(space.system.outputs):
            weak, bare = "Every rule is very weak (1% true at most) for {place}.", "No rule covers {place}."
        else:
            weak = "Every rule for {outputs} is very weak (1% true at most) for {place}."
            bare = "No rule for {outputs} covers {place}."
        message = Message.of(
            "weak" if self.weak else "gap",
            weak if self.weak else bare,
            place=first,
            outputs=listing([output.name for output in outputs]),
        )
        if space.rows.size:
            ending = {0: "No training row lies there.", 1: "One training row lies there."}
            message = message.then(ending.get(gap.rows, "{rows} training rows lie there."), rows=gap.rows)
        return Finding(
            "gap",
            message,
            serious=not self.weak and (gap.rows > 0 or not space.rows.size),
            variable=limited[0][0].variable.id if len(limited) == 1 else None,
            example=tuple(gap.example.tolist()),
            fix=fix_for(space, self.cover, gap.region, gap.example, outputs, self.weak),
        )


def _within(region: Region, points: Indices) -> Mask:
    inside = np.ones(points.shape[1], dtype=np.bool_)
    for part, pieces in zip(region, points, strict=True):
        if not part.all():
            inside &= part[pieces]
    return inside


def _describe(space: Space, axis: Axis, stretch: Mask) -> str:
    """In words where the stretch holds the peak of some, and otherwise in numbers."""
    variable = axis.variable
    name = space.sentences.names[variable.id]
    if variable.is_category:
        return f"{name} {listing([variable.categories[at] for at in np.flatnonzero(stretch)], 'or')}"
    if words := words_within(axis, stretch):
        return f"{name} {space.sentences.condition(Condition(variable.id, words))}"
    low, high = axis.ends(stretch)
    if low == high:
        return local("{name} at exactly {value}").format(name=name, value=show_number(low))
    digits = next((d for d in range(4, 17) if show_number(low, d) != show_number(high, d)), 17)
    template = local("{name} from {low} to {high}")
    return template.format(name=name, low=show_number(low, digits), high=show_number(high, digits))
