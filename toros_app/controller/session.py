"""The controller: it holds the parts together, and routes the commands that several share."""

from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from toros_app.controller import tutorial
from toros_app.controller.analyst import Analyst
from toros_app.controller.assistant import Assistant
from toros_app.controller.coach import Coach
from toros_app.controller.days import Clock, Days
from toros_app.controller.draft import CountTooLargeError, Draft, MissingAnswerError
from toros_app.controller.duels import Duels
from toros_app.controller.entry import Entry
from toros_app.controller.files import Files
from toros_app.controller.history import History
from toros_app.controller.keeper import Keeper
from toros_app.controller.marks import Marks
from toros_app.controller.modes import Modes
from toros_app.controller.retry import Retry
from toros_app.controller.settings import Settings
from toros_app.controller.table import Purpose, Table
from toros_app.controller.work import Worker
from toros_app.engine.duel import Duel
from toros_app.engine.game import Game
from toros_app.engine.rules import LENGTH, NUMBERS, Clue, RuleError, check_number
from toros_app.engine.sheet import Sheet

if TYPE_CHECKING:
    from toros_app.controller.trend import Trend


class Session(QObject):
    def __init__(
        self, folder: Path, clock: Clock, random: Random, language: str | None = None
    ) -> None:
        super().__init__()
        self._random = random
        self.settings = Settings(folder, language, self)
        self.days = Days(clock, self)
        self.keeper = Keeper(folder, clock, self)
        self.files = Files(self.keeper)
        self.history = History(self.keeper, self.days)
        self.solver = Worker(self, held=True)
        self.table = Table(self.keeper, self.days, self)
        self.entry = Entry(self.table)
        self.marks = Marks(self.table)
        self.modes = Modes(self.table, self.keeper, self.days, self.settings, random)
        self.coach = Coach(self.table, self.marks, self.solver)
        self.analyst = Analyst(self.table, self.solver)
        self.retry = Retry(self.table, self.entry, self.analyst, self.days, self.solver)
        self.duels = Duels(self.table, self.entry, self.modes, self.days, self.solver, random)
        self.assistant = Assistant(self.table, self.entry, self.modes, self.days)
        self.files.restored.connect(self.modes.start_over)
        self.files.erased.connect(self.modes.start_over)
        self.files.erased.connect(self.settings.erase)
        self.modes.open_at_start()

    @cached_property
    def trend(self) -> "Trend":
        from toros_app.controller.trend import Trend

        return Trend(self.keeper, self.solver)

    @property
    def is_idle(self) -> bool:
        return self.solver.is_idle and self.coach.worker.is_idle and self.keeper.worker.is_idle

    def start(self) -> None:
        """Begin the background work, once the window is on screen."""
        self.history.count_streak()
        self.keeper.start()
        self.solver.release()

    def stop(self) -> None:
        self.days.stop()
        self.solver.stop()
        self.coach.worker.stop()
        self.keeper.stop()
        self.settings.sync()

    def type_digit(self, digit: str) -> None:
        self.days.tick()  # Just after a suspend, a key can arrive before the timer does.
        if self.entry.draft and self.entry.draft.wants_count and int(digit) > LENGTH:
            self.entry.refuse(CountTooLargeError())
            return
        self.entry.edit(lambda draft: draft.typed(digit))
        draft = self.entry.draft
        # Two keys answer the computer, but 40 for 04 would end the duel: that one needs Enter.
        if draft and draft.is_reply and draft.is_full and not draft.claims_a_win:
            self.submit()

    def fill_in(self, number: str) -> None:
        """Put a suggested number in the row, without playing it."""
        draft = self.entry.draft
        if draft and not draft.is_reply:
            slots = (*number, *draft.slots[LENGTH:])
            self.entry.begin(replace(draft, slots=slots, cursor=LENGTH, refused=False))

    def submit(self) -> None:
        draft = self.entry.draft
        # A second Enter finds an empty row, and that deserves no complaint.
        if draft is None or (draft.is_empty and self.table.record.clues):
            return
        try:
            self._play(draft)
        except (RuleError, MissingAnswerError, tutorial.OffScriptError) as reason:
            self.entry.refuse(reason)

    def correct(self, row: int) -> None:
        """Reopen an answer that the player gave, on a sheet or in a duel."""
        self.assistant.correct(row)
        self.duels.correct(row)

    def step_rows(self, step: int) -> None:
        """Up and Down: through the moves of a finished game, or through those answers."""
        record, draft = self.table.record, self.entry.draft
        if record.is_over and not isinstance(record, Sheet) and not draft:
            self.analyst.step_selection(step)
            return
        if isinstance(record, Game):
            return
        count = len(record.replies if isinstance(record, Duel) else record.clues)
        current = draft.row if draft and draft.row is not None else count
        if 0 <= current + step < count:
            self.correct(current + step)
        elif current + step == count:
            self.cancel()

    def cancel(self) -> bool:
        """Back out of a correction, the typed digits, a hint or a retry. False if there is none."""
        draft = self.entry.draft
        if draft and draft.row is not None:
            self.entry.reset()
            self.duels.proceed()
        elif draft and not draft.is_empty:
            self.entry.edit(Draft.cleared)
        elif self.coach.advice:
            self.coach.dismiss()
        elif self.table.purpose is Purpose.RETRY:
            self.retry.finish()
        else:
            return False
        return True

    @property
    def conflict(self) -> tuple[int, ...]:
        """The fewest answers of the player's that cannot all be right."""
        record = self.table.record
        if isinstance(record, Game):
            return ()
        return _smallest_conflict(record.replies if isinstance(record, Duel) else record.clues)

    @property
    def can_give_up(self) -> bool:
        record = self.table.record
        is_game = self.table.purpose is Purpose.PLAY and not isinstance(record, Sheet)
        return is_game and bool(record.clues) and not record.is_over

    def give_up(self, record_id: str) -> None:
        """The id guards against a day that turned while the player was being asked."""
        record = self.table.record
        if self.can_give_up and record.id == record_id and not isinstance(record, Sheet):
            self.table.commit(record.give_up(self.days.now()))

    def start_tutorial(self) -> None:
        self.table.open(tutorial.new_game(), Purpose.TUTORIAL)

    def draw_number(self) -> str:
        return self._random.choice(NUMBERS)

    def challenge_code(self, number: str) -> str:
        """Raises a RuleError if `number` is not valid."""
        from toros_app.engine.challenge import make_code

        return make_code(number, self._random)

    def _play(self, draft: Draft) -> None:
        match self.table.record:
            case Sheet() as sheet:
                self.assistant.submit(sheet, draft)
            case Duel() as duel:
                self.duels.submit(duel, draft)
            case Game() as position if self.table.purpose is Purpose.RETRY:
                self.retry.submit(position, draft)
            case Game() as game:
                if self.table.purpose is Purpose.TUTORIAL:
                    tutorial.check(game, check_number(draft.number))
                self.table.commit(game.play(draft.number, self.days.now()))
                self.entry.reset()


@lru_cache(maxsize=1)
def _smallest_conflict(clues: tuple[Clue, ...]) -> tuple[int, ...]:
    from toros_app.engine.conflicts import smallest_conflict

    return smallest_conflict(clues)
