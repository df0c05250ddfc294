"""What a written game is read into, and the limits of the reader."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from toros_app.engine.rules import Clue
from toros_app.engine.sheet import ROW_LIMIT as ROW_LIMIT

SIZE_LIMIT = 1_000_000
"""In bytes."""
LINE_LIMIT = 1000
"""The most lines with something on them, and the most characters in one."""


class NoteKind(Enum):
    SKIPPED_LINE = auto()
    SKIPPED_REMARK = auto()
    SKIPPED_COLUMN = auto()
    NUMBERED = auto()
    RESTORED_ZERO = auto()
    EMPTY_CELL = auto()


class Note(NamedTuple):
    """Something that the reader assumed or left out."""

    kind: NoteKind
    line: int
    text: str = ""
    """What was skipped, or the guess with its zero."""


class ColumnOrder(Enum):
    BULLS_FIRST = auto()
    COWS_FIRST = auto()


class Vocabulary(NamedTuple):
    """The labels met in the text, as `toro`, `t` or `+`, by what they were taken to count."""

    bulls: tuple[str, ...]
    cows: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    clues: tuple[Clue, ...]
    lines: tuple[int, ...]
    """The line of each clue. Lines count from 1."""
    vocabulary: Vocabulary
    order: ColumnOrder | None
    """How counts without a label were read; None if there were none."""
    header_line: int | None
    notes: tuple[Note, ...]


class Line(NamedTuple):
    number: int
    written: str
    plain: str
    """In small letters, without accents or invisible characters."""


@dataclass(frozen=True)
class Row:
    """A line taken apart, before the whole text decides what its counts are."""

    line: Line
    guess: str
    counts: tuple[int, ...]
    labels: tuple[str, ...] = ()
    """One for each count, or none if their order must tell."""
    index: int | None = None
    index_is_unsure: bool = False
    """Whether the index could as well be a digit of the guess."""
    notes: tuple[Note, ...] = ()
