"""The controller: it makes the parts, and starts and stops them."""

from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from toros_app.controller import tutorial
from toros_app.controller.analyst import Analyst
from toros_app.controller.assistant import Assistant
from toros_app.controller.coach import Coach
from toros_app.controller.day_watch import DayWatch
from toros_app.controller.days import Clock, Days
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
from toros_app.controller.turns import Turns
from toros_app.controller.work import Worker
from toros_app.engine.rules import NUMBERS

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
        self.turns = Turns(self)
        self.day_watch = DayWatch(self.table, self.entry, self.modes, self.days)
        self.keeper.changed_elsewhere.connect(self._catch_up)
        self.files.restored.connect(self.modes.start_over)
        self.files.erased.connect(self.modes.start_over)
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

    def start_tutorial(self) -> None:
        self.table.open(tutorial.new_game(), Purpose.TUTORIAL)

    def draw_number(self) -> str:
        return self._random.choice(NUMBERS)

    def challenge_code(self, number: str) -> str:
        """Raises a RuleError if `number` is not valid."""
        from toros_app.engine.challenge import make_code

        return make_code(number, self._random)

    def _catch_up(self) -> None:
        record = self.modes.up_to_date(self.table.record)
        if self.table.purpose is Purpose.PLAY and record != self.table.record:
            self.table.refresh(record)
