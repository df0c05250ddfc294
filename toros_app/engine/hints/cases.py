"""The fallback: the fewest rows that prove a fact, and the cases that they leave."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from toros_app.engine.candidates import members, where
from toros_app.engine.hints.board import Board
from toros_app.engine.hints.deductions import ANY_OTHER, Cases, Hint, Row, Technique
from toros_app.engine.hints.knowledge import SHOWS, opposite, pack, unpack
from toros_app.engine.rules import DIGITS, Fact

_PROOFS_COMPARED = 24


def by_cases(board: Board, known: Sequence[Fact], wanted: int) -> Hint:
    """Of the `wanted` facts that take the fewest rows, one with few cases and premises."""
    base = board.fitting((), known)
    proofs: dict[tuple[Fact, tuple[int, ...]], None] = {}
    size = 0
    while not proofs:
        proofs = {
            (fact, tuple(sorted(rows))): None
            for fact in unpack(wanted)
            for rows in _excluding(board, base & ~where(fact), size)
        }
        size += 1
    candidates = []
    for fact, numbers in islice(proofs, _PROOFS_COMPARED):
        uses = _premises(board, known, fact, numbers)
        rows = tuple(row for row in board.rows if row.number in numbers)
        candidates += [(cases, fact, rows, uses) for cases in _listings(board, uses, fact, rows)]
    cases, fact, rows, uses = min(candidates, key=lambda each: len(each[0].cases) + len(each[3]))
    facts = _alike(fact, rows, uses, wanted)
    return Hint(Technique.CASES, cases, facts, tuple(row.number for row in rows), uses)


def _excluding(board: Board, numbers: int, size: int) -> Iterator[tuple[int, ...]]:
    """Sets of up to `size` rows that together rule out all of `numbers`."""
    if not numbers:
        yield ()
    elif size:
        first = numbers & -numbers
        for row, allowed in board.allowed.items():
            if not allowed & first:
                yield from ((row, *rest) for rest in _excluding(board, numbers & allowed, size - 1))


def _premises(
    board: Board, known: Sequence[Fact], fact: Fact, rows: tuple[int, ...]
) -> tuple[Fact, ...]:
    """Known facts that the rows need to prove `fact`. Those that say least are dropped first."""
    uses = sorted(known, key=lambda each: SHOWS[each].bit_count())
    against = board.fitting(rows, [opposite(fact)])
    kept = []
    while uses:
        use = uses.pop(0)
        if against & board.fitting((), uses):
            kept.append(use)
            against &= where(use)
    return unpack(pack(kept))


def _listings(
    board: Board, uses: tuple[Fact, ...], fact: Fact, rows: tuple[Row, ...]
) -> Iterator[Cases]:
    """The ways to lay the proof out. Digits that it cannot tell apart are written as one."""
    named = _played(rows) | {fact.digit}
    blanks = str.maketrans({digit: ANY_OTHER for digit in DIGITS if digit not in named})
    for last in (None, *rows):
        others = tuple(row for row in rows if row != last)
        premises = [*uses, opposite(fact)] if last else uses
        left = board.fitting((row.number for row in others), premises)
        patterns = sorted({number.translate(blanks) for number in members(left)})
        yield Cases(tuple(patterns), True, others, last)
        sets = sorted({"".join(sorted(pattern)) for pattern in patterns})
        if last is None:
            order_is_idle = fact.position is None
        else:
            order_is_idle = all(len(_played([last]) & set(each)) != last.clue.hits for each in sets)
        if order_is_idle:
            yield Cases(tuple(sets), False, others, last)


def _played(rows: Iterable[Row]) -> set[str]:
    return {digit for row in rows for digit in row.clue.guess}


def _alike(
    fact: Fact, rows: tuple[Row, ...], uses: tuple[Fact, ...], wanted: int
) -> tuple[Fact, ...]:
    """`fact`, and the same of other digits if the proof mentions neither its digit nor them."""
    unmentioned = sorted(set(DIGITS) - _played(rows) - {use.digit for use in uses})
    if fact.digit not in unmentioned:
        return (fact,)
    others = pack(fact._replace(digit=digit) for digit in unmentioned if digit != fact.digit)
    return (fact, *unpack(others & wanted))
