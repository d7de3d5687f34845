"""A seeded user who presses anything, in any order, without waiting for learning to end."""

import os
import random
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from fuzzyloom.formats.project_file import load_project, save_project
from fuzzyloom.learning.settings import GaSettings

SEEDS = range(*map(int, os.environ.get("FUZZYLOOM_WALKS", "0,3").split(",")))
STEPS = 120
CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
)
KEYS = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Space,
    Qt.Key.Key_Delete,
    Qt.Key.Key_Return,
    Qt.Key.Key_End,
)


class Walker:
    def __init__(self, user, seed, files, folder):
        self.user, self.random, self.files, self.folder = user, random.Random(seed), files, folder

    def open_name(self, *_):
        return str(self.random.choice([*self.files, *sorted(self.folder.iterdir())])), ""

    def save_name(self, _parent, _title, offered, _filters):
        return str(self.folder / f"{self.random.randrange(3)}{Path(offered).suffix}"), ""

    def answer(self):
        """Questions block the walk, so a timer answers them."""
        if isinstance(box := QApplication.activeModalWidget(), QDialog):
            if isinstance(box, QMessageBox):
                self.random.choice(box.buttons()).click()
            elif type(box).__module__.startswith("PySide6"):
                box.accept()

    def step(self):
        window, pick = self.user.window, self.random.choice
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if isinstance(front, QMenu):
            self.trigger(front)
            front.close()
        elif front and (not isinstance(front, QDialog) or self.random.random() < 0.2):
            front.close()
        elif not front and self.random.random() < 0.25:
            self.trigger(window.menuBar())
        else:
            widgets = (front or window).findChildren(QWidget)
            usable = [
                w for w in widgets if not w.visibleRegion().isEmpty() and w.isEnabled() and is_control(w)
            ]
            kind = pick(sorted({type(widget).__name__ for widget in usable}))
            self.use(pick([widget for widget in usable if type(widget).__name__ == kind]))
        QTest.qWait(pick((1, 1, 5, 40)))

    def trigger(self, menu):
        rare = (self.user.commands.quit, self.user.commands.help)
        if actions := [action for action in leaves(menu) if action not in rare]:
            self.random.choice(actions).trigger()

    def use(self, widget):
        pick = self.random.choice
        if isinstance(widget, QComboBox):
            widget.setCurrentIndex(pick(range(widget.count() or 1)))
        elif isinstance(widget, QAbstractButton):
            menu = widget.menu() if hasattr(widget, "menu") else None
            self.trigger(menu) if menu else widget.click()
        elif isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit):
            widget.setFocus()
            widget.selectAll()
            QTest.keyClicks(widget, pick(("0", "3", "-1", "0.5", "12", "is", "<b>&", " ")))
            QTest.keyClick(widget, Qt.Key.Key_Tab)
        else:
            target = widget.viewport() if hasattr(widget, "viewport") else widget
            start, end = (QPoint(pick(range(target.width())), pick(range(target.height()))) for _ in range(2))
            end = start if isinstance(widget, QTabBar) else pick((start, end))
            QTest.mousePress(target, Qt.MouseButton.LeftButton, pos=start)
            QTest.mouseMove(target, end)
            QTest.mouseRelease(target, Qt.MouseButton.LeftButton, pos=end)
            QTest.keyClick(widget, pick(KEYS))


def is_control(widget):
    return isinstance(widget, CONTROLS) or hasattr(widget, "plotItem")


def leaves(menu):
    for action in menu.actions():
        if action.menu():
            yield from leaves(action.menu())
        elif action.isEnabled() and action.isVisible() and not action.isSeparator():
            yield action


@pytest.mark.parametrize("seed", SEEDS)
def test_no_exception_no_thread_left_and_the_project_reopens(user, plants, tmp_path, monkeypatch, seed):
    (folder := tmp_path / "saved").mkdir()
    (junk := tmp_path / "junk.csv").write_bytes(bytes(range(256)))
    walker = Walker(user, seed, [plants, junk], folder)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", walker.open_name)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", walker.save_name)
    user.stop_answering()
    answering = QTimer(interval=5)
    answering.timeout.connect(walker.answer)
    answering.start()
    document, quick = user.document, GaSettings(population=6, generations=2)
    for step in range(STEPS):
        if not document.is_open and not document.busy:
            user.window.files.open_path(plants)
            user.settle()
        if step % 30 == 0 and user.commands.learn.isEnabled():
            document.set_settings(replace(document.project.settings, ga=quick))
            user.commands.learn.trigger()
            if step % 60 == 0:
                user.settle()
        walker.step()
    while front := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        front.close()
    document.foreground.stop()
    user.settle()
    answering.stop()
    user.start_answering()

    assert not any(thread.isRunning() for thread in user.window.findChildren(QThread))
    save_project(document.project, tmp_path / "last.fuzzyloom", document.table)
    assert load_project(tmp_path / "last.fuzzyloom")[0] == document.project
