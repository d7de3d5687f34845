import gc
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QToolBar

from fuzzyloom.learning.settings import GaSettings, Method
from fuzzyloom_gui.app import configure
from fuzzyloom_gui.main_window import MainWindow


class User:
    """Works the real window with the mouse and keyboard. Only the system's file dialogs are stood in for."""

    def __init__(self, qtbot, monkeypatch):
        self.qtbot = qtbot
        self.file = None
        self.answers, self.questions = [], []
        for name in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, name, lambda *_: (str(self.file or ""), ""))
        self._watch = QTimer(interval=5)
        self._watch.timeout.connect(self._answer)
        self._watch.start()
        self.launch()

    def stop_answering(self):
        self._watch.stop()

    def start_answering(self):
        self._watch.start()

    def launch(self):
        self.window = MainWindow()
        self.document, self.commands = self.window.document, self.window.commands
        self.document.cores = 1  # worker processes would each import scikit-learn again
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 768)
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    def quit(self):
        self.answers = ["Don't Save"]
        self.window.close()
        self.qtbot.waitUntil(lambda: not self.document.busy)
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.answers = []

    def _answer(self):
        box = QApplication.activeModalWidget()
        if isinstance(box, QMessageBox):
            self.questions.append(box.text())
            wanted = self.answers.pop(0) if self.answers else "Cancel"
            next(button for button in box.buttons() if wanted in button.text()).click()

    def settle(self):
        calm = 0
        while calm < 3:  # one result can start more work, and that a redraw
            calm = 0 if self.document.busy else calm + 1
            self.qtbot.waitUntil(lambda: not self.document.busy, timeout=60_000)
            self.qtbot.wait(1)

    def click(self, widget, at=None):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, **({"pos": at} if at else {}))

    def press(self, action, file=None, wait=True):
        assert action.isEnabled(), action.text()
        self.file = file
        button = self.window.findChild(QToolBar).widgetForAction(action)
        self.click(button) if button else action.trigger()
        if wait:
            self.settle()

    def open(self, path: Path):
        self.press(self.commands.open, path)

    def learn(self, **settings):
        quick = GaSettings(population=8, generations=3)
        self.document.set_settings(replace(self.document.project.settings, ga=quick, **settings))
        self.press(self.commands.learn)

    def go_to(self, name):
        if name in self.window.docks:
            self.window.docks[name].raise_()
        else:
            self.window.workspace.go_to(name)
        self.settle()
        panel = self.window.panel(name)
        assert panel.isVisible(), name
        return panel

    def pick(self, menu, *texts):
        for text in texts:
            action = next(action for action in menu.actions() if action.text() == text)
            self.click(menu, menu.actionGeometry(action).center())
            if submenu := action.menu():
                self.qtbot.waitUntil(submenu.isVisible)
                menu = submenu
        self.settle()

    def type(self, field, text, key=Qt.Key.Key_Tab):
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        self.qtbot.keyClick(field, key)
        self.settle()

    @property
    def banner(self):
        banner = self.window.workspace.banner
        return banner.message.text() if banner.isVisible() else ""


@pytest.fixture(scope="session")
def configured(qapp):
    configure(qapp)
    yield
    gc.enable()


@pytest.fixture
def user(configured, qtbot, monkeypatch, tmp_path):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "application data"))
    user = User(qtbot, monkeypatch)
    yield user
    user.quit()
    user.stop_answering()


@pytest.fixture
def learned(user, plants):
    """A user who has learned FCM + GA rules for the plants."""
    user.open(plants)
    user.learn(method=Method.FCM_GA)
    return user


@pytest.fixture
def fan(user):
    user.press(user.commands.fan_example)
    return user
