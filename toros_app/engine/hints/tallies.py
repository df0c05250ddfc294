"""The counts that rows and rules fix, and what each one forces once enough is known."""

from collections.abc import Iterator
from typing import NamedTuple

from toros_app.engine.hints.deductions import Count, Row, Scope
from toros_app.engine.hints.knowledge import BIT, in_place, opposites, pack, present, unpack
from toros_app.engine.rules import DIGITS, LENGTH, POSITIONS, Fact


class Move(NamedTuple):
    """A Count with its facts still packed. One that gives nothing is a count that fails."""

    scope: Scope
    rows: tuple[Row, ...]
    full: bool
    given: int
    gives: int

    def unpacked(self) -> Count:
        return Count(self.scope, self.rows, self.full, unpack(self.given), unpack(self.gives))


class Tally:
    """Exactly `total` of the packed facts in `members` hold."""

    def __init__(self, scope: Scope, rows: tuple[Row, ...], members: int, total: int) -> None:
        self.scope = scope
        self.rows = rows
        self.members = members
        self.denials = opposites(members)
        self.total = total
        self.spare = members.bit_count() - total
        self.watched = members | self.denials

    def moves(self, shown: int) -> list[Move]:
        held, denied = shown & self.members, shown & self.denials
        room, slack = self.total - held.bit_count(), self.spare - denied.bit_count()
        if room < 0 or room == 0 < slack:
            gives = 0 if room else self.denials & ~denied & ~opposites(held)
            return [Move(self.scope, self.rows, True, held, gives)]
        if slack < 0 or slack == 0 < room:
            gives = 0 if slack else self.members & ~held & ~opposites(denied)
            return [Move(self.scope, self.rows, False, denied, gives)]
        return []

    def units(self, move: Move) -> list[int]:
        """The facts given to `move`, split into the things that this tally counts."""
        return [BIT[fact] for fact in unpack(move.given)]


class _Cow(NamedTuple):
    """What it takes for one digit of a row to be a cow."""

    inside: int
    moved: int
    elsewhere: int
    proof: int
    """The first two together."""


class CowTally(Tally):
    """A row's cows. Each takes two facts: the digit is in, and is not where the row has it."""

    def __init__(self, row: Row) -> None:
        self._cows = [
            _Cow(
                BIT[Fact(digit, None, True)],
                BIT[Fact(digit, position, False)],
                pack(Fact(digit, other, True) for other in POSITIONS if other != position),
                pack([Fact(digit, None, True), Fact(digit, position, False)]),
            )
            for position, digit in enumerate(row.clue.guess)
        ]
        super().__init__(Scope.COWS, (row,), sum(cow.proof for cow in self._cows), row.clue.cows)
        self.watched |= opposites(sum(cow.elsewhere for cow in self._cows))

    def moves(self, shown: int) -> list[Move]:
        found = [cow.proof for cow in self._cows if shown & cow.proof == cow.proof]
        if len(found) < self.total:
            return []
        if len(found) > self.total:
            return [Move(self.scope, self.rows, True, sum(found), 0)]
        return [
            Move(self.scope, self.rows, True, sum(found) | given, gives & ~shown)
            for given, gives in self._not_cows(shown)
            if gives & ~shown
        ]

    def _not_cows(self, shown: int) -> Iterator[tuple[int, int]]:
        unknown = 0
        for cow in self._cows:
            if shown & cow.proof == cow.inside:
                yield cow.inside, opposites(cow.moved)
            elif shown & cow.proof == cow.moved:
                yield cow.moved, opposites(cow.inside)
            elif not shown & cow.proof:
                unknown |= cow.elsewhere
        yield 0, opposites(unknown)

    def units(self, move: Move) -> list[int]:
        return [cow.proof for cow in self._cows if move.given & cow.proof]


def hits(row: Row) -> Tally:
    return Tally(Scope.HITS, (row,), present(row.clue.guess), row.clue.hits)


def bulls(row: Row) -> Tally:
    return Tally(Scope.BULLS, (row,), in_place(row.clue.guess), row.clue.bulls)


def _balance(scope: Scope, rows: tuple[Row, ...], plus: int, minus: int, gap: int) -> Tally:
    """That `gap` more facts hold in `plus` than in `minus`."""
    plus, minus = plus & ~minus, minus & ~plus
    return Tally(scope, rows, plus | opposites(minus), gap + minus.bit_count())


def hit_gap(first: Row, second: Row) -> Tally:
    one, other = first.clue, second.clue
    gap = one.hits - other.hits
    return _balance(Scope.GAP, (first, second), present(one.guess), present(other.guess), gap)


def total(*rows: Row) -> Tally:
    """Adding up hits misses the digits outside `rows`, and counts twice those in two of them.

    No digit may be in three.
    """
    played = "".join(row.clue.guess for row in rows)
    outside = present(digit for digit in DIGITS if digit not in played)
    twice = present(digit for digit in DIGITS if played.count(digit) > 1)
    missing = LENGTH - sum(row.clue.hits for row in rows)
    return _balance(Scope.TOTAL, rows, outside, twice, missing)


SECRET = Tally(Scope.SECRET, (), present(DIGITS), LENGTH)
BY_POSITION = tuple(
    Tally(Scope.POSITION, (), pack(Fact(digit, position, True) for digit in DIGITS), 1)
    for position in POSITIONS
)
BY_DIGIT = tuple(
    Tally(
        Scope.DIGIT,
        (),
        pack([Fact(digit, None, False), *(Fact(digit, position, True) for position in POSITIONS)]),
        1,
    )
    for digit in DIGITS
)
