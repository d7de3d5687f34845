"""Which rules lie in each cell of the grid, and what the cell then shows."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidgetItem

from fuzzyloom.messages import show_number
from fuzzyloom.model.rules import Conclusion, Condition, Formula
from fuzzyloom.model.sentences import Sentences
from fuzzyloom.model.system import FuzzySystem
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.text import literal, rule_count, tr

Cell = tuple[int, int]


def rules_by_cell(
    system: FuzzySystem, axes: list[Variable | None], output: Variable
) -> dict[Cell, list[int]]:
    """The rules that can fire fully in each cell."""
    sides = {axis.id for axis in axes if axis}
    # Thousands of rules share a few conditions on the two axes, so each pair of those is placed once.
    alike: dict[tuple[Condition, ...], list[int]] = defaultdict(list)
    for position, rule in enumerate(system.rules):
        if rule.enabled and (len(system.outputs) == 1 or rule.conclusion(output.id)):
            # An OR rule fires wherever any one of its conditions would.
            for parts in [[part] for part in rule.conditions] if rule.is_or else [rule.conditions]:
                alike[tuple([part for part in parts if part.input in sides])].append(position)
    found: dict[Cell, set[int]] = defaultdict(set)
    for parts, positions in alike.items():
        for cell in product(_places(axes[0], parts), _places(axes[1], parts)):
            found[cell].update(positions)
    return {cell: sorted(positions) for cell, positions in found.items()}


def _places(axis: Variable | None, parts: Sequence[Condition]) -> list[int]:
    if not axis:
        return [0]
    part = next((part for part in parts if part.input == axis.id), None)
    return [at for at, word in enumerate(axis.sets) if not part or (word.id in part.words) != part.negated]


def cell_item(
    system: FuzzySystem, sentences: Sentences, output: Variable, positions: list[int]
) -> QTableWidgetItem:
    tally: Counter[Conclusion] = Counter()
    for conclusions, count in Counter([system.rules[at].conclusions for at in positions]).items():
        tally.update({part: count for part in conclusions if part.output == output.id})
    ranked = sorted(
        tally, key=lambda part: part.constant if isinstance(part, Formula) else output.position(part.word)
    )
    parts = [part for distinct in ranked for part in [distinct] * tally[distinct]]
    said = list(
        dict.fromkeys(
            show_number(p.constant) if isinstance(p, Formula) else output.word(p.word).label for p in ranked
        )
    )
    text = ", ".join(said) if output.is_category else tr(" to ").join(said[:: max(len(said) - 1, 1)])
    if len(parts) == 1 and isinstance(parts[0], Formula) and parts[0].terms:
        text += " + …"
    item = QTableWidgetItem(
        f"{text} ({rule_count(len(positions))})" if len(positions) > 1 else text or tr("no rule")
    )
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    if ranked:
        mixed = output.is_category and len(said) > 1  # classes have no middle
        colour = theme.GREY if mixed else theme.part_colour(system, parts[len(parts) // 2])
        item.setBackground(theme.faded(colour, 0.4))
        item.setToolTip(
            literal("\n".join(f"{at + 1}. {sentences.rule(system.rules[at])}" for at in positions[:5]))
        )
    else:
        item.setForeground(theme.muted())
    return item
