"""The menu bar, and through it every shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from toros_app.engine.game import Game
from toros_app.text import games
from toros_app.text.language import tr
from toros_app.ui.header import MAIN_MODES, OTHER_MODES
from toros_app.ui.navigation import Place
from toros_app.ui.play.next_step import copy_result
from toros_app.ui.shell import Shell

if TYPE_CHECKING:
    from toros_app.ui.commands import Commands

_Standard = QKeySequence.StandardKey
_Role = QAction.MenuRole


class Actions(QObject):
    def __init__(self, shell: Shell, commands: "Commands", bar: QMenuBar) -> None:
        super().__init__(bar)
        self._shell = shell
        self._commands = commands
        self._menus = [QMenu(name, bar) for name in _menu_names()]
        fillers = (self._fill_game, self._fill_edit, self._fill_view, self._fill_help)
        for menu, fill in zip(self._menus, fillers, strict=True):
            bar.addMenu(menu)
            fill(menu)
        shell.session.table.game_changed.connect(self._update)
        shell.navigator.moved.connect(self._update)
        shell.docks.changed.connect(self._update)
        self._update()

    def remove(self) -> None:
        for menu in self._menus:
            for action in (*menu.actions(), menu.menuAction()):
                action.setVisible(False)  # Or its shortcut would clash with its successor's.
            menu.deleteLater()
        self.deleteLater()

    def _fill_game(self, menu: QMenu) -> None:
        shell, commands = self._shell, self._commands
        _add(menu, tr("&New practice game"), commands.new_practice, _Standard.New)
        menu.addSeparator()
        for number, mode in enumerate((*MAIN_MODES, *OTHER_MODES), 1):
            enter = partial(shell.navigator.enter, mode)
            _add(menu, games.mode_name(mode), enter, f"Ctrl+{number}")
        menu.addSeparator()
        self.hint = _add(menu, tr("&Hint"), shell.session.coach.ask, tr("H", "key for a hint"))
        self.give_up = _add(menu, tr("&Give up…"), commands.give_up, "Ctrl+R")
        menu.addSeparator()
        data = menu.addMenu(tr("My &data"))
        _add(data, tr("&Export…"), commands.export)
        _add(data, tr("Export for a &spreadsheet (CSV)…"), commands.export_csv)
        _add(data, tr("&Import…"), commands.import_file)
        _add(data, tr("&Restore a backup…"), shell.session.files.list_backups)
        data.addSeparator()
        _add(data, tr("&Open the data folder"), commands.open_data_folder)
        _add(data, tr("Er&ase my data…"), commands.erase)
        menu.addSeparator()
        _add(menu, tr("&Quit"), commands.quit, "Ctrl+Q").setMenuRole(_Role.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        shell = self._shell
        self.undo = _add(menu, tr("&Undo mark"), shell.session.marks.undo, _Standard.Undo)
        self.redo = _add(menu, tr("&Redo mark"), shell.session.marks.redo, _Standard.Redo)
        menu.addSeparator()
        self.copy = _add(menu, tr("&Copy result"), partial(copy_result, shell), _Standard.Copy)
        _add(menu, tr("&Paste a challenge"), self._commands.paste, _Standard.Paste)
        menu.addSeparator()
        preferences = _add(menu, tr("Pre&ferences…"), self._commands.preferences, "Ctrl+,")
        preferences.setMenuRole(_Role.PreferencesRole)

    def _fill_view(self, menu: QMenu) -> None:
        docks, go = self._shell.docks, self._shell.navigator.go
        settings = self._shell.session.settings
        self.notebook = _add(menu, tr("&Notebook"), docks.toggle_notebook, "L")
        self.analysis = _add(menu, tr("Move &analysis"), docks.toggle_analysis, "A")
        for action in (self.notebook, self.analysis):
            action.setCheckable(True)
        _add(menu, tr("Go to the ne&xt panel"), self._commands.focus_next_panel, "F6")
        _add(menu, tr("&Move the panels to the other side"), docks.switch_sides)
        _add(menu, tr("&Reset the panels"), docks.reset)
        menu.addSeparator()
        _add(menu, tr("&Statistics"), partial(go, Place.STATISTICS), "Ctrl+E")
        _add(menu, tr("&History"), partial(go, Place.HISTORY), "Ctrl+J")
        menu.addSeparator()
        _add(menu, tr("Zoom &in"), partial(settings.step_zoom, 1), "Ctrl++", "Ctrl+=")
        _add(menu, tr("Zoom &out"), partial(settings.step_zoom, -1), "Ctrl+-")
        _add(menu, tr("Ac&tual size"), partial(settings.prefer, zoom=100), "Ctrl+0")

    def _fill_help(self, menu: QMenu) -> None:
        go = self._shell.navigator.go
        _add(menu, tr("&How to play"), partial(go, Place.RULES), "F1")
        _add(menu, tr("&Guided game"), self._shell.session.start_tutorial)
        _add(menu, tr("&Keyboard shortcuts"), partial(go, Place.SHORTCUTS), "Ctrl+K")
        menu.addSeparator()
        self._register = _add(menu, tr("Add to the system's &menu"), self._commands.register)
        self._register.setVisible(False)
        menu.aboutToShow.connect(self._offer_registration)
        _add(menu, tr("&About Toros y vacas"), self._commands.about).setMenuRole(_Role.AboutRole)

    def _offer_registration(self) -> None:
        from toros_app.desktop.registration import can_register

        self._register.setVisible(can_register())

    def _update(self) -> None:
        session, docks = self._shell.session, self._shell.docks
        record = session.table.record
        playing = self._shell.navigator.place is Place.PLAY
        self.hint.setEnabled(playing and session.coach.is_available)
        self.give_up.setEnabled(playing and session.can_give_up)
        self.undo.setEnabled(playing and session.marks.can_undo)
        self.redo.setEnabled(playing and session.marks.can_redo)
        self.copy.setEnabled(playing and isinstance(record, Game) and record.is_over)
        self.notebook.setChecked(not docks.notebook.isHidden())
        self.analysis.setChecked(not docks.analysis.isHidden())


def _menu_names() -> tuple[str, ...]:
    return tr("&Game"), tr("&Edit"), tr("&View"), tr("&Help")


def _add(
    menu: QMenu, text: str, command: Callable[[], object], *keys: str | QKeySequence.StandardKey
) -> QAction:
    action = menu.addAction(text)
    # Without this, macOS moves entries to the application menu by guessing from their words.
    action.setMenuRole(_Role.NoRole)
    action.setShortcuts(
        [
            sequence
            for key in keys
            for sequence in (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
        ]
    )
    action.triggered.connect(lambda: command())
    return action
