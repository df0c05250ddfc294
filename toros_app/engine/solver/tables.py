"""The answers of many guesses to many secrets at once. Numbers are indices into NUMBERS."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from toros_app.engine.rules import DIGITS, LENGTH, NUMBERS, Difficulty

Numbers = NDArray[np.intp]

COUNT = len(NUMBERS)
BASE = len(DIGITS)
EVERY = np.arange(COUNT)
PLACES = np.arange(LENGTH)
DIGITS_OF = np.frombuffer("".join(NUMBERS).encode(), np.uint8).reshape(-1, LENGTH) - np.intp(48)
PLACE_VALUES = BASE ** PLACES[::-1]
VALUE_OF = DIGITS_OF @ PLACE_VALUES
INDEX_OF = np.zeros(BASE**LENGTH, np.intp)
INDEX_OF[VALUE_OF] = EVERY
FRONT, BACK = np.divmod(VALUE_OF, BASE**2)


def unpack(position: int) -> Numbers:
    """The members of a set as `candidates` keeps it."""
    packed = np.frombuffer(position.to_bytes(COUNT // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").nonzero()[0]


class Answers:
    """Every answer of one difficulty, as a small code.

    Each digit of the secret adds its own share to the code, so two tables of 100 rows, for the
    secret's first two digits and its last two, stand in for one of 5040 and fit the CPU's cache.
    """

    def __init__(self, difficulty: Difficulty) -> None:
        if difficulty is Difficulty.NORMAL:
            cow, bull = np.full(LENGTH, 1), np.full(LENGTH, LENGTH + 1)
        else:
            cow, bull = 3**PLACES, 2 * 3**PLACES
        self.win = int(bull.sum())
        shares = np.zeros((LENGTH, BASE, COUNT), np.uint8)
        for hidden, guessed in np.ndindex(LENGTH, LENGTH):
            shares[hidden, DIGITS_OF[:, guessed], EVERY] = (bull if hidden == guessed else cow)[
                guessed
            ]
        self.front = (shares[0, :, None] + shares[1]).reshape(-1, COUNT)
        self.back = (shares[2, :, None] + shares[3]).reshape(-1, COUNT)
        self.codes = sorted(set(self.table(EVERY[:1])[0].tolist()) - {self.win})
        self.front_bit = np.uint16(1) << self.front
        self.back_bit = np.uint16(1) << self.back

    def table(self, secrets: Numbers) -> NDArray[np.uint8]:
        """A row for each secret, with a column for every guess."""
        return self.front[FRONT[secrets]] + self.back[BACK[secrets]]

    def parts(self, secrets: Numbers, guess: int) -> list[Numbers]:
        """The secrets grouped by their answer to `guess`, largest group first, without the win."""
        codes = self.front[FRONT[secrets], guess] + self.back[BACK[secrets], guess]
        groups = (secrets[codes == code] for code in set(codes.tolist()) - {self.win})
        return sorted(groups, key=len, reverse=True)


answers_of = cache(Answers)
