"""Which game goes on the table: at the start, for each mode, and when the day changes."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random
from uuid import uuid4

from PySide6.QtCore import QObject, Signal

from toros_app.controller.days import Days
from toros_app.controller.keeper import Keeper
from toros_app.controller.settings import Settings
from toros_app.controller.table import Purpose, Table
from toros_app.engine.daily import FIRST_DAY, ONE_DAY, game_of_the_day, is_live, secret_of
from toros_app.engine.game import Game, Mode
from toros_app.engine.record import Record
from toros_app.engine.rules import NUMBERS, Difficulty

_AWAY = timedelta(minutes=15)
_SHARING_DIFFICULTY = (Mode.PRACTICE, Mode.CHALLENGE, Mode.ARCHIVE)


def new_id() -> str:
    return uuid4().hex


class Modes(QObject):
    clock_too_early = Signal()
    future_refused = Signal()
    day_turned = Signal(bool)
    """Today's daily has replaced an older one; True if that one waits in the archive."""
    challenge_refused = Signal(object)

    def __init__(
        self, table: Table, keeper: Keeper, days: Days, settings: Settings, random: Random
    ) -> None:
        super().__init__(table)
        self._table = table
        self._keeper = keeper
        self._store = keeper.store
        self._days = days
        self._settings = settings
        self._random = random
        self._left: dict[Mode, Record] = {}
        """The last game of each mode in this run, blank ones too, which are not stored."""
        self.current = Mode.DAILY
        """The mode that the game on the table belongs to, as the player sees it."""
        table.game_changed.connect(self._remember)
        days.hour_changed.connect(self._follow_the_day)
        keeper.changed_elsewhere.connect(self._catch_up)

    @property
    def is_before_first_day(self) -> bool:
        return self._days.today < FIRST_DAY

    def open_at_start(self) -> None:
        """The game left unfinished, unless it is a daily that is no longer live; else today's."""
        left = self._store.latest(*Mode)
        if left and not left.is_over and not left.is_blank and not self._is_out_of_date(left):
            self.put(left if left.mode is Mode.DAILY else self._live_yesterday() or left)
        elif self.is_before_first_day:
            self.new_practice()
        else:
            self.open_daily()

    def start_over(self) -> None:
        """After the history was replaced or erased."""
        self._left.clear()
        self.open_at_start()

    def open_daily(self) -> None:
        left = self._left_in(Mode.DAILY)
        if isinstance(left, Game) and is_live(left, self._days.now()):
            self.put(left)
        elif yesterday := self._live_yesterday():
            self.put(yesterday)
        else:
            self.open_today()

    def open_today(self) -> None:
        if self.is_before_first_day:
            self.clock_too_early.emit()
        else:
            self.put(self._game_of(self._days.today, Mode.DAILY))

    @property
    def new_day_waits(self) -> bool:
        """Whether the daily on the table has been overtaken by today's."""
        game = self._table.record
        if self._table.purpose is not Purpose.PLAY or self.current is not Mode.DAILY:
            return False
        return isinstance(game, Game) and game.day != self._days.today

    def open_practice(self) -> None:
        left = self.unfinished(Mode.PRACTICE)
        if left:
            self.put(left)
        else:
            self.new_practice()

    def new_practice(self, secret: str | None = None) -> None:
        secret = secret or self._random.choice(NUMBERS)
        self.put(Game(id=new_id(), mode=Mode.PRACTICE, secret=secret))

    def open_day(self, day: date) -> None:
        if day == self._days.today:
            self.open_today()
        elif FIRST_DAY <= day < self._days.today:
            self.put(self._game_of(day, Mode.ARCHIVE))
        else:
            self.future_refused.emit()

    def next_unplayed(self, before: date | None = None) -> date | None:
        """The nearest earlier day with no game, wrapping round to yesterday."""
        played, today = self._store.played_days(), self._days.today
        days = (today - back * ONE_DAY for back in range(1, (today - FIRST_DAY).days + 1))
        unplayed = [day for day in days if day not in played]
        earlier = [day for day in unplayed if before and day < before]
        return next(iter(earlier or unplayed), None)

    def open_challenge(self, text: str) -> bool:
        from toros_app.engine.challenge import ChallengeError, find_challenge

        try:
            code, secret = find_challenge(text)
        except ChallengeError as error:
            self.challenge_refused.emit(error)
            return False
        game: Record | None = self._store.challenge(code)
        if game is None:
            received = Game(id=new_id(), mode=Mode.CHALLENGE, secret=secret, code=code)
            game = self._keeper.save(replace(received, edited_at=self._days.now()))
        self.put(game)
        return True

    def open_stored(self, record_id: str) -> None:
        record = self._store.get(record_id)
        if isinstance(record, Game) and not record.is_over and self._is_future(record):
            self.future_refused.emit()
        elif record:
            self.put(record)

    def resume(self, mode: Mode) -> bool:
        """Go back to the game of that mode that was left unfinished in this run, if any."""
        left = self._left_in(mode)
        if left is None or left.is_over:
            return False
        self.put(left)
        return True

    def unfinished(self, mode: Mode) -> Record | None:
        left = self._left_in(mode)
        if left is None or left.is_over:
            left = self._store.latest(mode)
        return None if left is None or left.is_over else left

    def choose_difficulty(self, difficulty: Difficulty) -> None:
        game = self._table.record
        if isinstance(game, Game) and not game.guesses and not game.is_over:
            if game.mode in _SHARING_DIFFICULTY:
                self._settings.remember_difficulty(difficulty)
            self._table.edit(replace(game, difficulty=difficulty))

    def put(self, record: Record) -> None:
        if isinstance(record, Game) and record.is_blank and record.mode in _SHARING_DIFFICULTY:
            record = replace(record, difficulty=self._settings.difficulty)
        self.current = Mode.ARCHIVE if self._is_archived(record) else record.mode
        self._table.open(record)

    def _game_of(self, day: date, mode: Mode) -> Game:
        games = self._store.games_of_day(day)
        left = self._left.get(mode)
        if game := game_of_the_day(game for game in games if not game.is_blank):
            return game
        if isinstance(left, Game) and left.day == day and left.is_blank:
            return left
        return Game(id=new_id(), mode=mode, secret=secret_of(day), day=day)

    def _live_yesterday(self) -> Game | None:
        game = game_of_the_day(self._store.games_of_day(self._days.today - ONE_DAY))
        return game if game and is_live(game, self._days.now()) else None

    def _left_in(self, mode: Mode) -> Record | None:
        left = self._left.get(mode)
        if left is None or self._is_future(left):
            return None
        return self._store.refreshed(left) or left

    def _is_future(self, record: Record) -> bool:
        return isinstance(record, Game) and record.day is not None and record.day > self._days.today

    def _is_archived(self, record: Record) -> bool:
        if not isinstance(record, Game) or record.mode is not Mode.DAILY:
            return False
        return record.day != self._days.today and not is_live(record, self._days.now())

    def _is_out_of_date(self, record: Record) -> bool:
        return self._is_archived(record) or self._is_future(record)

    def _remember(self) -> None:
        if self._table.purpose is Purpose.PLAY:
            self._left[self.current] = self._table.record

    def _follow_the_day(self) -> None:
        game = self._table.record
        if not self.new_day_waits:
            return
        # The board is never swapped under the hands of someone who is playing on it.
        is_away = abs(self._days.now() - self._table.touched_at) > _AWAY
        if self._is_out_of_date(game) and (is_away or game.is_blank or self._is_future(game)):
            if self.is_before_first_day:
                self.new_practice()
                self.clock_too_early.emit()
            else:
                self.open_today()
                self.day_turned.emit(not (game.is_over or game.is_blank))
        else:
            self._table.game_changed.emit()

    def _catch_up(self) -> None:
        if self._table.purpose is not Purpose.PLAY:
            return
        record = self._table.record
        stored = self._store.refreshed(record)
        if isinstance(record, Game) and record.day and record.is_blank:
            # A day has one game, and an import may have brought this day's.
            games = self._store.games_of_day(record.day)
            stored = game_of_the_day(game for game in games if not game.is_blank)
        if stored and stored != record:
            self._table.refresh(stored)
