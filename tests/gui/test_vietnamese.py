"""The window in Vietnamese."""

import re
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QGraphicsScene,
    QGraphicsTextItem,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QTabBar,
    QTabWidget,
    QWidget,
)

from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.language import chosen_language, use_language
from fuzzyloom_resources import TRANSLATIONS

PROPERTIES = ("text", "title", "windowTitle", "toolTip", "placeholderText", "plainText", "accessibleName")


def words_of(texts):
    plain = (re.sub(r"\{.*?\}|&", "", QTextDocumentFragment.fromHtml(text).toPlainText()) for text in texts)
    return {word for text in plain for word in re.findall(r"[^\W\d_]{2,}", text.lower())}


@pytest.fixture(scope="module")
def english():
    """The words of the English texts that no translation uses, as it does "MATLAB" and "to"."""
    tree = ElementTree.parse(TRANSLATIONS / "vi.ts")
    sources, translations = (
        [part.text or "" for part in tree.iter(tag)] for tag in ("source", "translation")
    )
    return words_of(sources) - words_of(translations) | {"and", "or", "not", "table", "model"}


def texts_in(root):
    for part in (root, *root.findChildren(QWidget), *root.findChildren(QAction)):
        if isinstance(part, QWidget) and not part.isVisible():
            continue
        if isinstance(part.parent(), QGraphicsScene):  # pyqtgraph's own menu, which is switched off
            continue
        yield from (text for name in PROPERTIES if isinstance(text := part.property(name), str))
        if isinstance(part, QComboBox):
            yield from map(part.itemText, range(part.count()))
        elif isinstance(part, QTabBar):
            yield from map(part.tabText, range(part.count()))
        elif isinstance(part, QGraphicsView):
            yield from (item.toHtml() for item in part.items() if isinstance(item, QGraphicsTextItem))
        elif isinstance(part, QAbstractItemView) and hasattr(part, "horizontalHeader"):
            model = part.model()
            for column in range(model.columnCount()):
                yield str(model.headerData(column, Qt.Orientation.Horizontal) or "")
                yield from (
                    str(model.index(row, column).data() or "") for row in range(min(model.rowCount(), 9))
                )
        elif isinstance(part, QAbstractItemView):
            yield from (str(part.model().index(row, 0).data() or "") for row in range(9))


def tour(user):
    """The text of every tab and dock on offer, and of the tabs inside them."""
    window, texts = user.window, set()
    for bar in window.findChildren(QTabBar):
        for at in filter(bar.isTabVisible, range(bar.count() if bar.isVisible() else 0)):
            bar.setCurrentIndex(at)
            user.settle()
            texts.update(texts_in(window))
            for tabs in bar.parent().findChildren(QTabWidget):
                for inner in range(tabs.count() if tabs.isVisible() and tabs.tabBar() is not bar else 0):
                    tabs.setCurrentIndex(inner)
                    user.settle()
                    texts.update(texts_in(tabs))
    return texts


def left_in(texts, english):
    return sorted(text for text in texts if words_of([text]) & english)


@pytest.fixture
def restart(user):
    def restart(code):
        user.quit()
        use_language(code)
        user.launch()

    yield restart
    use_language("en")


@pytest.fixture
def trees(write_csv):
    random = np.random.default_rng(5)
    water, light = random.uniform(0, 10, (2, 120)).round(2)
    soil = random.choice(["sét", "cát"], 120)
    columns = {
        "Tháng": [f"{2010 + at // 12}-{at % 12 + 1:02}" for at in range(120)],
        "Nước": water,
        "Nắng": ["" if at % 25 == 3 else value for at, value in enumerate(light)],
        "Đất": soil,
        "Chiều cao": (3 * water + light + 8 * (soil == "sét") + random.normal(0, 0.5, 120)).round(2),
    }
    return write_csv("cây.csv", **columns)


def test_the_tour_would_notice_english(user, english):
    user.press(user.commands.fan_example)
    assert {"Memberships", "Add Word"} <= set(left_in(tour(user), english))


def test_no_english_is_left_in_a_learning_job(user, restart, trees, english):
    restart("vi")
    texts = set(texts_in(user.window))
    user.open(trees)
    user.learn(method=Method.FCM_GA)
    assert {"Thấp", "Cao"} <= {word.label for v in user.document.model.system.inputs for word in v.sets}
    user.press(user.commands.predict, trees)
    texts |= tour(user)
    for action in (user.commands.simplify, user.commands.export):
        user.press(action)
        dialog = QApplication.activeModalWidget()
        texts.update(texts_in(dialog))
        dialog.reject()
    assert any("NẾU" in text for text in texts)
    # The names of the added columns are read by other programs.
    stays = re.compile(r"Chiều cao (predicted|low|high)|flags")
    assert left_in({stays.sub("", text) for text in texts}, english) == []


def test_no_english_is_left_in_a_design(user, restart, english):
    restart("vi")
    user.press(user.commands.fan_example)
    assert left_in(tour(user), english) == []


def test_qts_own_menus_and_dialogs_are_vietnamese(user, restart, english, tmp_path):
    restart("vi")
    (tmp_path / "rỗng").mkdir()
    chooser = QFileDialog(user.window, "Mở", str(tmp_path / "rỗng"))
    chooser.setOption(QFileDialog.Option.DontUseNativeDialog)
    chooser.show()
    texts = {text for text in texts_in(chooser) if text.split("/")[-1] not in map(str, tmp_path.parts)}
    chooser.reject()
    texts.update(texts_in(QLineEdit(user.window).createStandardContextMenu()))
    assert {"Hủy", "&Mở"} <= texts
    assert left_in({text.partition("\t")[0] for text in texts if "/" not in text}, english) == []


@pytest.mark.parametrize("code", ["en", "vi"])
def test_no_menu_has_two_entries_with_one_mnemonic(user, restart, code):
    restart(code)
    user.press(user.commands.fan_example)
    tour(user)
    for menu in (user.window.menuBar(), *user.window.findChildren(QMenu)):
        texts = [action.text() for action in menu.actions()]
        keys = Counter(key.lower() for text in texts for key in re.findall("&(.)", text.replace("&&", "")))
        assert all(count == 1 and key.isascii() for key, count in keys.items()), texts


@pytest.mark.parametrize(("first", "second"), [("vi", "en"), ("en", "vi")])
def test_a_forecast_saved_in_one_language_opens_in_the_other(user, restart, trees, english, first, second):
    def future():
        user.go_to("forecast")
        times, *figures, _ = user.document.forecasting.outlook.future.columns
        return [column.values.tolist() for column in (times, *figures)]

    restart(first)
    user.open(trees)
    user.press(user.commands.forecast)
    before, system = future(), user.document.model.system
    if first == "vi":
        assert left_in(tour(user), english) == []
    user.press(user.commands.save, trees.with_suffix(".fuzzyloom"))
    restart(second)
    user.open(trees.with_suffix(".fuzzyloom"))
    assert user.document.model.system == system
    assert future() == before


def test_an_english_project_predicts_the_same_and_shows_its_notes_in_vietnamese(user, restart, trees):
    user.open(trees)
    user.learn(method=Method.FCM_GA)
    user.press(user.commands.predict, trees)
    before = user.document.predictions.table.find("Chiều cao predicted").values.tolist()
    user.press(user.commands.save, trees.with_suffix(".fuzzyloom"))
    restart("vi")
    user.open(trees.with_suffix(".fuzzyloom"))
    user.press(user.commands.predict, trees)
    assert user.document.predictions.table.find("Chiều cao predicted").values.tolist() == before
    assert any("Ô trống được tính là giá trị điển hình" in text for text in tour(user))


def test_the_language_follows_the_system_until_one_is_chosen(user, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_DE"))
    assert chosen_language() == "en"
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("vi_VN"))
    assert chosen_language() == "vi"
    choices = {action.text(): action for action in user.window.findChildren(QAction)}
    choices["English"].trigger()
    assert (chosen_language(), user.questions) == ("en", [])
    user.answers = ["OK"]
    choices["Tiếng Việt"].trigger()
    assert chosen_language() == "vi"
    assert re.match("Ngôn ngữ sẽ đổi.*next time you start", user.questions[0], re.DOTALL)
