"""The rows of a game, with what follows from them and the counts that they fix."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations

from toros_app.engine.candidates import EVERY_NUMBER, allowed_by, where
from toros_app.engine.hints import tallies
from toros_app.engine.hints.deductions import Row
from toros_app.engine.hints.knowledge import FACTS, pack
from toros_app.engine.hints.tallies import Tally
from toros_app.engine.rules import Clue, Fact


class NoSecretFitsError(ValueError):
    def __init__(self) -> None:
        super().__init__("no secret fits every answer")


class Board:
    def __init__(self, clues: Sequence[Clue]) -> None:
        first_seen: dict[Clue, Row] = {}
        for number, clue in enumerate(clues):
            first_seen.setdefault(clue, Row(number, clue))
        self.rows = tuple(first_seen.values())
        self.allowed = {row.number: allowed_by(row.clue) for row in self.rows}
        left = self.fitting(self.allowed)
        if not left:
            raise NoSecretFitsError
        self.truths = pack(fact for fact in FACTS if left & where(fact) == left)
        # Colours say all that their counts do, and a winning row leaves nothing to count.
        self.counted = tuple(row for row in self.rows if not (row.clue.colours or row.clue.wins))

    def fitting(self, rows: Iterable[int], facts: Iterable[Fact] = ()) -> int:
        """The numbers that fit these rows and facts."""
        left = EVERY_NUMBER
        for row in rows:
            left &= self.allowed[row]
        for fact in facts:
            left &= where(fact)
        return left

    @cached_property
    def hits(self) -> list[Tally]:
        return [tallies.hits(row) for row in self.counted]

    @cached_property
    def bulls(self) -> list[Tally]:
        return [tallies.bulls(row) for row in self.counted]

    @cached_property
    def cows(self) -> list[Tally]:
        return [tallies.CowTally(row) for row in self.counted]

    @cached_property
    def outsides(self) -> list[Tally]:
        return [tallies.total(row) for row in self.counted]

    @cached_property
    def pairs(self) -> list[tuple[Row, Row]]:
        return list(combinations(self.counted, 2))

    @cached_property
    def separate_totals(self) -> list[Tally]:
        return [tallies.total(*pair) for pair in self.pairs if not _shared(*pair)]

    @cached_property
    def overlapping_totals(self) -> list[Tally]:
        triples = (rows for rows in combinations(self.counted, 3) if not _shared(*rows))
        pairs = (pair for pair in self.pairs if 0 < len(_shared(*pair)) < 3)
        return [tallies.total(*rows) for rows in (*pairs, *triples)]

    @cached_property
    def near_hit_gaps(self) -> list[Tally]:
        return [tallies.hit_gap(*pair) for pair in self.pairs if len(_shared(*pair)) == 3]

    @cached_property
    def far_hit_gaps(self) -> list[Tally]:
        return [tallies.hit_gap(*pair) for pair in self.pairs if 0 < len(_shared(*pair)) < 3]


def _shared(*rows: Row) -> set[str]:
    return set(rows[0].clue.guess).intersection(*(row.clue.guess for row in rows))
