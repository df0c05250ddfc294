"""The assistant: rows of a game played elsewhere, each of which can be corrected or removed."""

from collections.abc import Iterable

from toros_app.controller.days import Days
from toros_app.controller.draft import Draft
from toros_app.controller.entry import Entry
from toros_app.controller.modes import Modes, new_id
from toros_app.controller.table import Table
from toros_app.engine.game import Mode
from toros_app.engine.rules import Clue
from toros_app.engine.sheet import ROW_LIMIT, EarlyWinError, Sheet, SheetFullError


class Assistant:
    def __init__(self, table: Table, entry: Entry, modes: Modes, days: Days) -> None:
        self._table = table
        self._entry = entry
        self._modes = modes
        self._days = days
        self._removal: tuple[Sheet, tuple[Clue, ...]] | None = None

    def open(self) -> None:
        if not self._modes.open_unfinished(Mode.ASSISTANT):
            self.start()

    def start(self, clues: Iterable[Clue] = ()) -> None:
        """A new sheet; the one before stays in the history."""
        sheet = self._blank()
        self._modes.put(sheet)
        if rows := tuple(clues):
            self._write(sheet, rows)

    def submit(self, sheet: Sheet, draft: Draft) -> None:
        row = len(sheet.clues) if draft.row is None else draft.row
        clue = draft.clue()
        if row >= ROW_LIMIT:
            raise SheetFullError
        if clue.wins and row + 1 < len(sheet.clues):
            raise EarlyWinError
        self._write(sheet, (*sheet.clues[:row], clue, *sheet.clues[row + 1 :]))

    def correct(self, row: int) -> None:
        if isinstance(sheet := self._table.record, Sheet):
            self._entry.begin(Draft.correcting(sheet.clues[row], row))

    def remove(self, row: int) -> None:
        if isinstance(sheet := self._table.record, Sheet):
            rest = sheet.clues[:row] + sheet.clues[row + 1 :]
            self._removal = sheet, rest
            self._write(sheet, rest)

    @property
    def can_put_back(self) -> bool:
        """Whether the last change to this sheet removed a row."""
        record = self._table.record
        return bool(
            self._removal and (self._removal[0].id, self._removal[1]) == (record.id, record.clues)
        )

    def put_back(self) -> None:
        if self._removal and isinstance(sheet := self._table.record, Sheet):
            before, self._removal = self._removal[0], None
            self._write(sheet, before.clues)

    def _blank(self) -> Sheet:
        return Sheet(id=new_id(), changes=(self._days.now(),))

    def _write(self, sheet: Sheet, clues: tuple[Clue, ...]) -> None:
        self._table.commit(sheet.rewritten(clues, self._days.now()))
        self._entry.reset()
