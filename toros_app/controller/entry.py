"""Typing: the row under the cursor, and why it was refused."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from toros_app.controller.draft import Draft
from toros_app.controller.table import Table
from toros_app.engine.candidates import fitting
from toros_app.engine.duel import Duel
from toros_app.engine.record import Record
from toros_app.engine.rules import AlreadyTriedError, RepeatedDigitError
from toros_app.engine.sheet import Sheet


def fresh_draft(record: Record) -> Draft | None:
    if record.is_over or (isinstance(record, Duel) and not fitting(record.replies)):
        return None
    return Draft.with_answer() if isinstance(record, Sheet) else Draft()


class Entry(QObject):
    changed = Signal()
    refused = Signal()

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self.draft: Draft | None = None
        """None while there is nothing to type."""
        self._refusal: Exception | None = None
        table.opened.connect(self.reset)
        table.ended.connect(self.reset)

    @property
    def objection(self) -> Exception | None:
        """The last refusal or, as soon as it is typed, a repeated digit."""
        repeated = self.draft and self.draft.repeated
        return self._refusal or (RepeatedDigitError(repeated) if repeated else None)

    def begin(self, draft: Draft | None) -> None:
        if isinstance(self._refusal, AlreadyTriedError):
            self._table.point_at(())
        self.draft, self._refusal = draft, None
        self.changed.emit()

    def reset(self) -> None:
        self.begin(fresh_draft(self._table.record))

    def edit(self, change: Callable[[Draft], Draft]) -> None:
        if self.draft:
            self._table.touch()
            self.begin(change(self.draft))

    def refuse(self, reason: Exception) -> None:
        self.draft = self.draft and replace(self.draft, refused=True)
        self._refusal = reason
        if isinstance(reason, AlreadyTriedError):
            self._table.point_at([reason.row])
        self.changed.emit()
        self.refused.emit()
