"""The main window: docks around the workspace."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QWidget

from fuzzyloom_gui.actions import Actions
from fuzzyloom_gui.commands import FileCommands, recent_files
from fuzzyloom_gui.docking import Docking
from fuzzyloom_gui.docks.checks import ChecksDock
from fuzzyloom_gui.docks.data import DataDock
from fuzzyloom_gui.docks.fcm import FcmDock
from fuzzyloom_gui.docks.ga import GaDock
from fuzzyloom_gui.docks.knowledge.dock import KnowledgeDock
from fuzzyloom_gui.docks.learn import LearnDock
from fuzzyloom_gui.docks.logic import LogicDock
from fuzzyloom_gui.docks.rules.dock import RulesDock
from fuzzyloom_gui.docks.svm import SvmDock
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.keyboard import Keyboard
from fuzzyloom_gui.recovery import Recovery
from fuzzyloom_gui.status import StatusBar
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.workspace import Workspace
from fuzzyloom_resources import ICON

_GEOMETRY = "window/geometry"
_FRAME_HEIGHT = 60


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowIcon(QIcon(str(ICON)))
        self.setAcceptDrops(True)
        document = self.document = Document(self)
        self.files = FileCommands(self, document)
        self.recovery = Recovery(self, document)
        commands = self.commands = Actions(self, document, self.files)
        self.workspace = Workspace(document, commands)
        self.setCentralWidget(self.workspace)
        self.status = StatusBar(document)
        self.setStatusBar(self.status)
        self._docking = Docking(self, document)
        self.docks, add_dock = self._docking.docks, self._docking.add
        add_dock("data", tr("Data"), lambda: DataDock(document))
        add_dock("learn", tr("Learn"), lambda: LearnDock(document, commands.learn, commands.stop))
        add_dock("knowledge", tr("What I know"), lambda: KnowledgeDock(document))
        add_dock("fcm", tr("FCM"), lambda: FcmDock(document))
        add_dock("ga", tr("GA"), lambda: GaDock(document))
        add_dock("svm", tr("SVM"), lambda: SvmDock(document))
        add_dock("rules", tr("Rules"), lambda: RulesDock(document))
        add_dock("checks", tr("Checks"), lambda: ChecksDock(document))
        add_dock("logic", tr("Logic"), lambda: LogicDock(document))
        self.reset_layout = self._docking.reset
        self.keyboard = Keyboard(self, self.workspace, self._docking)
        toggles = [dock.toggleViewAction() for dock in self.docks.values()]
        commands.install([toggles, [self.reset_layout], self.keyboard.actions])
        self._may_close = False
        self._last_fault = ""
        self._docking.follow_project()
        document.state_changed.connect(self._show_title)
        document.wanted.connect(self._bring_forward)
        document.review.report_changed.connect(self._count_findings)
        self.files.finished.connect(self.status.announce)
        self.files.recent_changed.connect(self._show_recent)
        self.workspace.welcome.chosen.connect(self.files.open_path)
        self._show_recent()
        self._show_title()
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 820)))
        if isinstance(geometry := QSettings().value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)
        elif self.screen().availableSize().height() < self.height() + _FRAME_HEIGHT:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def panel(self, name: str) -> QWidget:
        return self._docking.panels[name].panel if name in self.docks else self.workspace.panel(name)

    def start(self, file: Path | None) -> None:
        if not self.recovery.offer() and file:
            self.files.open_path(file)

    def report_fault(self, _: object, error: BaseException, __: object) -> None:
        """An exception hook. A banner cannot pile up, as dialogs would if a repaint kept failing."""
        from fuzzyloom.faults import record

        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif repr(error) != self._last_fault or not self.workspace.banner.isVisible():
            self._last_fault = repr(error)
            self.document.warned.emit(say(record(error)) + " " + tr("Your work is as it was."))
            self.recovery.save_now()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.keyboard.step(forward) or super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.files.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.files.when_safe(self._close_for_good)
        event.setAccepted(self._may_close)
        if self._may_close and self.isVisible():
            self.recovery.close()
            self.document.close()
            QSettings().setValue(_GEOMETRY, self.saveGeometry())
            self._docking.remember()

    def _close_for_good(self) -> None:
        self._may_close = True
        self.close()  # does nothing inside closeEvent, and closes the window after a save

    def _bring_forward(self, name: str) -> None:
        if name in self.docks:
            self._docking.bring_forward(name)
        else:
            self.workspace.go_to(name)

    def _count_findings(self) -> None:
        report = self.document.review.report
        count = len(report.findings) if report else 0
        self.docks["checks"].setWindowTitle(
            tr("Checks ({count})").format(count=count) if count else tr("Checks")
        )

    def _show_title(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")  # Qt's mark for unsaved changes
        self.setWindowTitle(f"{name}[*] – Fuzzyloom" if self.document.is_open else "Fuzzyloom[*]")
        self.setWindowModified(self.document.unsaved)

    def _show_recent(self) -> None:
        self.workspace.welcome.show_recent(recent_files())


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
