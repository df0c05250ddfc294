"""A hint and its argument, as values. Rows and positions count from 0."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from toros_app.engine.notebook import Spot
from toros_app.engine.rules import Clue, Fact


class Technique(StrEnum):
    """The kinds of argument; docs/hints.md has an example of each. The names are published."""

    GREY = auto()
    GREEN = auto()
    YELLOW = auto()
    NO_HITS = auto()
    ALL_HITS = auto()
    FOUR_FOUND = auto()
    FOUR_LEFT = auto()
    SEPARATE_ROWS = auto()
    HITS_FOUND = auto()
    HITS_NEEDED = auto()
    ONE_CHANGE = auto()
    SWAP = auto()
    NO_BULLS = auto()
    NO_COWS = auto()
    BULLS_FOUND = auto()
    BULLS_NEEDED = auto()
    COWS_FOUND = auto()
    ONLY_POSITION = auto()
    NO_POSITION = auto()
    ONLY_DIGIT = auto()
    POSITION_TAKEN = auto()
    OUTSIDE_ROW = auto()
    RESERVED_POSITIONS = auto()
    COMPARE_ROWS = auto()
    OVERLAPPING_ROWS = auto()
    BULLS_TOGETHER = auto()
    WINNING_ROW = auto()
    SUPPOSE = auto()
    CASES = auto()


class Row(NamedTuple):
    number: int
    """Its place on the board, from 0."""
    clue: Clue


class Scope(Enum):
    """Something whose count is known."""

    HITS = auto()
    """The digits of a row that are in the secret."""
    BULLS = auto()
    COWS = auto()
    SECRET = auto()
    """The four digits of the secret."""
    POSITION = auto()
    """The one digit at a position."""
    DIGIT = auto()
    """The one place of a digit: a position, or out."""
    TOTAL = auto()
    """The hits of some rows, added up, against the four digits of the secret."""
    GAP = auto()
    """How many more hits one row has than another."""


@dataclass(frozen=True)
class Reading:
    """The answers of these rows say it outright."""

    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Count:
    """With the facts in `given`, a count can only come out right if those in `gives` hold.

    It is `full` when it has no room for more; otherwise it needs all that is left. A count that
    gives nothing is one that fails: by too many when full, else by too few.
    """

    scope: Scope
    rows: tuple[Row, ...]
    full: bool
    given: tuple[Fact, ...]
    gives: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Reservation:
    """These positions are needed: by as many sure `digits`, or by the bulls of `rows`."""

    positions: tuple[int, ...]
    digits: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()


@dataclass(frozen=True)
class Supposition:
    """If `assumed` held, `steps` would follow, and then the count in `clash` would fail."""

    assumed: Fact
    steps: tuple[Count, ...]
    clash: Count


ANY_OTHER = "_"


@dataclass(frozen=True)
class Cases:
    """All the `cases` that the rows leave: numbers or, if not `ordered`, sets of four digits.

    With a row that `rejects` them, they are what the other rows leave if the fact is false.
    ANY_OTHER stands for a digit that none of the rows has.
    """

    cases: tuple[str, ...]
    ordered: bool
    rows: tuple[Row, ...]
    rejects: Row | None = None


Deduction = Reading | Count | Reservation | Supposition | Cases


class Argument(NamedTuple):
    """What a technique finds: from `rows` and the packed facts `given`, it `gives` others."""

    technique: Technique
    deduction: Deduction
    rows: tuple[Row, ...]
    given: int
    gives: int


@dataclass(frozen=True)
class Hint:
    """One step of reasoning: `facts` follow from `rows` and the known facts in `uses` alone."""

    technique: Technique
    deduction: Deduction
    facts: tuple[Fact, ...]
    rows: tuple[int, ...]
    uses: tuple[Fact, ...]
    corrects: tuple[Spot, ...] = ()
    """The player's wrong marks that this hint is about."""
    preparatory: bool = False
    """Whether it is only a step towards refuting those marks, which a later hint will do."""
    erases: tuple[Spot, ...] = ()
    """Unproved crosses that confirmed a wrong cell, and that go when the hint is marked."""

    @property
    def counts(self) -> tuple[Count, ...]:
        """The counts that its argument makes, in order."""
        if isinstance(self.deduction, Supposition):
            return (*self.deduction.steps, self.deduction.clash)
        return (self.deduction,) if isinstance(self.deduction, Count) else ()


class Entry(NamedTuple):
    """One fact of a chain, with the indexes of the earlier entries that it rests on."""

    fact: Fact
    hint: Hint
    uses: tuple[int, ...]

    def as_json(self) -> dict[str, object]:
        """The published fields, all but the text. They count from 1."""
        digit, position, holds = self.fact
        return {
            "digit": digit,
            "position": None if position is None else position + 1,
            "holds": holds,
            "rows": [row + 1 for row in self.hint.rows],
            "uses": [index + 1 for index in self.uses],
            "technique": self.hint.technique.value,
        }
