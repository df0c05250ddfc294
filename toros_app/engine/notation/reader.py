"""From the lines of a text to one game: what each line is, and what the whole text decides."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from toros_app.engine.notation import errors, table, words
from toros_app.engine.notation.encoding import delimiter_of, lines_of
from toros_app.engine.notation.values import (
    ROW_LIMIT,
    SIZE_LIMIT,
    ColumnOrder,
    Line,
    Note,
    NoteKind,
    Reading,
    Row,
    Vocabulary,
)
from toros_app.engine.rules import LENGTH, Clue, RuleError

_COMMENT = re.compile(r"//|#+ (?![0-9]{1,3}\W+[0-9])|#+[^0-9]*$")
_DATE_OR_TIME = re.compile(
    r"\b(?:[0-9]{1,2}/[0-9]{1,2}/[0-9]{2,4}|[0-9]{1,2}[-.][0-9]{1,2}[-.]20[0-9]{2}"
    r"|20[0-9]{2}[-/.][0-9]{2}[-/.][0-9]{2}|[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)(?![0-9])"
)
_TITLE_FIGURES = re.compile(
    r"""
    [a-z],?\ 20[2-9][0-9]\b                              # a year
    | (?<=.)\#[0-9]+                                     # the number of a game
    | \b(?:d|digito?|pos|posicion|position)\ ?[1-4]\b    # a column for one digit of the guess
    | ^[^0-9]*[0-9]{4}[ .!*]*$                           # the secret, with no other figure
    """,
    re.VERBOSE,
)
_LABEL = "|".join(sorted(words.LABELS))
_COUNT_WORD = "|".join([*words.NUMBER_WORDS, *words.DETERMINERS])
# Signs that a line was meant as a row, so that it is refused instead of skipped as a title.
_ROW_LIKE = re.compile(
    rf"""
    ^\W*(?:[0-9]{{1,3}}\W+)?[0-9]{{3}}                      # it opens with a guess
    | ^[\W0-9]*[0-9][\W0-9]*$                               # it has nothing but digits
    | (?<![0-9])[0-4]\ ?(?:{_LABEL})(?![a-z])               # it has a count with its label
    | \b(?:{_COUNT_WORD})\ (?:{_LABEL})\b | \b(?:nada|nothing)\W*$   # or a count in words
    | [0-9]{{3}}\W*?(?:\W[0-9]\b|(?:{_COUNT_WORD}|{_LABEL})(?![a-z]))  # a guess and an answer
    | [0-9]\ ?[🐂🐄]+$ | \W[0-4]\W+[0-4]\W*$ | [+-][0-4]\W*$                   # it ends in counts
    """,
    re.VERBOSE,
)


@dataclass
class _Page:
    """The lines of a text, sorted by what they are."""

    rows: list[Row] = field(default_factory=list)
    header: table.Header | None = None
    titles: list[Line] = field(default_factory=list)
    footers: list[Line] = field(default_factory=list)
    comments: list[Line] = field(default_factory=list)

    def add(self, line: Line) -> None:
        if row := self._row_in(line):
            self._add_row(row)
        elif header := table.read_header(line):
            self._add_header(header)
        elif _COMMENT.match(line.plain):
            self.comments.append(line)
        else:
            (self.footers if self.rows else self.titles).append(line)

    def _row_in(self, line: Line) -> Row | None:
        if _COMMENT.match(line.plain) or _DATE_OR_TIME.fullmatch(line.plain):
            return None
        previous = self.rows[-1] if self.rows else None
        try:
            return table.read_row(line, self.header, previous)
        except errors.LineError as error:
            if _is_row_like(line) or (self.rows and not isinstance(error, errors.NoGuessError)):
                raise
        return None

    def _add_row(self, row: Row) -> None:
        if self.footers:  # It may be a damaged row, or the title of another game.
            raise errors.NoGuessError(self.footers[0])
        if len(self.rows) == ROW_LIMIT:
            raise errors.TooManyRowsError(row.line)
        self.rows.append(row)

    def _add_header(self, header: table.Header) -> None:
        if not self.rows:
            self.titles += [self.header.line] if self.header else []
            self.header = header
        elif self.header and self.header.columns == header.columns:
            self.comments.append(header.line)
        else:
            self.footers.append(header.line)


def read_game(text: str) -> Reading:
    """The one game written in `text`, a guess to a line. Raises a NotationError."""
    if len(text) > SIZE_LIMIT:
        raise errors.TooLargeError
    page = _Page()
    for line in lines_of(text):
        page.add(line)
    if not page.rows:
        raise errors.NoRowsError
    vocabulary = _vocabulary(page)
    order = _column_order(page, vocabulary)
    clues = tuple(_clue(row, vocabulary, order) for row in page.rows)
    _check_numbering(page.rows)
    for clue, following in zip(clues, page.rows[1:], strict=False):
        if clue.wins:
            raise errors.RowAfterWinError(following.line)
    return Reading(
        clues=clues,
        lines=tuple(row.line.number for row in page.rows),
        vocabulary=vocabulary,
        order=order,
        header_line=page.header.line.number if page.header else None,
        notes=_notes(page),
    )


def _is_row_like(line: Line) -> bool:
    if words.TOTAL_WORDS.intersection(words.words_of(line.plain)[:1]):
        return False
    text = _DATE_OR_TIME.sub("", line.plain)
    digits = re.findall("[0-9]", _TITLE_FIGURES.sub("", text))
    return len(digits) >= LENGTH or bool(_ROW_LIKE.search(text))


def _vocabulary(page: _Page) -> Vocabulary:
    labelled: list[Row | table.Header] = [*filter(None, [page.header]), *page.rows]
    met: dict[str, Line] = {}
    for part in labelled:
        for label in part.labels:
            met.setdefault(label, part.line)
    title = [word for line in page.titles + page.comments for word in words.words_of(line.plain)]
    return words.decide_vocabulary(met, title)


def _column_order(page: _Page, vocabulary: Vocabulary) -> ColumnOrder | None:
    unlabelled = [row for row in page.rows if not row.labels]
    title = page.titles[-1] if page.titles and not page.header else None
    if title and unlabelled and _is_header_like(title, unlabelled[0].line):
        raise errors.UnknownHeaderError(title)
    if not any(row.counts for row in unlabelled):
        return None
    if not page.header:
        return ColumnOrder.BULLS_FIRST
    first, second = (label in vocabulary.cows for label in page.header.labels)
    if first == second:
        raise errors.UnknownHeaderError(page.header.line)
    return ColumnOrder.COWS_FIRST if first else ColumnOrder.BULLS_FIRST


def _is_header_like(title: Line, row: Line) -> bool:
    """Whether a line that names no two counts may still have meant to give their order."""
    delimiter = delimiter_of(row)
    if delimiter != " " and sum(map(bool, table.cells_of(title.plain, delimiter))) >= 3:
        return True
    first, *others = words.words_of(title.plain) or [""]
    return first in words.GUESS_WORDS and len(others) == 2 and others[0] not in ("de", "del", "of")


def _clue(row: Row, vocabulary: Vocabulary, order: ColumnOrder | None) -> Clue:
    if row.labels:
        are_cows = [label in vocabulary.cows for label in row.labels]
    else:
        are_cows = [order is ColumnOrder.COWS_FIRST, order is not ColumnOrder.COWS_FIRST]
    counts = dict(zip(are_cows, row.counts, strict=False))
    if len(counts) != len(row.counts):
        raise errors.UnclearAnswerError(row.line)
    try:
        return Clue(row.guess, counts.get(False, 0), counts.get(True, 0))
    except RuleError as cause:
        raise errors.BrokenRuleError(row.line, cause) from cause


def _check_numbering(rows: list[Row]) -> None:
    indexed = [(row.index, row) for row in rows if row.index is not None]
    for (earlier, _), (later, row) in pairwise(indexed):
        if later < earlier:
            raise errors.NumberingError(row.line)
    for place, (index, row) in enumerate(indexed, 1):
        if row.index_is_unsure and (len(indexed) < len(rows) or index != place):
            raise errors.NumberingError(row.line)


def _notes(page: _Page) -> tuple[Note, ...]:
    skipped = page.titles + page.comments + page.footers
    notes = [Note(NoteKind.SKIPPED_LINE, line.number, line.written) for line in skipped]
    numbered = [row for row in page.rows if row.index is not None]
    notes += [Note(NoteKind.NUMBERED, row.line.number) for row in numbered[:1]]
    notes += dict.fromkeys(note for row in page.rows for note in row.notes)
    return tuple(sorted(notes, key=lambda note: note.line))
