"""The drop-downs that change one part of a rule."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from fuzzyloom.model.rules import Conclusion, Condition, Hedge, Word
from fuzzyloom.model.variables import Variable
from fuzzyloom_gui import theme
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.buttons import menu_entry


def _add_words(
    menu: QMenu, variable: Variable, current: tuple[int, ...], choose: Callable[[int], None]
) -> None:
    for word in variable.sets:
        action = menu_entry(menu, word.label, partial(choose, word.id))
        action.setIcon(theme.swatch(theme.word_colour(variable, word.id)))
        if current == (word.id,):
            menu.setDefaultAction(action)


def fill_condition_menu(
    menu: QMenu, variable: Variable, current: Condition | None, choose: Callable[[Condition | None], None]
) -> None:
    ids = tuple(word.id for word in variable.sets)
    chosen = current.words if current else ()

    def pick(*words: int) -> None:
        choose(replace(current or Condition(variable.id, words), words=words) if words else None)

    _add_words(menu, variable, chosen, pick)
    menu_entry(menu, tr("Any value"), pick)
    menu.addSeparator()
    if len(ids) > 2:
        several = menu.addMenu(tr("Several Words"))
        inner = [] if variable.is_category else list(enumerate(variable.sets))[1:-1]
        for at, word in inner:
            menu_entry(several, tr("At most {word}").format(word=word.label), partial(pick, *ids[: at + 1]))
        for at, word in inner:
            menu_entry(several, tr("At least {word}").format(word=word.label), partial(pick, *ids[at:]))
        several.addSeparator()
        for word in variable.sets:
            toggled = (other for other in ids if (other in chosen) != (other == word.id))
            menu_entry(several, word.label, partial(pick, *toggled), word.id in chosen)
    if current:
        menu_entry(
            menu, tr("Not"), partial(choose, replace(current, negated=not current.negated)), current.negated
        )
        hedges = {} if variable.is_category else {Hedge.VERY: tr("Very"), Hedge.SOMEWHAT: tr("Somewhat")}
        for hedge, text in hedges.items():
            applied = current.hedge is hedge
            menu_entry(
                menu, text, partial(choose, replace(current, hedge=Hedge.NONE if applied else hedge)), applied
            )


def fill_conclusion_menu(
    menu: QMenu,
    output: Variable,
    current: Conclusion | None,
    optional: bool,
    choose: Callable[[Conclusion | None], None],
) -> None:
    word = current if isinstance(current, Word) else None
    confidence = word.confidence if word else 1.0
    _add_words(
        menu, output, (word.word,) if word else (), lambda chosen: choose(Word(output.id, chosen, confidence))
    )
    if optional:
        menu_entry(menu, tr("No conclusion"), partial(choose, None))
