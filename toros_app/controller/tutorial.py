"""The guided first game. Where the player stands in it is derived from the board."""

from enum import Enum, auto

from toros_app.engine.game import Game, Mode
from toros_app.engine.notebook import Spot, Symbol
from toros_app.engine.record import Record

SECRET = "5170"
SCRIPT = ("1234", "2346", "5189", "5107")
"""Each row adds one idea: a cow, a row with no hits, bulls, and a last clue to work out alone."""
TO_MARK = "1"


class Stage(Enum):
    FIRST_GUESS = auto()
    A_COW = auto()
    MARK_A_DIGIT = auto()
    LOOK_FOR_BULLS = auto()
    BULLS = auto()
    ON_YOUR_OWN = auto()
    DONE = auto()


class OffScriptError(ValueError):
    """The guided game is waiting for something else."""

    def __init__(self, expected: str | None) -> None:
        super().__init__(expected)
        self.expected = expected
        """The guess to play, or None if it is a mark."""


def new_game() -> Game:
    return Game(id="tutorial", mode=Mode.PRACTICE, secret=SECRET)


def stage(game: Record) -> Stage:
    if game.is_over:
        return Stage.DONE
    is_marked = game.notebook.symbol(Spot(TO_MARK)) is Symbol.IN
    third = Stage.LOOK_FOR_BULLS if is_marked else Stage.MARK_A_DIGIT
    scripted = (Stage.FIRST_GUESS, Stage.A_COW, third, Stage.BULLS)
    return scripted[len(game.clues)] if len(game.clues) < len(SCRIPT) else Stage.ON_YOUR_OWN


def check(game: Game, number: str) -> None:
    if stage(game) is Stage.MARK_A_DIGIT:
        raise OffScriptError(None)
    if len(game.guesses) < len(SCRIPT) and number != SCRIPT[len(game.guesses)]:
        raise OffScriptError(SCRIPT[len(game.guesses)])
