"""A row as a spreadsheet saves it, and the header that names its columns."""

import csv
import re
from dataclasses import dataclass

from toros_app.engine.notation import words
from toros_app.engine.notation.encoding import delimiter_of
from toros_app.engine.notation.errors import UnclearAnswerError
from toros_app.engine.notation.typed import read_typed, with_leading_zero
from toros_app.engine.notation.values import Line, Note, NoteKind, Row

# Spreadsheets guard a leading zero as ="0123" or '0123, and may add decimals or group thousands.
_DECIMALS = "(?:[.,]0{1,2})?"
_GUESS = re.compile(
    rf"""[="']*([0-9]{{3,4}}|[1-9][.,' ][0-9]{{3}}|[0-9](?: [0-9]){{3}}){_DECIMALS}["']?"""
)
_COUNT = re.compile(rf"'?([0-9]{{1,2}}){_DECIMALS}|-?")
_INDEX = re.compile(r"#?([0-9]{1,3})[.)]?")


@dataclass(frozen=True)
class Header:
    line: Line
    labels: tuple[str, ...]
    """Of the two counts, from left to right."""
    delimiter: str
    columns: list[set[str]]
    """The words of each cell."""

    def count_columns(self) -> list[int]:
        return [
            column
            for label in self.labels
            for column, named in enumerate(self.columns)
            if label in map(words.LABELS.get, named)
        ]

    def has_count_before_guess(self) -> bool:
        later = self.columns[min(self.count_columns(), default=0) + 1 :]
        return any(named & words.GUESS_WORDS for named in later)


def cells_of(text: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        text = text.removeprefix("|").removesuffix("|")
    cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def read_header(line: Line) -> Header | None:
    """The header that this line is, if it names two counts and is not just the game's name."""
    parts = words.words_of(line.plain)
    named = [part for part in parts if part in words.LABELS]
    named = [part for part in named if len(part) > 1] or named
    labels = tuple(dict.fromkeys(words.LABELS[part] for part in named))
    if len(labels) != 2 or _is_a_name(parts, parts.index(named[0])):
        return None
    delimiter = delimiter_of(line)
    columns = [set(words.words_of(cell)) for cell in cells_of(line.plain, delimiter)]
    # Stray letters in a sentence name nothing: they must fill their cells or close the line.
    in_cells = delimiter != " " and all({part} in columns for part in named)
    if len(named[0]) == 1 and not (in_cells or named in (parts[:2], parts[-2:])):
        return None
    return Header(line, labels, delimiter, columns)


def _is_a_name(parts: list[str], first_label: int) -> bool:
    """`Picas y fijas` is a title; `intento, picas y fijas` is a header."""
    before = set(parts[:first_label])
    names_the_guess = bool(before) and before <= words.GUESS_WORDS
    return parts[first_label + 1] in words.CONJUNCTIONS and not names_the_guess


def read_row(line: Line, header: Header | None, previous: Row | None) -> Row:
    """By the header's columns if the line fills them, else by its own cells, else as typed."""
    if header and (row := _under_header(line, header)):
        return row
    row = _by_position(line) or read_typed(line, previous)
    if header and header.has_count_before_guess() and row.index is not None and not row.labels:
        raise UnclearAnswerError(line)  # What looks like the row's number may be that count.
    return row


def _under_header(line: Line, header: Header) -> Row | None:
    cells, width = cells_of(line.plain, header.delimiter), len(header.columns)
    counted = header.count_columns()
    if len(counted) != 2 or counted[0] == counted[1] or max(counted) >= len(cells):
        return None
    # Between spaces an empty cell leaves no trace, so the others could be in any column.
    if any(cells[width:]) or (header.delimiter == " " and len(cells) != width):
        return None
    cells += [""] * (width - len(cells))
    others = [column for column in range(width) if column not in counted]
    named = [column for column in others if header.columns[column] & words.GUESS_WORDS]
    guesses = [
        column
        for column in named or others
        if _GUESS.fullmatch(cells[column]) and not header.columns[column] & words.SECRET_WORDS
    ]
    if len(guesses) != 1:
        return None
    others.remove(guesses[0])
    index = ""
    if 0 in others and header.columns[0] <= words.INDEX_WORDS and _INDEX.fullmatch(cells[0]):
        index = cells[others.pop(0)]
    skipped = tuple(
        Note(NoteKind.SKIPPED_COLUMN, header.line.number, str(column + 1))
        for column in others
        if cells[column]
    )
    return _row(line, index, cells[guesses[0]], [cells[column] for column in counted], skipped)


def _by_position(line: Line) -> Row | None:
    delimiter = delimiter_of(line)
    cells = cells_of(line.plain.lstrip(delimiter) if delimiter != "|" else line.plain, delimiter)
    index = cells.pop(0) if len(cells) == 4 and _INDEX.fullmatch(cells[0]) else ""
    if delimiter == " " or len(cells) != 3 or not _GUESS.fullmatch(cells[0]):
        return None
    return _row(line, index, cells[0], cells[1:], ())


def _row(
    line: Line, index: str, guess: str, counts: list[str], notes: tuple[Note, ...]
) -> Row | None:
    found = [match for cell in counts if (match := _COUNT.fullmatch(cell))]
    if len(found) != 2 or not any(counts):
        return None
    if not all(match[1] for match in found):
        notes = (*notes, Note(NoteKind.EMPTY_CELL, line.number))
    row = Row(
        line,
        guess=re.sub("[^0-9]", "", _GUESS.sub(r"\1", guess)),
        counts=tuple(int(match[1] or 0) for match in found),
        index=int(_INDEX.sub(r"\1", index)) if index else None,
        notes=notes,
    )
    return with_leading_zero(row)
