"""Mouse gestures in the workbench, for the `user` fixture."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from fuzzyloom.model.sentences import Sentences
from fuzzyloom_gui.docks.rules.dock import TEXT

LEFT = Qt.MouseButton.LeftButton


def sentences(user):
    system = user.document.system
    return [Sentences(system).rule(rule) for rule in system.rules]


def findings(user, kind):
    return [finding for finding in user.document.review.report.findings if finding.kind == kind]


def drag(user, widget, start, *path):
    user.qtbot.mousePress(widget, LEFT, pos=start)
    for point in path:
        user.qtbot.mouseMove(widget, point)
        user.settle()
    user.qtbot.mouseRelease(widget, LEFT, pos=path[-1])
    user.settle()


def drag_peak(user, plot, *values):
    drag(user, plot.viewport(), *(plot.pixel_of(x, 1).toPoint() for x in values))


def push(user, parent, text):
    """Click the first button with this text."""
    user.click(next(b for b in parent.findChildren(QPushButton) if b.text() == text and b.isVisible()))
    user.settle()


def choose(user, field, text):
    field.setFocus()
    user.qtbot.keyClicks(field, text)
    user.settle()


def choose_variable(user, name):
    tab = user.go_to("memberships")
    (item,) = tab.variables.findItems(name, Qt.MatchFlag.MatchExactly)
    user.click(tab.variables.viewport(), tab.variables.visualItemRect(item).center())
    user.settle()
    return tab


def show_rules_as(user, mode):
    dock = user.go_to("rules")
    user.click(dock.mode, dock.mode.tabRect(mode).center())
    user.settle()
    return dock


def cell_centre(view, row, column):
    return view.visualRect(view.model().index(row, column)).center()


def click_chip(user, table, row, chip):
    """Click one of the coloured words of a sentence."""
    index = table.model().index(row, 1)
    placed = table.painter.placed(index, table.visualRect(index), table.fontMetrics())
    user.click(table.viewport(), [found for found in placed if found.part][chip].box.center())
    user.settle()


def shortcut(user, widget, key):
    """Ctrl and a key. A menu that has closed may have taken the focus with it."""
    user.window.activateWindow()
    widget.setFocus()
    user.qtbot.waitUntil(lambda: QApplication.focusWidget() is widget)
    user.qtbot.keyClick(widget, key, Qt.KeyboardModifier.ControlModifier)
    user.settle()


def type_rules(user, text):
    editor = show_rules_as(user, TEXT).text.panel
    shortcut(user, editor.editor, Qt.Key.Key_End)
    user.qtbot.keyClick(editor.editor, Qt.Key.Key_Return)
    user.qtbot.keyClicks(editor.editor, text)
    user.settle()
    editor.editor.completer.popup().hide()
    return editor
