"""What the pages read of the history. They never see the store."""

from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from toros_app.controller.days import Days
from toros_app.controller.keeper import Keeper
from toros_app.engine.stats import Statistics
from toros_app.storage.store import Filter, Summary

__all__ = ["Filter", "History", "Summary"]


class History(QObject):
    changed = Signal()
    streak_changed = Signal()

    def __init__(self, keeper: Keeper, days: Days) -> None:
        super().__init__(keeper)
        self._store = keeper.store
        self._days = days
        keeper.history_changed.connect(self.changed)
        days.hour_changed.connect(self.changed)
        self.streak: int | None = None
        """None until it is first counted."""
        # A long streak takes a moment to count, so it never holds up a paint.
        self._recount = QTimer(self, singleShot=True, interval=0)
        self._recount.timeout.connect(self.count_streak)
        for signal in (keeper.daily_ended, keeper.changed_elsewhere, days.hour_changed):
            signal.connect(self._recount.start)

    def count_streak(self) -> None:
        self.streak = self._store.current_streak(self._days.now())
        self.streak_changed.emit()

    def statistics(self) -> Statistics:
        return self._store.statistics(self._days.now())

    def days(self, first: date, last: date) -> dict[date, Summary]:
        return self._store.day_summaries(first, last)

    def games(self, wanted: Filter, offset: int, limit: int) -> list[Summary]:
        return self._store.history(wanted, offset, limit)

    def count(self, wanted: Filter) -> int:
        return self._store.count(wanted)
