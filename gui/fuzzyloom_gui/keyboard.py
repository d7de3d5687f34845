"""Getting about without a mouse: from tab to tab, from panel to panel, and seeing where one is."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QScrollArea, QWidget

from fuzzyloom_gui.docking import Docking
from fuzzyloom_gui.text import tr
from fuzzyloom_gui.widgets.panel import Lazy
from fuzzyloom_gui.workspace import Workspace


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

    def step(self, forward: bool) -> bool:
        """Move as Tab does. False leaves it to Qt, when the focus is on no control."""
        focused = self._window.focusWidget()
        if focused and not (focused.isVisible() and focused.isEnabled()):
            return False  # no key was pressed: Qt is moving the focus off a control that has gone
        self.ring.wanted, stops = True, tab_stops(self._window)
        if focused is None or focused not in stops:
            return False
        self._focus(stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)])
        return True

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
        self.ring.wanted = True
        widget.activateWindow()
        widget.setFocus(Qt.FocusReason.TabFocusReason)


def tab_stops(window: QWidget) -> list[QWidget]:
    """Qt's own order, except that a panel built late stands where it is shown, and not at the end."""
    chain, widget = [window], window.nextInFocusChain()
    while widget and widget is not window:
        chain.append(widget)
        widget = widget.nextInFocusChain()
    places = {widget: place for place, widget in enumerate(chain)}

    def place(stop: QWidget) -> list[int]:
        return [places[found] for found in _with_ancestors(stop) if found is stop or isinstance(found, Lazy)][
            ::-1
        ]

    return sorted((found for found in chain if found.window() is window and _is_stop(found)), key=place)


def _is_stop(widget: QWidget) -> bool:
    if isinstance(widget, QScrollArea) and not widget.verticalScrollBar().maximum():
        return False
    takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    return bool(takes_tab) and widget.isVisible() and widget.isEnabled()


def _first_control(panel: QWidget) -> QWidget:
    stops = (stop for stop in tab_stops(panel.window()) if panel.isAncestorOf(stop))
    return min(stops, key=lambda stop: isinstance(stop, QScrollArea), default=panel)


def _with_ancestors(widget: QWidget | None) -> Iterator[QWidget]:
    while widget and not widget.isWindow():
        yield widget
        widget = widget.parentWidget()


class _Ring(QWidget):
    """Outlines whatever the keyboard has reached. Qt marks it faintly, and a table or a plot not at all."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.wanted = False  # from a move by keyboard until one by mouse
        self.hide()
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        for widget in _with_ancestors(old):
            widget.removeEventFilter(self)
        self.hide()
        self.wanted = self.wanted and not QApplication.mouseButtons()
        if new and self.wanted and new.window() is self.window() and not isinstance(new, QMenuBar):
            for widget in _with_ancestors(new):
                widget.installEventFilter(self)
            self._surround()
            self.raise_()
            self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._surround()
        return False

    def _surround(self) -> None:
        if not (widget := self.window().focusWidget()):
            return
        seen = widget.visibleRegion().boundingRect()  # a scrolling form may show only a part of it
        area = seen.translated(widget.mapTo(self.window(), QPoint()))
        self.setGeometry(area.adjusted(-2, -2, 2, 2) if seen.isValid() else QRect())
        self.setMask(QRegion(self.rect()).subtracted(QRegion(self.rect().adjusted(2, 2, -2, -2))))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().highlight())
