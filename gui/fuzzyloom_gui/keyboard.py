"""Getting about without a mouse: from tab to tab, from panel to panel, and seeing where one is."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QMainWindow, QScrollArea, QWidget

from fuzzyloom_gui.docking import Docking
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.workspace import Workspace

_BY_KEYBOARD = Qt.WidgetAttribute.WA_KeyboardFocusChange  # Qt sets it on a window at the first Tab


class Keyboard(QObject):
    def __init__(self, window: QMainWindow, workspace: Workspace, docking: Docking) -> None:
        super().__init__(window)
        self._window, self._workspace, self._docking = window, workspace, docking
        self.ring = _Ring(window)
        self.actions: list[QAction] = []
        for text, keys, slot in (
            (tr("&Next Tab"), ("Ctrl+Tab", "Ctrl+PgDown"), partial(self._turn_tab, 1)),
            (tr("&Previous Tab"), ("Ctrl+Shift+Tab", "Ctrl+PgUp"), partial(self._turn_tab, -1)),
            (tr("N&ext Panel"), ("F6",), partial(self._turn_panel, 1)),
            (tr("Pre&vious Panel"), ("Shift+F6",), partial(self._turn_panel, -1)),
        ):
            action = QAction(text, self)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(lambda _=False, slot=slot: slot())
            self.actions.append(action)

    def _turn_tab(self, step: int) -> None:
        tabs = self._workspace.tabs
        shown = [at for at in range(tabs.count()) if tabs.isTabVisible(at)]
        if tabs.isVisible() and tabs.currentIndex() in shown:
            tabs.setCurrentIndex(shown[(shown.index(tabs.currentIndex()) + step) % len(shown)])
            self._focus(tabs.tabBar())

    def _turn_panel(self, step: int) -> None:
        """The centre and every open dock take turns, also those behind another's tab."""
        docks, focused = self._docking.docks, QApplication.focusWidget()
        names = ["", *(name for name, dock in docks.items() if not dock.isHidden())]
        here = next((name for name in names[1:] if focused and docks[name].isAncestorOf(focused)), "")
        if name := names[(names.index(here) + step) % len(names)]:
            self._docking.bring_forward(name)
            self._docking.panels[name].present_now()
            self._focus(_first_control(docks[name]))
        else:
            tabs = self._workspace.tabs
            self._focus(tabs.tabBar() if tabs.isVisible() else _first_control(self._workspace))

    def _focus(self, widget: QWidget) -> None:
        widget.window().setAttribute(_BY_KEYBOARD)
        widget.activateWindow()
        widget.setFocus(Qt.FocusReason.TabFocusReason)


def _first_control(panel: QWidget) -> QWidget:
    stops = []
    widget = panel.nextInFocusChain()
    while widget and widget is not panel:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if takes_tab and panel.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled():
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return min(stops, key=lambda stop: isinstance(stop, QScrollArea), default=panel)


class _Ring(QWidget):
    """An outline for the tables, lists and plots, which Qt draws alike with the focus and without."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        self.hide()
        window = self.window()
        if (
            isinstance(new, QAbstractScrollArea)
            and new.window() is window
            and window.testAttribute(_BY_KEYBOARD)
        ):
            new.installEventFilter(self)
            self._surround(new)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and isinstance(watched, QWidget):
            self._surround(watched)
        return False

    def _surround(self, widget: QWidget) -> None:
        seen = widget.visibleRegion().boundingRect()  # a scrolling form may show only a part of it
        self.setGeometry(QRect(widget.mapTo(self.window(), QPoint()) + seen.topLeft(), seen.size()))
        self.setMask(QRegion(self.rect()).subtracted(QRegion(self.rect().adjusted(2, 2, -2, -2))))
        self.raise_()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().highlight())
