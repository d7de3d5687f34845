"""The main window: docks around the workspace."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from fuzzyloom_gui.actions import Actions
from fuzzyloom_gui.commands import FileCommands, recent_files
from fuzzyloom_gui.docks.data import DataDock
from fuzzyloom_gui.docks.fcm import FcmDock
from fuzzyloom_gui.docks.ga import GaDock
from fuzzyloom_gui.docks.learn import LearnDock
from fuzzyloom_gui.docks.rules.dock import RulesDock
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.status import StatusBar
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.panel import Lazy
from fuzzyloom_gui.workspace import Workspace
from fuzzyloom_resources import ICON

_GEOMETRY, _LAYOUT = "window/geometry", "window/layout"
_LAYOUT_VERSION = 1
Area = Qt.DockWidgetArea


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowIcon(QIcon(str(ICON)))
        self.setAcceptDrops(True)
        document = self.document = Document(self)
        self.files = FileCommands(self, document)
        commands = self.commands = Actions(self, document, self.files)
        self.workspace = Workspace(document, commands)
        self.setCentralWidget(self.workspace)
        self.status = StatusBar(document)
        self.setStatusBar(self.status)
        self.docks: dict[str, QDockWidget] = {}
        self._panels: dict[str, Lazy] = {}
        self._add_dock("data", tr("Data"), lambda: DataDock(document))
        self._add_dock("learn", tr("Learn"), lambda: LearnDock(document, commands.learn, commands.stop))
        self._add_dock("fcm", tr("FCM"), lambda: FcmDock(document))
        self._add_dock("ga", tr("GA"), lambda: GaDock(document))
        self._add_dock("rules", tr("Rules"), lambda: RulesDock(document))
        self.reset_layout = QAction(tr("&Reset Layout"), self)
        self.reset_layout.triggered.connect(self._default_layout)
        commands.install([*(dock.toggleViewAction() for dock in self.docks.values()), self.reset_layout])
        self._docks_shown = self._may_close = False
        self._follow_project()
        document.opened.connect(self._follow_project)
        document.state_changed.connect(self._show_title)
        self.files.finished.connect(self.status.announce)
        self.files.recent_changed.connect(self._show_recent)
        self.workspace.welcome.chosen.connect(self.files.open_path)
        self._show_recent()
        self._show_title()
        self.resize(self.screen().availableSize().boundedTo(QSize(1366, 820)))
        if isinstance(geometry := QSettings().value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)

    def panel(self, name: str) -> QWidget:
        return self._panels[name].panel if name in self._panels else self.workspace.panel(name)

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
        if self._may_close:
            self.document.close()
            QSettings().setValue(_GEOMETRY, self.saveGeometry())
            self._remember_layout()

    def _close_for_good(self) -> None:
        self._may_close = True
        self.close()  # does nothing inside closeEvent, and closes the window after a save

    def _add_dock(self, name: str, title: str, build: Callable[[], QWidget]) -> None:
        dock = self.docks[name] = QDockWidget(title, self)
        dock.setObjectName(name)
        self._panels[name] = Lazy(build)
        dock.setWidget(self._panels[name])
        dock.hide()

    def _follow_project(self) -> None:
        """The welcome page has the window to itself."""
        is_open = self.document.is_open
        if is_open and not self._docks_shown:
            self._default_layout()
            if isinstance(layout := QSettings().value(_LAYOUT), QByteArray):
                self.restoreState(layout, _LAYOUT_VERSION)
        elif not is_open:
            self._remember_layout()
            for dock in self.docks.values():
                dock.hide()
        self._docks_shown = is_open
        for action in (self.reset_layout, *(dock.toggleViewAction() for dock in self.docks.values())):
            action.setEnabled(is_open)

    def _remember_layout(self) -> None:
        if self._docks_shown:
            QSettings().setValue(_LAYOUT, self.saveState(_LAYOUT_VERSION))

    def _default_layout(self) -> None:
        docks = self.docks
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        for dock in docks.values():
            self.removeDockWidget(dock)
            dock.setFloating(False)
        groups = (
            (Area.LeftDockWidgetArea, ["data"]),
            (Area.LeftDockWidgetArea, ["learn", "fcm", "ga"]),
            (Area.BottomDockWidgetArea, ["rules"]),
        )
        for area, (first, *others) in groups:
            self.addDockWidget(area, docks[first])
            for name in others:
                self.tabifyDockWidget(docks[first], docks[name])
        for dock in docks.values():
            dock.show()
        for _, names in groups:
            docks[names[0]].raise_()
        height = self.height()
        self.resizeDocks(
            [docks["data"]], [self.fontMetrics().averageCharWidth() * 46], Qt.Orientation.Horizontal
        )
        heights = [height * 44 // 100, height * 44 // 100, height * 36 // 100]
        self.resizeDocks([docks["data"], docks["learn"], docks["rules"]], heights, Qt.Orientation.Vertical)

    def _show_title(self) -> None:
        name = self.document.name.replace("[*]", "[*][*]")  # Qt's mark for unsaved changes
        self.setWindowTitle(f"{name}[*] – Fuzzyloom" if self.document.is_open else "Fuzzyloom[*]")
        self.setWindowModified(self.document.unsaved)

    def _show_recent(self) -> None:
        self.workspace.welcome.show_recent(recent_files())


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
