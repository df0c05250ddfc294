"""The two docks: when each one shows, and where it stays."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from toros_app.controller.session import Session
from toros_app.controller.table import Purpose
from toros_app.text.language import tr
from toros_app.ui.kit import paint
from toros_app.ui.kit.buttons import IconButton
from toros_app.ui.kit.layout import Label, discard, fill_background, holding, row
from toros_app.ui.kit.theme import px, theme
from toros_app.ui.navigation import Navigator, Place
from toros_app.ui.panels.panel import PANEL_WIDTH

_LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
_RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
_LAYOUT_VERSION = 1
_AFTER_PAINT_MS = 25


def keep_inside(window: QWidget, area: QRect) -> None:
    frame = window.frameGeometry()
    x = max(area.left(), min(frame.left(), area.right() - frame.width() + 1))
    y = max(area.top(), min(frame.top(), area.bottom() - frame.height() + 1))
    window.move(x, y)


class Dock(QDockWidget):
    """Its panel is built when it first shows."""

    dismissed = Signal()

    def __init__(self, name: str, title: Callable[[], str], window: QMainWindow) -> None:
        super().__init__(window)
        self.setObjectName(name)
        self.setAllowedAreas(_LEFT | _RIGHT)
        self._title = title
        self._window = window
        self.build: Callable[[], QWidget] = QWidget
        self.hide()

    def prepare(self) -> None:
        if self.widget():
            return
        self.setWindowTitle(self._title())
        fill_background(self, theme.colours.panel)
        bar = row(gap=0, margins=(16, 8, 8, 2))
        bar.addWidget(Label(self._title(), 15, bold=True, wrap=False), 1)
        bar.addWidget(IconButton("float", tr("Float or dock the panel"), self._toggle_floating))
        bar.addWidget(IconButton("close", tr("Close the panel"), self.close))
        self.setTitleBarWidget(holding(bar))
        self.setWidget(self.build())

    def forget(self) -> None:
        for widget in filter(None, (self.widget(), self.titleBarWidget())):
            discard(widget)
        self.setWidget(None)  # type: ignore[arg-type]
        self.setTitleBarWidget(None)  # type: ignore[arg-type]

    def present(self, shown: bool) -> None:
        if shown:
            self.prepare()
        if shown == self.isHidden():
            self.setVisible(shown)
            if shown:
                self._keep_on_screen()
                self.raise_()

    def _toggle_floating(self) -> None:
        self.setFloating(not self.isFloating())
        if self.isFloating():  # Left where it was, it would cover the board that re-centres.
            self.move(self._window.frameGeometry().right(), self.y())
            keep_inside(self, self._window.screen().availableGeometry())

    def _keep_on_screen(self) -> None:
        """The screen that it was left on may be gone."""
        frame = self.frameGeometry()
        title = frame.topLeft() + (frame.topRight() - frame.topLeft()) / 2
        if self.isFloating() and QGuiApplication.screenAt(title) is None:
            screen = self._window.screen().availableGeometry()
            self.resize(self.size().boundedTo(screen.size()))
            keep_inside(self, screen)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.isFloating():
            with paint.painter_on(self) as painter:
                paint.box(painter, QRectF(self.rect()), None, theme.colours.edge, radius=0)

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if self._window.isVisible():
            self.dismissed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Keys stop at the edge of a window, and a floating dock is one.
        self._window.keyPressEvent(event)


class Docks(QObject):
    changed = Signal()

    def __init__(self, window: QMainWindow, session: Session, navigator: Navigator) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._navigator = navigator
        self.notebook = Dock("notebook", lambda: tr("Notebook"), window)
        self.analysis = Dock("analysis", lambda: tr("Move analysis"), window)
        self._analysis_wanted = False
        self._notebook_aside = False
        """The Libreta gives way to the analysis, and is back for the next game."""
        self._notebook_lent = False
        """The guided game opens it without changing the player's choice."""
        self._place()
        self.notebook.dismissed.connect(lambda: self.want_notebook(False))
        self.analysis.dismissed.connect(lambda: self.want_analysis(False))
        navigator.moved.connect(self.arrange)
        session.table.opened.connect(self._follow_game)
        # The last answer is painted first; the analysis follows in an event of its own.
        self._after_paint = QTimer(self, singleShot=True, interval=_AFTER_PAINT_MS)
        self._after_paint.timeout.connect(self._follow_game)
        session.table.ended.connect(self._after_paint.start)
        session.coach.changed.connect(self._follow_coach)

    @property
    def is_settled(self) -> bool:
        return not self._after_paint.isActive()

    @property
    def is_analysis_closed(self) -> bool:
        """By the player: not merely about to open."""
        return self.is_settled and not self._analysis_wanted

    def restore(self) -> None:
        if not self._window.restoreState(self._session.settings.layout("docks"), _LAYOUT_VERSION):
            self._place()
        for dock in (self.notebook, self.analysis):
            dock.hide()
        self._follow_game()

    def save(self) -> None:
        self._session.settings.set_layout("docks", self._window.saveState(_LAYOUT_VERSION))

    def reset(self) -> None:
        self._place()
        self._follow_game()
        self.take_usual_width()

    def take_usual_width(self) -> None:
        width = min(px(PANEL_WIDTH), self._window.width() // 2)
        docks = [dock for dock in (self.notebook, self.analysis) if not dock.isHidden()]
        self._window.resizeDocks(docks, [width] * len(docks), Qt.Orientation.Horizontal)

    def switch_sides(self) -> None:
        on_right = self._window.dockWidgetArea(self.notebook) == _RIGHT
        self._place(_LEFT if on_right else _RIGHT)

    def rebuild(self) -> None:
        self.notebook.forget()
        self.analysis.forget()
        self.arrange()

    def toggle_notebook(self) -> None:
        self.want_notebook(self.notebook.isHidden())
        self._navigator.back_to_game()

    def toggle_analysis(self) -> None:
        self.want_analysis(self.analysis.isHidden())
        self._navigator.back_to_game()

    def want_notebook(self, wanted: bool) -> None:
        self._session.settings.set_flag("notebook", wanted)
        self._notebook_aside = self._notebook_lent = False
        self.arrange()

    def want_analysis(self, wanted: bool) -> None:
        self._analysis_wanted = wanted
        self._notebook_aside = wanted and self._share_a_column()
        self.arrange()

    def arrange(self) -> None:
        playing = self._navigator.place is Place.PLAY
        wanted = self._session.settings.flag("notebook") or self._notebook_lent
        notebook = playing and wanted and not self._notebook_aside
        analysis = playing and self._analysis_wanted
        were_both_shown = not (self.notebook.isHidden() or self.analysis.isHidden())
        # Show before hiding, so that the column keeps its width when one replaces the other.
        for dock, shown in sorted(
            ((self.notebook, notebook), (self.analysis, analysis)), key=lambda pair: not pair[1]
        ):
            dock.present(shown)
        if notebook and analysis and not were_both_shown and self._share_a_column():
            height = self._window.height()
            top = height * 2 // 3 if self._session.coach.advice else min(px(290), height // 2)
            self._window.resizeDocks([self.notebook], [top], Qt.Orientation.Vertical)
        self.changed.emit()

    def _place(self, area: Qt.DockWidgetArea = _RIGHT) -> None:
        for dock in (self.notebook, self.analysis):
            dock.setFloating(False)
            self._window.addDockWidget(area, dock)

    def _share_a_column(self) -> bool:
        area = self._window.dockWidgetArea
        is_apart = self.notebook.isFloating() or self.analysis.isFloating()
        return not is_apart and area(self.notebook) == area(self.analysis)

    def _follow_game(self) -> None:
        table = self._session.table
        self._notebook_lent = table.purpose is Purpose.TUTORIAL
        if table.purpose is not Purpose.RETRY:
            is_real = table.purpose is Purpose.PLAY
            self.want_analysis(is_real and table.record.is_over and bool(table.record.clues))

    def _follow_coach(self) -> None:
        if self._session.coach.advice and self.notebook.isHidden():
            self.want_notebook(True)
