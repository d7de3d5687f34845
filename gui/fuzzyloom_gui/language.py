"""Choosing the window's language, and loading its translation."""

from functools import partial

import msgspec
from PySide6.QtCore import QCoreApplication, QLocale, QSettings, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from fuzzyloom.language import ENGLISH, Language, speak
from fuzzyloom_gui.dialogs.asking import tell
from fuzzyloom_gui.text import CONTEXT, tr
from fuzzyloom_resources import LANGUAGES, TRANSLATIONS

_CHOICE = "window/language"


def chosen_language() -> str:
    """The code of the language picked in the menu, or else of the system's first one that is on offer."""
    wanted = [QSettings().value(_CHOICE), *(name.split("-")[0] for name in QLocale.system().uiLanguages())]
    return next((code for code in wanted if code in LANGUAGES), "en")


def use_language(code: str) -> None:
    """Before any window is made: widgets keep the words that they were made with."""
    application = QCoreApplication.instance()
    assert application
    for earlier in application.findChildren(QTranslator):
        application.removeTranslator(earlier)
    if code == "en":
        speak(ENGLISH)
    else:
        application.installTranslator(_translator(code, application))
        speak(Language(msgspec.json.decode((TRANSLATIONS / f"{code}.json").read_bytes())))


def language_menu(window: QWidget) -> QMenu:
    menu = QMenu(tr("&Language"), window)
    group, saved = QActionGroup(menu), QSettings().value(_CHOICE)
    for code, name in {"": tr("Same as the System"), **LANGUAGES}.items():
        action = group.addAction(menu.addAction(name))
        action.setCheckable(True)
        action.setChecked(code in ("", saved))  # the last one to be checked stays so
        action.triggered.connect(partial(_choose, window, code))
    return menu


def _choose(window: QWidget, code: str) -> None:
    QSettings().setValue(_CHOICE, code)
    # Said in the language to come as well, for somebody who cannot read the present one.
    news = "The language will change the next time you start Fuzzyloom."
    now, then = tr(news), _translator(chosen_language()).translate(CONTEXT, news) or news
    if now != then:
        tell(window, f"{then}\n\n{now}")


def _translator(code: str, parent: QCoreApplication | None = None) -> QTranslator:
    translator = QTranslator(parent)
    translator.load(str(TRANSLATIONS / f"{code}.qm"))
    return translator
