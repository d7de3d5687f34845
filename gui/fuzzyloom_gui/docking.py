"""Where the docks stand, which of them apply, and how their layout is remembered."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, QSettings, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from fuzzyloom.learning.settings import SUPPORT_VECTOR_METHODS
from fuzzyloom_gui.document import Document
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.dock import Dock
from fuzzyloom_gui.widgets.panel import Docked

Area = Qt.DockWidgetArea
_LAYOUT, _LAYOUT_VERSION = "window/layout", 3
_ABOUT_THE_MODEL = ("rules", "checks", "logic")
_GROUPS = (
    (Area.LeftDockWidgetArea, ("data",)),
    (Area.LeftDockWidgetArea, ("learn", "knowledge", "fcm", "ga", "svm")),
    (Area.BottomDockWidgetArea, _ABOUT_THE_MODEL),
)


class Docking(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.docks: dict[str, Dock] = {}
        self.panels: dict[str, Docked] = {}
        self._mode: str | None = None
        self._waiting: set[str] = set()  # hidden until they apply, as against closed by the user
        self.reset = QAction(tr("&Reset Layout"), self)
        self.reset.triggered.connect(self._reset)
        document.opened.connect(self.follow_project)
        for signal in (document.settings_changed, document.roles_changed, document.model_changed):
            signal.connect(self._show_what_applies)

    def add(self, name: str, title: str, build: Callable[[], QWidget]) -> None:
        dock = self.docks[name] = Dock(name, title, self._window)
        self.panels[name] = Docked(build, dock, self._document.chores)
        dock.setWidget(self.panels[name])
        for signal in (dock.visibilityChanged, dock.topLevelChanged, dock.dockLocationChanged):
            signal.connect(lambda: self._document.chores.add(self._show_names))
        dock.toggleViewAction().triggered.connect(lambda: _raise_if_shown(dock))

    def bring_forward(self, name: str) -> None:
        if self._applies(name):
            self.docks[name].show()
            self.docks[name].raise_()

    def follow_project(self) -> None:
        """Work with a table and work without one each have a layout. The welcome page has no docks."""
        mode = None if not self._document.is_open else "table" if self._document.table else "design"
        if mode != self._mode:
            self.remember()
            self._mode = mode
            self._arrange()
            if mode and isinstance(layout := QSettings().value(f"{_LAYOUT}/{mode}"), QByteArray):
                self._window.restoreState(layout, _LAYOUT_VERSION)
                closed = QSettings().value(f"{_LAYOUT}/{mode}-closed", "", str)
                hidden = {name for name, dock in self.docks.items() if dock.isHidden()}
                self._waiting = hidden - set(str(closed).split())
        self.reset.setEnabled(bool(mode))
        self._show_what_applies()

    def remember(self) -> None:
        if self._mode:
            closed = (name for name, d in self.docks.items() if d.isHidden() and name not in self._waiting)
            QSettings().setValue(f"{_LAYOUT}/{self._mode}", self._window.saveState(_LAYOUT_VERSION))
            QSettings().setValue(f"{_LAYOUT}/{self._mode}-closed", " ".join(closed))

    def _applies(self, name: str) -> bool:
        if name in _ABOUT_THE_MODEL:
            return bool(self._document.model)
        if name == "svm" and self._document.project.settings.method not in SUPPORT_VECTOR_METHODS:
            return False
        if name == "knowledge" and self._document.forecasting.is_the_only_job:
            return False
        return self._mode == "table"

    def _show_what_applies(self) -> None:
        rules_waited = "rules" in self._waiting
        for name, dock in self.docks.items():
            applies = self._applies(name)
            dock.toggleViewAction().setEnabled(applies)
            if applies and name in self._waiting:
                self._waiting.remove(name)
                dock.show()
            elif not applies and not dock.isHidden():
                self._waiting.add(name)
                dock.hide()
        if rules_waited and "rules" not in self._waiting:
            self.docks["rules"].raise_()

    def _reset(self) -> None:
        self._arrange()
        self._show_what_applies()

    def _arrange(self) -> None:
        window, docks = self._window, self.docks
        window.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        window.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        for dock in docks.values():
            window.removeDockWidget(dock)
            dock.setFloating(False)
        for area, (first, *others) in _GROUPS:
            window.addDockWidget(area, docks[first])
            for name in others:
                window.tabifyDockWidget(docks[first], docks[name])
        self._waiting = {name for name in docks if not self._applies(name)}
        for name, dock in docks.items():
            dock.setVisible(name not in self._waiting)
        for _, names in _GROUPS:
            docks[names[0]].raise_()
        width = max(window.fontMetrics().averageCharWidth() * 46, 316)  # room for five tabs
        window.resizeDocks([docks["data"]], [width], Qt.Orientation.Horizontal)
        self._set_heights(data=44, learn=44, rules=38)

    def _set_heights(self, **percentages: int) -> None:
        heights = [self._window.height() * share // 100 for share in percentages.values()]
        self._window.resizeDocks([self.docks[name] for name in percentages], heights, Qt.Orientation.Vertical)

    def _show_names(self) -> None:
        for dock in self.docks.values():
            dock.show_name_once()


def _raise_if_shown(dock: Dock) -> None:
    if not dock.isHidden():
        dock.raise_()
