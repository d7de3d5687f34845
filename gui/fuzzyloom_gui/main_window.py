"""The main window: docks around the workspace."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from fuzzyloom.learning.settings import SUPPORT_VECTOR_METHODS
from fuzzyloom_gui.actions import Actions
from fuzzyloom_gui.commands import FileCommands, recent_files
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
from fuzzyloom_gui.recovery import Recovery
from fuzzyloom_gui.status import StatusBar
from fuzzyloom_gui.text import say, tr
from fuzzyloom_gui.widgets.panel import Docked
from fuzzyloom_gui.workspace import Workspace
from fuzzyloom_resources import ICON

_GEOMETRY, _LAYOUT = "window/geometry", "window/layout"
_LAYOUT_VERSION = 2
_FRAME_HEIGHT = 60
Area = Qt.DockWidgetArea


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
        self.docks: dict[str, QDockWidget] = {}
        self._panels: dict[str, Docked] = {}
        self._add_dock("data", tr("Data"), lambda: DataDock(document))
        self._add_dock("learn", tr("Learn"), lambda: LearnDock(document, commands.learn, commands.stop))
        self._add_dock("knowledge", tr("What I know"), lambda: KnowledgeDock(document))
        self._add_dock("fcm", tr("FCM"), lambda: FcmDock(document))
        self._add_dock("ga", tr("GA"), lambda: GaDock(document))
        self._add_dock("svm", tr("SVM"), lambda: SvmDock(document))
        self._add_dock("rules", tr("Rules"), lambda: RulesDock(document))
        self._add_dock("checks", tr("Checks"), lambda: ChecksDock(document))
        self._add_dock("logic", tr("Logic"), lambda: LogicDock(document))
        self.reset_layout = QAction(tr("&Reset Layout"), self)
        self.reset_layout.triggered.connect(self._default_layout)
        commands.install([*(dock.toggleViewAction() for dock in self.docks.values()), self.reset_layout])
        self._may_close = False
        self._last_fault = ""
        self._mode: str | None = None
        self._follow_project()
        document.opened.connect(self._follow_project)
        document.settings_changed.connect(self._follow_method)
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
        return self._panels[name].panel if name in self._panels else self.workspace.panel(name)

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
            self._remember_layout()

    def _close_for_good(self) -> None:
        self._may_close = True
        self.close()  # does nothing inside closeEvent, and closes the window after a save

    def _add_dock(self, name: str, title: str, build: Callable[[], QWidget]) -> None:
        dock = self.docks[name] = QDockWidget(title, self)
        dock.setObjectName(name)
        self._panels[name] = Docked(build, dock, self.document.chores)
        dock.setWidget(self._panels[name])
        dock.hide()
        dock.dockLocationChanged.connect(partial(_turn_title, dock))

    def _follow_project(self) -> None:
        """Work with a table and work without one each have a layout. The welcome page has no docks."""
        mode = None if not self.document.is_open else "table" if self.document.table else "design"
        if mode != self._mode:
            self._remember_layout()
            self._mode = mode
            self._default_layout()
            if mode and isinstance(layout := QSettings().value(f"{_LAYOUT}/{mode}"), QByteArray):
                self.restoreState(layout, _LAYOUT_VERSION)
        self.reset_layout.setEnabled(bool(mode))
        for name, dock in self.docks.items():
            dock.toggleViewAction().setEnabled(self._applies(name))
        self.docks["svm"].setVisible(self._applies("svm"))  # whatever method the saved layout was left with

    def _follow_method(self) -> None:
        dock, applies = self.docks["svm"], self._applies("svm")
        if dock.toggleViewAction().isEnabled() != applies:
            dock.toggleViewAction().setEnabled(applies)
            dock.setVisible(applies)

    def _applies(self, dock: str) -> bool:
        if dock == "svm" and self.document.project.settings.method not in SUPPORT_VECTOR_METHODS:
            return False
        return self._mode == "table" or (self._mode == "design" and dock in ("rules", "checks", "logic"))

    def _remember_layout(self) -> None:
        if self._mode:
            QSettings().setValue(f"{_LAYOUT}/{self._mode}", self.saveState(_LAYOUT_VERSION))

    def _bring_forward(self, name: str) -> None:
        if name in self.docks:
            self.docks[name].show()
            self.docks[name].raise_()
        else:
            self.workspace.go_to(name)

    def _count_findings(self) -> None:
        report = self.document.review.report
        count = len(report.findings) if report else 0
        self.docks["checks"].setWindowTitle(
            tr("Checks ({count})").format(count=count) if count else tr("Checks")
        )

    def _default_layout(self) -> None:
        docks = self.docks
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        for dock in docks.values():
            self.removeDockWidget(dock)
            dock.setFloating(False)
        groups = (
            (Area.LeftDockWidgetArea, ["data"]),
            (Area.LeftDockWidgetArea, ["learn", "knowledge", "fcm", "ga", "svm"]),
            (Area.BottomDockWidgetArea, ["rules", "checks", "logic"]),
        )
        for area, (first, *others) in groups:
            self.addDockWidget(area, docks[first])
            for name in others:
                self.tabifyDockWidget(docks[first], docks[name])
        for name, dock in docks.items():
            dock.setVisible(self._applies(name))
        for _, names in groups:
            docks[names[0]].raise_()
        height = self.height()
        self.resizeDocks(
            [docks["data"]], [self.fontMetrics().averageCharWidth() * 46], Qt.Orientation.Horizontal
        )
        heights = [height * 44 // 100, height * 44 // 100, height * 38 // 100]
        self.resizeDocks([docks["data"], docks["learn"], docks["rules"]], heights, Qt.Orientation.Vertical)

    def _show_title(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")  # Qt's mark for unsaved changes
        self.setWindowTitle(f"{name}[*] – Fuzzyloom" if self.document.is_open else "Fuzzyloom[*]")
        self.setWindowModified(self.document.unsaved)

    def _show_recent(self) -> None:
        self.workspace.welcome.show_recent(recent_files())


def _turn_title(dock: QDockWidget, area: Area) -> None:
    """Along the bottom, height is scarce and width is not."""
    features, sideways = dock.features(), QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar
    dock.setFeatures(features | sideways if area == Area.BottomDockWidgetArea else features & ~sideways)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
