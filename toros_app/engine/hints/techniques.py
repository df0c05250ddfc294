"""The arguments that need no supposition, easiest first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations

from toros_app.engine.candidates import colour_facts
from toros_app.engine.hints import tallies
from toros_app.engine.hints.board import Board
from toros_app.engine.hints.deductions import Argument, Reading, Reservation, Row, Technique
from toros_app.engine.hints.knowledge import BIT, in_place, opposites, pack, present, unpack
from toros_app.engine.hints.tallies import Move, Tally
from toros_app.engine.rules import DIGITS, LENGTH, POSITIONS, Colour, Fact

Finder = Callable[[Board, int], Iterable[Argument]]
"""From a board and the packed facts that are shown, every argument of one kind."""

_EVERY_DIGIT = present(DIGITS)
_ON_DIGITS = _EVERY_DIGIT | opposites(_EVERY_DIGIT)


def _reading(technique: Technique, gives: int, *rows: Row) -> Argument:
    return Argument(technique, Reading(rows), rows, 0, gives)


def counted(technique: Technique, move: Move) -> Argument:
    return Argument(technique, move.unpacked(), move.rows, move.given, move.gives)


def _moves(counts: Iterable[Tally], shown: int) -> Iterator[Move]:
    return (move for tally in counts for move in tally.moves(shown))


def _counting(
    counts: Callable[[Board], Iterable[Tally]], full: Technique, short: Technique | None = None
) -> Finder:
    return lambda board, shown: (
        counted(full if move.full else short or full, move) for move in _moves(counts(board), shown)
    )


def _colours(board: Board, shown: int) -> Iterator[Argument]:
    """Row by row, as they arrived; a hint for each colour."""
    for row in board.rows:
        facts = [fact for fact in colour_facts(row.clue) if not BIT[fact] & shown]
        if row.clue.colours and facts:
            colour_of = dict(zip(row.clue.guess, row.clue.colours, strict=True))
            for colour in Colour:
                if gives := pack(fact for fact in facts if colour_of[fact.digit] is colour):
                    yield _reading(Technique(colour.value), gives, row)


def _all_or_nothing(board: Board, _: int) -> Iterator[Argument]:
    for row in board.counted:
        played = present(row.clue.guess)
        if row.clue.hits == 0:
            yield _reading(Technique.NO_HITS, opposites(played), row)
        elif row.clue.hits == LENGTH:
            yield _reading(Technique.ALL_HITS, played | opposites(_EVERY_DIGIT ^ played), row)


def _small_changes(board: Board, _: int) -> Iterator[Argument]:
    """Two rows that differ at one position, or by one swap.

    What only one row has in place rules out what only the other has, so the row with more bulls
    owes them all to the change, and a row that has no more owes it none.
    """
    for first, second in board.pairs:
        changed = (in_place(first.clue.guess) & ~in_place(second.clue.guess)).bit_count()
        swapped = changed == 2 and set(first.clue.guess) == set(second.clue.guess)
        if changed != 1 and not swapped:
            continue
        better, worse = sorted((first, second), key=lambda row: -row.clue.bulls)
        gained = in_place(better.clue.guess) & ~in_place(worse.clue.guess)
        lost = in_place(worse.clue.guess) & ~in_place(better.clue.guess)
        gap = better.clue.bulls - worse.clue.bulls
        gives = gained if gap == changed else opposites(lost if gap else lost | gained)
        yield _reading(Technique.SWAP if swapped else Technique.ONE_CHANGE, gives, better, worse)


def _no_bulls(board: Board, _: int) -> Iterator[Argument]:
    for row in board.counted:
        if row.clue.bulls == 0:
            yield _reading(Technique.NO_BULLS, opposites(in_place(row.clue.guess)), row)


def _cows(board: Board, shown: int) -> Iterator[Argument]:
    for move in _moves(board.cows, shown):
        yield counted(Technique.COWS_FOUND if move.rows[0].clue.cows else Technique.NO_COWS, move)


def _last_place(_: Board, shown: int) -> Iterator[Argument]:
    for move in _moves(tallies.BY_DIGIT, shown):
        out = move.gives & _ON_DIGITS
        yield counted(Technique.NO_POSITION if out else Technique.ONLY_POSITION, move)
    for move in _moves(tallies.BY_POSITION, shown):
        yield counted(Technique.ONLY_DIGIT, move)


def _cells(digits: Iterable[str], positions: Iterable[int]) -> int:
    """That none of `digits` is at any of `positions`."""
    return pack(Fact(digit, position, False) for position in positions for digit in digits)


def _reserved_positions(_: Board, shown: int) -> Iterator[Argument]:
    """Two or three sure digits that fit in only as many positions leave those to no other."""
    placed = {fact.digit for fact in unpack(shown) if fact.holds and fact.position is not None}
    sure = [fact.digit for fact in unpack(shown & _EVERY_DIGIT) if fact.digit not in placed]
    for size in (2, 3):
        for digits in combinations(sure, size):
            closed = [position for position in POSITIONS if not _cells(digits, [position]) & ~shown]
            if len(closed) == LENGTH - size:
                positions = tuple(position for position in POSITIONS if position not in closed)
                yield Argument(
                    Technique.RESERVED_POSITIONS,
                    Reservation(positions, digits),
                    (),
                    present(digits) | _cells(digits, closed),
                    _cells([digit for digit in DIGITS if digit not in digits], positions),
                )


def _bulls_together(board: Board, shown: int) -> Iterator[Argument]:
    """Rows with no bull in common, whose bulls fill every position where they can have one."""
    for size in (2, 3):
        for rows in combinations([row for row in board.counted if row.clue.bulls], size):
            if sum(row.clue.bulls for row in rows) <= LENGTH and (found := _filling(rows, shown)):
                yield found


def _filling(rows: tuple[Row, ...], shown: int) -> Argument | None:
    given = gives = 0
    positions = []
    for position in POSITIONS:
        column = [row.clue.guess[position] for row in rows]
        if not _cells(column, [position]) & ~shown:
            given |= _cells(column, [position])
            continue
        positions.append(position)
        given |= _cells([digit for digit in column if column.count(digit) > 1], [position])
        gives |= _cells([digit for digit in DIGITS if digit not in column], [position])
    if given & ~shown or len(positions) != sum(row.clue.bulls for row in rows):
        return None
    deduction = Reservation(tuple(positions), rows=rows)
    return Argument(Technique.BULLS_TOGETHER, deduction, rows, given, gives)


def _winning_row(board: Board, _: int) -> Iterator[Argument]:
    for row in board.rows:
        if row.clue.wins:
            others = opposites(_EVERY_DIGIT ^ present(row.clue.guess))
            yield _reading(Technique.WINNING_ROW, in_place(row.clue.guess) | others, row)


FINDERS: tuple[Finder, ...] = (
    _colours,
    _all_or_nothing,
    _counting(lambda _: [tallies.SECRET], Technique.FOUR_FOUND, Technique.FOUR_LEFT),
    _counting(lambda board: board.separate_totals, Technique.SEPARATE_ROWS),
    _counting(lambda board: board.hits, Technique.HITS_FOUND, Technique.HITS_NEEDED),
    _counting(lambda board: board.near_hit_gaps, Technique.ONE_CHANGE),
    _small_changes,
    _counting(lambda board: board.outsides, Technique.OUTSIDE_ROW),
    _no_bulls,
    _cows,
    _counting(lambda board: board.bulls, Technique.BULLS_FOUND, Technique.BULLS_NEEDED),
    _last_place,
    _reserved_positions,
    _counting(lambda board: board.far_hit_gaps, Technique.COMPARE_ROWS),
    _counting(lambda board: board.overlapping_totals, Technique.OVERLAPPING_ROWS),
    _bulls_together,
    # It tells everything, so it waits: a finished game still shows what its other rows taught.
    _winning_row,
)
