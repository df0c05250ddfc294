"""Lower bounds for many guesses at once. docs/solver.md shows why each is sound."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from toros_app.engine.solver.answers import COLUMN_OF, WORD, Answers, Bytes, Masks
from toros_app.engine.solver.tables import COUNT, Numbers, Tick

Counts = NDArray[np.integer[Any]]

_FEW = 36
"""Up to this many options, a good guess makes small parts, and only their number matters."""
_LOOK_AHEAD_LIMIT = 192
"""Beyond this many options, looking into the parts costs more than it saves."""


class Floors:
    """What the ways to split one position prove about its guesses, with no search."""

    totals: Counts
    """For each guess, a total that it cannot beat."""

    def __init__(self, answers: Answers, secrets: Numbers, tick: Tick) -> None:
        self._answers, self._secrets, self._tick = answers, secrets, tick
        self._masks: list[Masks] = []
        self._sizes: Counts | None = None
        count = len(secrets)
        if count <= _FEW:
            parts = answers.count_parts(secrets)
            self._ways = int(parts.max())
            self.totals = 3 * count - parts
        else:
            parts = _count_rows(self.sizes > 0)
            self._ways = int(parts.max())
            self.totals = (3 * count + self._overflow() - parts).take(COLUMN_OF)
        self.totals[secrets] -= 2

    @property
    def sizes(self) -> Counts:
        """[answer, column]: the size of every part of every guess."""
        if self._sizes is None:
            words = map(self._count_word, range(0, len(self._secrets), WORD))
            self._sizes = next(words).astype(np.min_scalar_type(len(self._secrets)), copy=False)
            for sizes in words:
                self._sizes += sizes
        return self._sizes

    def of_parts(self, guesses: Numbers, rows: Bytes) -> tuple[Counts, Counts]:
        """[guess, answer]: the size of each part of some guesses, and a bound for it."""
        sizes = self.sizes.take(COLUMN_OF[guesses], 1).T.astype(np.intp)
        floors: Counts = _by_size(self._ways)[sizes]
        if self._masks:
            by_member = self._best_member(guesses, rows) + 2
            saved = np.maximum(by_member, np.minimum(sizes, self._ways))
            floors = np.maximum(floors, 3 * sizes - saved)
        return sizes, floors

    def _overflow(self) -> Counts:
        """For each column, the guesses beyond the third that the larger parts must take."""
        extra = np.zeros(COUNT, np.uint16)
        level, held = self._ways, 1 + self._ways
        while held < len(self._secrets):
            beyond = np.maximum(self.sizes, np.full(COUNT, held, self.sizes.dtype))
            beyond -= held
            extra += np.add.reduce(beyond, 0, beyond.dtype)
            level *= self._ways
            held += level
        return extra

    def _best_member(self, guesses: Numbers, rows: Bytes) -> Bytes:
        """[guess, answer]: the most parts into which one of a part's own members splits it."""
        columns = COLUMN_OF[guesses]
        cells = rows.T + np.arange(len(guesses)) * len(self.sizes)
        met = np.zeros((len(self.sizes), *cells.shape), bool)
        for masks in self._masks:
            # The winner has no part: what it is given here is never read.
            own_part = masks.take(columns, 1).T.take(cells, mode="clip")
            met |= (own_part & masks.take(COLUMN_OF[self._secrets], 1)[:, :, None]) != 0
        made = _count_rows(met)
        in_part = np.arange(len(self.sizes), dtype=np.uint8)[:, None, None] == rows.T
        best: Bytes = (in_part.view(np.uint8) * made).max(1).T
        return best

    def _count_word(self, start: int) -> Bytes:
        self._tick()
        masks = self._answers.masks(self._secrets[start : start + WORD])
        if len(self._secrets) <= _LOOK_AHEAD_LIMIT:
            self._masks.append(masks)
        sizes: Bytes = np.bitwise_count(masks)
        return sizes


def _count_rows(truths: NDArray[np.bool]) -> Bytes:
    counts: Bytes = np.add.reduce(truths.view(np.uint8), 0, np.uint8)
    return counts


@cache
def _by_size(ways: int) -> Counts:
    """For each size, the total if every guess were an option and split the rest `ways` ways."""
    sizes = np.arange(COUNT + 1)
    totals = np.zeros_like(sizes)
    held = 0
    while held < COUNT:
        totals += np.maximum(sizes - held, 0)
        held = held * ways + 1
    return totals
