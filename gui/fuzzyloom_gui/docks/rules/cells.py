"""Which rules lie in each cell of the grid, and what the cell then shows."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableWidgetItem

from fuzzyloom.messages import show_number
from fuzzyloom.model.rules import Condition, Formula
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
    places: dict[tuple[int, Condition | None], list[int]] = {}

    def where(side: int, parts: Sequence[Condition]) -> list[int]:
        axis = axes[side]
        part = next((part for part in parts if axis and part.input == axis.id), None)
        if (side, part) not in places:
            words = enumerate(axis.sets) if axis else ()
            places[side, part] = (
                [at for at, word in words if not part or (word.id in part.words) != part.negated]
                if axis
                else [0]
            )
        return places[side, part]

    found: dict[Cell, list[int]] = defaultdict(list)
    for position, rule in enumerate(system.rules):
        if rule.enabled and rule.conclusion(output.id):
            # An OR rule fires wherever any one of its conditions would.
            for parts in [[part] for part in rule.conditions] if rule.is_or else [rule.conditions]:
                for cell in product(where(0, parts), where(1, parts)):
                    if position not in found[cell][-1:]:
                        found[cell].append(position)
    return dict(found)


def cell_item(
    system: FuzzySystem, sentences: Sentences, output: Variable, positions: list[int]
) -> QTableWidgetItem:
    parts = [part for position in positions if (part := system.rules[position].conclusion(output.id))]
    ranked = sorted(
        parts, key=lambda part: part.constant if isinstance(part, Formula) else output.position(part.word)
    )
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
        colour = theme.GREY if mixed else theme.part_colour(system, ranked[len(ranked) // 2])
        item.setBackground(theme.faded(colour, 0.4))
        item.setToolTip(
            literal("\n".join(f"{at + 1}. {sentences.rule(system.rules[at])}" for at in positions[:5]))
        )
    else:
        item.setForeground(theme.muted())
    return item
