"""The frame of the window: docks, menus and the keyboard."""

import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea

from fuzzyloom.learning.settings import Method
from fuzzyloom_gui.language import use_language
from fuzzyloom_gui.plots.plot import Plot

Key, Held = Qt.Key, Qt.KeyboardModifier
BELOW = {"rules", "checks", "logic"}


def shown(user):
    return {name for name, dock in user.window.docks.items() if not dock.isHidden()}


def press(user, key, held=Held.NoModifier):
    user.qtbot.keyClick(QApplication.focusWidget() or user.window, key, held)
    user.settle()


def test_the_docks_about_rules_wait_for_rules(user, plants):
    user.open(plants)
    assert not shown(user) & BELOW and user.window.workspace.height() > 600
    user.learn(method=Method.PLAIN)
    assert shown(user) >= BELOW and user.window.panel("rules").isVisible()
    assert 230 < user.window.docks["rules"].height() < 320
    user.press(user.commands.undo)
    assert not shown(user) & BELOW


def test_a_closed_dock_and_a_chosen_height_outlast_the_wait_and_a_restart(learned, plants):
    user = learned
    user.window.docks["logic"].close()
    user.window.resizeDocks([user.window.docks["rules"]], [200], Qt.Orientation.Vertical)
    user.settle()
    height = user.window.docks["rules"].height()
    user.press(user.commands.undo)
    user.quit()
    user.launch()
    user.open(plants)
    user.learn(method=Method.PLAIN)
    assert shown(user) & BELOW == {"rules", "checks"}
    assert user.window.docks["rules"].height() == pytest.approx(height, abs=5)


def test_a_dock_is_named_by_its_tab_or_by_its_title_but_not_both(learned):
    docks = learned.window.docks
    assert [name for name in shown(learned) if docks[name].bar.name.isVisible()] == ["data"]
    docks["checks"].close()
    docks["logic"].setFloating(True)
    learned.settle()
    assert docks["rules"].bar.name.isVisible() and docks["logic"].bar.name.isVisible()


def test_f6_visits_every_dock_and_comes_back_to_the_tabs(learned):
    window, visited = learned.window, []
    window.workspace.tabs.tabBar().setFocus()
    for _ in shown(learned):
        press(learned, Key.Key_F6)
        focused = QApplication.focusWidget()
        visited += [name for name, dock in window.docks.items() if dock.isAncestorOf(focused)]
        assert focused.isVisible()
    assert sorted(visited) == sorted(shown(learned))
    press(learned, Key.Key_F6)
    assert window.workspace.tabs.tabBar().hasFocus()


def test_ctrl_tab_turns_the_tabs_from_inside_a_dock(learned):
    learned.go_to("table")
    learned.go_to("data").columns.setFocus()
    press(learned, Key.Key_Tab, Held.ControlModifier)
    assert learned.window.panel("memberships").isVisible()
    press(learned, Key.Key_PageUp, Held.ControlModifier)
    assert learned.window.panel("table").isVisible()


def test_a_list_that_the_keyboard_reaches_is_outlined(learned):
    ring, columns = learned.window.keyboard.ring, learned.go_to("data").columns
    learned.window.workspace.tabs.tabBar().setFocus()
    assert not ring.isVisible()
    press(learned, Key.Key_F6)
    assert ring.isVisible() and ring.height() < 40
    press(learned, Key.Key_Tab)
    assert columns.hasFocus() and ring.isVisible() and ring.width() == columns.width() + 4


def test_ctrl_e_exports_while_a_rule_is_selected(learned):
    table = learned.go_to("rules").table
    table.setFocus()
    learned.document.focus.select_rules((0,))
    learned.settle()
    press(learned, Key.Key_E, Held.ControlModifier)
    assert learned.commands.export_dialog.isVisible()
    learned.commands.export_dialog.reject()


@pytest.mark.parametrize("language", ["en", "vi"])
def test_no_shortcut_and_no_mnemonic_of_a_menu_is_used_twice(user, language, request):
    request.addfinalizer(lambda: use_language("en"))
    user.quit()
    use_language(language)
    user.launch()
    user.press(user.commands.fan_example)
    user.go_to("rules")
    keys = Counter(
        key.toString() for action in user.window.findChildren(QAction) for key in action.shortcuts()
    )
    assert {"Ctrl+D", "F6"} <= set(keys) and [key for key in keys if key and keys[key] > 1] == []
    for menu in (user.window.menuBar(), *user.window.findChildren(QMenu)):
        texts = [action.text().replace("&&", "").lower() for action in menu.actions()]
        letters = [letter for text in texts for letter in re.findall("&(.)", text)]
        assert len(letters) == len(set(letters)), texts


def test_no_form_is_cut_off_in_a_wide_font(user, plants, request):
    usual, wide = QApplication.font(), QFont(QApplication.font())
    request.addfinalizer(lambda: QApplication.setFont(usual))
    wide.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 125)
    user.quit()
    QApplication.setFont(wide)
    user.launch()
    user.open(plants)
    user.learn(method=Method.FCM_GA)
    for name in ("memberships", "fcm", "ga", "learn", "checks"):
        areas = user.go_to(name).findChildren(QScrollArea)
        user.settle()
        assert areas and not any(area.horizontalScrollBar().maximum() for area in areas), name


def test_the_target_has_no_tick_box(learned):
    listed = learned.go_to("data").columns.model()
    lines = [listed.index(row, 0) for row in range(listed.rowCount())]
    without = [line.data() for line in lines if line.data(Qt.ItemDataRole.CheckStateRole) is None]
    assert without == [learned.document.project.roles.target]


def test_the_keep_dialog_has_room_for_its_title(learned):
    room = []

    def measure():
        dialog = QApplication.activeModalWidget()
        room.append(dialog.width() - dialog.fontMetrics().horizontalAdvance(dialog.windowTitle()))
        dialog.reject()

    QTimer.singleShot(0, measure)
    learned.press(learned.commands.keep)
    assert room[0] > 160 and not learned.document.project.kept  # the frame's icon and buttons take some


def test_convergence_says_whose_search_it_shows(learned):
    assert not learned.go_to("convergence").caption.isVisible()
    learned.learn(method=Method.AUTO, max_rules=3)
    caption, run = learned.go_to("convergence").caption, learned.document.model.run
    assert caption.isVisible() and "search of FCM + GA" in caption.text()
    assert ("come from another" in caption.text()) == (run.method is not Method.FCM_GA)


def test_editing_a_formula_starts_at_its_number(user, plants):
    user.open(plants)
    user.learn(method=Method.COMPACT)
    rules = user.go_to("rules")
    user.document.focus.select_rules((0,))
    user.press(rules.commands.edit)
    dialog = rules.commands.dialog
    (box,) = dialog.boxes.values()
    user.qtbot.waitUntil(box.hasFocus)
    assert float(box.selectedText()) and len(box.text()) > len(box.selectedText()) + 5
    dialog.reject()


def test_tab_finishes_one_panel_before_it_enters_the_next(user):
    user.press(user.commands.fan_example)
    for name in ("try", "rules", "memberships"):
        user.go_to(name)
    dock, first = user.window.docks["rules"], user.window.workspace.tabs.tabBar()
    first.setFocus()
    visited = []
    while not visited or (visited[-1] is not first and len(visited) < 80):
        press(user, Key.Key_Tab)
        visited.append(QApplication.focusWidget())
    inside = [at for at, stop in enumerate(visited) if dock.isAncestorOf(stop)]
    assert visited[-1] is first and inside == list(range(inside[0], inside[-1] + 1))
    assert visited[0] is user.window.panel("memberships").variables
    assert user.window.panel("rules").grid.panel.cells in visited


def test_the_grid_takes_an_answer_as_soon_as_tab_reaches_it(user):
    user.press(user.commands.design)
    cells = user.go_to("rules").grid.panel.cells
    cells.setFocus(Qt.FocusReason.TabFocusReason)
    press(user, Key.Key_2)
    assert len(user.document.system.rules) == 1


def test_a_new_axis_title_is_centred(configured, qtbot, request):
    plot = Plot("Trial")
    request.addfinalizer(plot.deleteLater)
    plot.resize(500, 300)
    plot.show()
    for title in ("x", "Size of the lot as surveyed (square feet)"):
        plot.begin(title, "y")
        qtbot.wait(20)
    axis = plot.getAxis("bottom")
    middle = axis.label.x() + axis.label.boundingRect().width() / 2
    assert middle == pytest.approx(axis.size().width() / 2, abs=3)
