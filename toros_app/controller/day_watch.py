"""Replaces a daily that time has overtaken, when that can surprise nobody."""

from datetime import timedelta

from PySide6.QtCore import QObject, Signal

from toros_app.controller.days import Days
from toros_app.controller.entry import Entry
from toros_app.controller.modes import Modes
from toros_app.controller.table import Table

_AWAY = timedelta(minutes=15)


class DayWatch(QObject):
    turned = Signal(bool)
    """Today's daily has replaced another; True if that one waits in the archive."""

    def __init__(self, table: Table, entry: Entry, modes: Modes, days: Days) -> None:
        super().__init__(table)
        self._table = table
        self._entry = entry
        self._modes = modes
        self._days = days
        days.hour_changed.connect(self._follow)

    def _follow(self) -> None:
        modes, game, draft = self._modes, self._table.record, self._entry.draft
        if not modes.new_day_waits:
            return
        is_future = modes.is_future(game)
        is_away = abs(self._days.now() - self._table.touched_at) > _AWAY
        # The board is never swapped under the hands of someone who is playing on it.
        if not (modes.is_out_of_date(game) and (is_away or game.is_blank or is_future)):
            self._table.game_changed.emit()
            return
        if modes.is_before_first_day:
            modes.new_practice()
        modes.open_today(asked=False)
        if game.is_blank and not is_away and self._table.record.is_blank:
            self._entry.begin(draft)
        self.turned.emit(not (game.is_over or game.is_blank or is_future))
