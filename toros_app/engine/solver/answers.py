"""The answers of all 5040 guesses to a set of secrets, in the forms that the search needs."""

from abc import ABC, abstractmethod
from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from toros_app.engine.rules import LENGTH, Difficulty
from toros_app.engine.solver.tables import (
    BASE,
    COUNT,
    DIGITS_OF,
    EVERY,
    INDEX_OF,
    PLACE_VALUES,
    PLACES,
    VALUE_OF,
    Numbers,
)

Bytes = NDArray[np.uint8]
Masks = NDArray[np.uint64]
"""Subsets of up to WORD secrets, with a bit for each."""

WORD = 64

_FRONT, _BACK = np.divmod(VALUE_OF, BASE**2)
_BITS = np.uint64(1) << np.arange(WORD, dtype=np.uint64)
_CELLS = (DIGITS_OF[:, :, None] == np.arange(BASE)).reshape(COUNT, LENGTH * BASE)

# Masks list the guesses as 24 orders × 210 digit sets, so that what depends on the digits alone
# is worked out once for each set.
_SETS = np.array(list(combinations(range(BASE), LENGTH))).T
_ORDERS = np.array(list(permutations(PLACES))).T
COLUMN_OF: Numbers = INDEX_OF[_SETS[_ORDERS].T @ PLACE_VALUES].T.ravel().argsort()
"""Where each guess is in a row of masks."""


class Answers(ABC):
    """The answers of one difficulty, each as a small code. The win has the highest.

    Each digit of the secret adds its own share to the code. So two tables of 100 rows, for the
    secret's first two digits and its last two, replace one of 5040 rows, and fit the CPU's cache.
    """

    def __init__(self, cow: Numbers, bull: Numbers) -> None:
        """`cow` and `bull` are what each position of the guess adds to the code."""
        shares = np.zeros((LENGTH, BASE, COUNT), np.uint8)
        for hidden, guessed in np.ndindex(LENGTH, LENGTH):
            share = bull if hidden == guessed else cow
            shares[hidden, DIGITS_OF[:, guessed], EVERY] = share[guessed]
        self._front = (shares[0, :, None] + shares[1]).reshape(-1, COUNT)
        self._back = (shares[2, :, None] + shares[3]).reshape(-1, COUNT)
        self._codes = np.bincount(self._front[_FRONT[0]] + self._back[_BACK[0]]).nonzero()[0][:-1]
        self._row_of = np.full(bull.sum() + 1, len(self._codes), np.uint8)
        self._row_of[self._codes] = range(len(self._codes))

    def rows(self, guesses: Numbers, secrets: Numbers) -> Bytes:
        """[guess, secret]: the row of masks that has the answer; for the win, one past the last."""
        codes = self._front.take(guesses, 1).take(_FRONT[secrets], 0)
        codes += self._back.take(guesses, 1).take(_BACK[secrets], 0)
        rows: Bytes = self._row_of.take(codes.T)
        return rows

    def parts(self, secrets: Numbers, guess: int) -> list[Numbers]:
        """The secrets grouped by their answer to `guess`, the win aside."""
        rows = self.rows(np.array([guess]), secrets)[0]
        return [secrets[rows == row] for row in set(rows.tolist()) if row < len(self._codes)]

    @abstractmethod
    def count_parts(self, secrets: Numbers) -> Bytes:
        """For each guess, into how many parts it splits a few secrets, the win aside."""

    def masks(self, secrets: Numbers) -> Masks:
        """[answer, column]: which of up to WORD secrets give the answer to the column's guess."""
        bits = _BITS[: len(secrets)]
        having = (bits @ _CELLS[secrets]).reshape(LENGTH, BASE).take(_SETS, 1)
        present = np.bitwise_or.reduce(having)
        placed = having[PLACES[:, None], _ORDERS]
        return self._masks(bits.sum(), present, placed).reshape(-1, COUNT)

    @abstractmethod
    def _masks(self, everyone: np.uint64, present: Masks, placed: Masks) -> Masks:
        """From the secrets that have each digit of a set, and each digit of a guess in place."""


class _Counts(Answers):
    """Normal: the code is 5 × bulls + cows."""

    def __init__(self) -> None:
        super().__init__(cow=np.full(LENGTH, 1), bull=np.full(LENGTH, LENGTH + 1))
        # Their product is the bit of the code. The win's, bit 20, overflows to nothing.
        self._front_bit = np.uint16(1) << self._front
        self._back_bit = np.uint16(1) << self._back

    def count_parts(self, secrets: Numbers) -> Bytes:
        bits = self._front_bit.take(_FRONT[secrets], 0)
        bits *= self._back_bit.take(_BACK[secrets], 0)
        parts: Bytes = np.bitwise_count(np.bitwise_or.reduce(bits))
        return parts

    def _masks(self, everyone: np.uint64, present: Masks, placed: Masks) -> Masks:
        hits = np.array(_tally(everyone, present))[:, None]
        bulls = _tally(everyone, placed)
        masks = np.empty((len(self._codes), *placed.shape[1:]), np.uint64)
        np.bitwise_and(bulls[0], hits, masks[:5])
        np.bitwise_and(bulls[1], hits[1:], masks[5:9])
        np.bitwise_and(bulls[2], hits[2:], masks[9:12])
        masks[12] = bulls[3]
        return masks


class _Colours(Answers):
    """Easy: the code has a base-3 digit for each position, 0 grey, 1 yellow and 2 green."""

    def __init__(self) -> None:
        weights = 3 ** PLACES[::-1]
        super().__init__(cow=weights, bull=2 * weights)

    def count_parts(self, secrets: Numbers) -> Bytes:
        codes = self._front.take(_FRONT[secrets], 0) + self._back.take(_BACK[secrets], 0)
        parts = np.ones(COUNT, np.uint8)
        for row in range(1, len(secrets)):
            parts += (codes[:row] != codes[row]).all(0)
        parts[secrets] -= 1
        return parts

    def _masks(self, everyone: np.uint64, present: Masks, placed: Masks) -> Masks:
        present = present[_ORDERS]
        colours = np.stack((everyone ^ present, present ^ placed, placed), 1).reshape(LENGTH, 3, -1)
        front = (colours[0, :, None] & colours[1]).reshape(-1, COUNT)
        back = (colours[2, :, None] & colours[3]).reshape(-1, COUNT)
        masks = np.empty((len(self._codes), COUNT), np.uint64)
        for mask, code in zip(masks, self._codes.tolist(), strict=True):
            np.bitwise_and(front[code // len(back)], back[code % len(back)], mask)
        return masks


def _tally(everyone: np.uint64, four: Masks) -> tuple[Masks, ...]:
    """The secrets that are in exactly 0, 1, 2, 3 and 4 of four subsets, by a binary adder."""
    either, both = four[:2] ^ four[2:], four[:2] & four[2:]
    ones = either[0] ^ either[1]
    twos = (either[0] & either[1]) | (both[0] ^ both[1])
    fours = both[0] & both[1]
    threes = ones & twos
    return everyone ^ (ones | twos | fours), ones ^ threes, twos ^ threes, threes, fours


@cache
def answers_of(difficulty: Difficulty) -> Answers:
    return _Counts() if difficulty is Difficulty.NORMAL else _Colours()
