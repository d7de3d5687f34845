"""Cutting the grid of words so that each piece lies inside a locked rule or outside them all.

Learning then has the outside pieces, and so leaves a locked rule the whole say where it is fully true.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fuzzyloom.analysis.boxes import Boxes, admitted, in_order, ordered, single_value
from fuzzyloom.arrays import Mask
from fuzzyloom.messages import UserError
from fuzzyloom.model.rules import Condition, Formula, Rule
from fuzzyloom.model.variables import Variable

Box = dict[int, Mask]  # the words `in_order` that it admits, by the position of each input that it tests

_MOST_PIECES = 400


class Cut(NamedTuple):
    """Gives the `upper` words of a piece to a new last piece, as a split of a tree does."""

    piece: int
    column: int
    upper: Mask


@dataclass
class Carving:
    """`covered` has the locked rule that each inside piece lies in."""

    cuts: list[Cut] = field(default_factory=list)
    pieces: list[Box] = field(default_factory=lambda: [{}])
    covered: dict[int, Rule] = field(default_factory=dict)


def carve(
    inputs: Sequence[Variable], output: Variable, rules: Sequence[Rule], signs: Mapping[int, int]
) -> Carving:
    """With few pieces, unless one of them would have to lie both above and below the same value."""
    boxes = [(rule, box) for rule in rules for box in _boxes(inputs, rule)]
    carving = _carved(inputs, boxes, fine=False)
    if signs and not _can_be_ordered(inputs, output, carving, signs):
        return _carved(inputs, boxes, fine=True)
    return carving


def _boxes(inputs: Sequence[Variable], rule: Rule) -> list[Box]:
    """A rule with no conditions has none: it would leave nothing to learn, so it blends with the others."""
    masks = {at: admitted(v, part) for at, v in enumerate(inputs) if (part := rule.condition(v.id))}
    return [{at: mask} for at, mask in masks.items()] if rule.is_or or not masks else [masks]


def _carved(inputs: Sequence[Variable], boxes: list[tuple[Rule, Box]], fine: bool) -> Carving:
    carving, at = Carving(), 0
    every = [admitted(variable, None) for variable in inputs]
    while at < len(carving.pieces):
        words = dict(enumerate(every)) | carving.pieces[at]
        touching = [pair for pair in boxes if all((words[c] & mask).any() for c, mask in pair[1].items())]
        inside = [rule for rule, box in touching if not any((words[c] & ~m).any() for c, m in box.items())]
        edges = {
            (column, upper.tobytes()): Cut(at, column, upper & words[column])
            for _, box in (boxes if fine else touching)
            for column, upper in _edges(inputs, box)
            if _divides(upper, words[column])
        }
        if inside or not edges:
            carving.covered.update((at, rule) for rule in inside[:1])
            at += 1
            continue
        cut = min(
            edges.values(),
            key=lambda cut: sum(
                _divides(cut.upper, words[cut.column] & box.get(cut.column, True)) for _, box in touching
            ),
        )
        carving.cuts.append(cut)
        carving.pieces.append(carving.pieces[at] | {cut.column: cut.upper})
        carving.pieces[at] = carving.pieces[at] | {cut.column: words[cut.column] & ~cut.upper}
        if len(carving.pieces) > _MOST_PIECES:
            template = "Learning around these locks takes over {limit} rules. Unlock some, or use Fine-tune."
            raise UserError.of("too-many-locks", template, limit=_MOST_PIECES)
    return carving


def _edges(inputs: Sequence[Variable], box: Box) -> Iterator[tuple[int, Mask]]:
    for column, mask in box.items():
        if inputs[column].is_category:
            yield column, mask
        else:
            yield from ((column, np.arange(len(mask)) > at) for at in np.flatnonzero(np.diff(mask)))


def _divides(upper: Mask, words: Mask) -> bool:
    return bool((words & upper).any() and (words & ~upper).any())


def _can_be_ordered(
    inputs: Sequence[Variable], output: Variable, carving: Carving, signs: Mapping[int, int]
) -> bool:
    def condition(variable: Variable, mask: Mask) -> Condition:
        return Condition(
            variable.id, tuple(w.id for w, kept in zip(in_order(variable), mask, strict=True) if kept)
        )

    rules = [
        Rule(tuple(condition(inputs[at], mask) for at, mask in piece.items()), (Formula(output.id, 0.0),))
        for piece in carving.pieces
    ]
    values = np.full(len(rules), np.nan)
    values[list(carving.covered)] = [single_value(output, rule) for rule in carving.covered.values()]
    pairs = Boxes(inputs, rules).rising_pairs(signs)
    return bool((np.diff(ordered(np.nan_to_num(values), pairs, ~np.isnan(values))[pairs]) >= 0).all())
