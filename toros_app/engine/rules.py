"""Numbers, answers and clues: the vocabulary that everything else is built on."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

DIGITS = "0123456789"
LENGTH = 4
POSITIONS = range(LENGTH)
NUMBERS: tuple[str, ...] = tuple(map("".join, permutations(DIGITS, LENGTH)))
"""All 5040 numbers, in ascending order."""


class Difficulty(StrEnum):
    NORMAL = "normal"
    EASY = "easy"


class Colour(StrEnum):
    """What easy tells of one digit of a guess."""

    GREY = "grey"
    YELLOW = "yellow"
    GREEN = "green"


class Answer(NamedTuple):
    bulls: int
    cows: int


WIN = Answer(LENGTH, 0)
ANSWERS = tuple(
    Answer(bulls, cows)
    for bulls in range(LENGTH + 1)
    for cows in range(LENGTH + 1 - bulls)
    if (bulls, cows) != (LENGTH - 1, 1)
)


class RuleError(ValueError):
    """Something that the rules do not allow. Each subclass is one reason."""


class NotDigitsError(RuleError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text[:20]!r} has something other than digits")


class WrongLengthError(RuleError):
    def __init__(self, length: int) -> None:
        super().__init__(f"a number has {LENGTH} digits, not {length}")
        self.length = length


class RepeatedDigitError(RuleError):
    def __init__(self, digit: str) -> None:
        super().__init__(f"the digit {digit} is repeated")
        self.digit = digit


class ImpossibleAnswerError(RuleError):
    def __init__(self, answer: Answer) -> None:
        super().__init__(f"the answer {tuple(answer)} cannot occur")
        self.answer = answer


class AlreadyTriedError(RuleError):
    def __init__(self, number: str, row: int) -> None:
        super().__init__(f"{number} was already tried in row {row + 1}")
        self.number = number
        self.row = row


class GameOverError(RuleError):
    def __init__(self) -> None:
        super().__init__("the game is over")


def check_number(text: str) -> str:
    """Return `text` if it is four different digits; else raise the reason."""
    if text.strip(DIGITS):
        raise NotDigitsError(text)
    if len(text) != LENGTH:
        raise WrongLengthError(len(text))
    if len(set(text)) != LENGTH:
        raise RepeatedDigitError(max(text, key=text.count))
    return text


def score(secret: str, guess: str) -> Answer:
    """The bulls and cows that `guess` earns against `secret`."""
    return _count(_colours(secret, guess))


def _colours(secret: str, guess: str) -> tuple[Colour, ...]:
    return tuple(
        Colour.GREEN if digit == hidden else Colour.YELLOW if digit in secret else Colour.GREY
        for digit, hidden in zip(check_number(guess), check_number(secret), strict=True)
    )


def _count(colours: tuple[Colour, ...]) -> Answer:
    return Answer(colours.count(Colour.GREEN), colours.count(Colour.YELLOW))


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess and its answer. In easy it also has a colour for each digit."""

    guess: str
    bulls: int
    cows: int
    colours: tuple[Colour, ...] | None = None

    def __post_init__(self) -> None:
        check_number(self.guess)
        if self.answer not in ANSWERS:
            raise ImpossibleAnswerError(self.answer)
        if self.colours is not None:
            object.__setattr__(self, "colours", tuple(map(Colour, self.colours)))
            if len(self.colours) != LENGTH or _count(self.colours) != self.answer:
                raise ImpossibleAnswerError(self.answer)

    @classmethod
    def of(cls, secret: str, guess: str, difficulty: Difficulty = Difficulty.NORMAL) -> "Clue":
        """The clue that `guess` gets against `secret`."""
        colours = _colours(secret, guess)
        shown = colours if Difficulty(difficulty) is Difficulty.EASY else None
        return cls(guess, *_count(colours), shown)

    @property
    def answer(self) -> Answer:
        return Answer(self.bulls, self.cows)

    @property
    def hits(self) -> int:
        """How many digits of the guess are in the secret."""
        return self.bulls + self.cows

    @property
    def wins(self) -> bool:
        return self.bulls == LENGTH


class Fact(NamedTuple):
    """That a digit is in the secret or, with a position (from 0), that it is there; or is not."""

    digit: str
    position: int | None
    holds: bool
