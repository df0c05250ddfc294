"""The main window. Views keep no state, so a change of preferences simply builds them again."""

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QSize, Qt, QTimer, QTranslator, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QWidget

from toros_app.controller.session import Session
from toros_app.controller.settings import Language
from toros_app.text.language import current_language, speak
from toros_app.ui.actions import Actions
from toros_app.ui.announcer import Announcer
from toros_app.ui.commands import Commands
from toros_app.ui.dock import keep_inside
from toros_app.ui.docks import Docks
from toros_app.ui.focus import FocusKeeper
from toros_app.ui.header import Header, HeaderBar
from toros_app.ui.keys import handle_key
from toros_app.ui.kit.theme import apply_theme, px, theme, wanted_colours
from toros_app.ui.messenger import Messenger
from toros_app.ui.navigation import Navigator
from toros_app.ui.notices import Notices
from toros_app.ui.preload import Preload
from toros_app.ui.shell import Shell
from toros_app.ui.stage import Stage

TITLE = "Toros y vacas"
_FRAME = QSize(8, 40)


class MainWindow(QMainWindow):
    first_painted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._has_painted = False
        self._may_lose_games = False
        self._closes_when_done = False
        self._qt_words = QTranslator(self)
        self._apply_preferences()
        self.setWindowTitle(TITLE)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setDockOptions(self.DockOption.AllowTabbedDocks | self.DockOption.AllowNestedDocks)

        navigator = Navigator(session, self)
        self.shell = Shell(session, navigator, Notices(self), Docks(self, session, navigator))
        self.shell.docks.notebook.build = self._build_notebook
        self.shell.docks.analysis.build = self._build_analysis
        self.commands = Commands(self.shell, self)
        self.messenger = Messenger(self.shell, self.commands.export, self)
        Announcer(session, self)
        FocusKeeper(self)
        self.setMenuBar(QMenuBar())
        self.menus = Actions(self.shell, self.commands, self.menuBar())
        self._header_bar = HeaderBar()
        self.addToolBar(self._header_bar)
        self._build()
        self._restore_layout()

        session.files.all_done.connect(self._close_if_waiting)
        session.files.failed.connect(self._stay_open)
        session.settings.preferences_changed.connect(self._rebuild)
        QApplication.styleHints().colorSchemeChanged.connect(
            self._follow_system, Qt.ConnectionType.QueuedConnection
        )
        self.first_painted.connect(session.start)
        self.preload = Preload(self)
        self.first_painted.connect(self.preload.start)

    def receive(self, text: str) -> None:
        """Come to the front for a later launch, and open its challenge if it brought one."""
        if text:
            self.session.modes.open_challenge(text)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def close_losing_games(self) -> None:
        self._may_lose_games = True
        self.close()

    def _close_if_waiting(self) -> None:
        if self._closes_when_done:
            self.close()

    def _stay_open(self) -> None:
        self._closes_when_done = False

    def _apply_preferences(self) -> None:
        preferences = self.session.settings.preferences
        follows_system = preferences.language is Language.SYSTEM
        speak(
            None if follows_system else preferences.language.value,
            preferences.vocabulary,
            colour_blind=preferences.colour_blind,
        )
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        QApplication.removeTranslator(self._qt_words)
        if self._qt_words.load(f"qtbase_{current_language()}", folder):
            QApplication.installTranslator(self._qt_words)
        apply_theme(preferences)

    def _build(self) -> None:
        self.header = Header(self.shell)
        self._header_bar.hold(self.header)
        self.stage = Stage(self.shell)
        self.setCentralWidget(self.stage)
        self.stage.show_page()

    def _rebuild(self) -> None:
        zoom = theme.zoom
        self._apply_preferences()
        self.menus.reword()
        self._build()
        self.shell.docks.rebuild()
        if theme.zoom != zoom:
            QTimer.singleShot(0, self, self._fit_zoom)

    def _fit_zoom(self) -> None:
        """Once the new contents are laid out: the usual size at this zoom, all of it on screen."""
        if not (self.isMaximized() or self.isFullScreen()):
            self._take_usual_size()
            keep_inside(self, self.screen().availableGeometry())
        self.shell.docks.take_usual_width()

    def _take_usual_size(self) -> None:
        room = self.screen().availableSize() - _FRAME
        self.resize(QSize(px(1020), px(760)).boundedTo(room))

    def _follow_system(self) -> None:
        if wanted_colours(self.session.settings.preferences) != theme.colours:
            self._rebuild()

    def _build_notebook(self) -> QWidget:
        from toros_app.ui.panels.notebook import NotebookPanel

        return NotebookPanel(self.session)

    def _build_analysis(self) -> QWidget:
        from toros_app.ui.panels.analysis import AnalysisPanel

        return AnalysisPanel(self.session)

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self.session.settings.layout("window")):
            self._take_usual_size()
        self.shell.docks.restore()

    def _focus_row(self) -> None:
        """Typing a digit makes Enter play the row, whichever button had the focus."""
        active = QApplication.activeWindow()
        if active is not None and active is not self:
            active.setFocus()
        else:
            self.stage.play.focus_game()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(handle_key(self.shell, event, self._focus_row))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasText() or event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if files:
            self.commands.open_file(files[0])
        else:
            self.commands.open_text(data.text())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._closes_when_done = self.session.files.is_busy
        if self._closes_when_done:  # An export, an import or an erasure is not to be cut short.
            event.ignore()
            return
        if not self._may_lose_games and not self.session.keeper.is_all_saved():
            from toros_app.ui.dialogs.questions import ask_before_losing_games

            event.ignore()
            ask_before_losing_games(self.session, self, self.close_losing_games)
            return
        self.session.settings.set_layout("window", self.saveGeometry())
        self.shell.docks.save()
        for dock in (self.shell.docks.notebook, self.shell.docks.analysis):
            dock.hide()
