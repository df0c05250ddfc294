"""Numbers as arrays. In the solver, a number is its index in NUMBERS."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from toros_app.engine.rules import DIGITS, LENGTH, NUMBERS

Numbers = NDArray[np.intp]
Tick = Callable[[], object]
"""Called between the steps of long work. It cancels the work by raising."""

COUNT = len(NUMBERS)
BASE = len(DIGITS)
EVERY: Numbers = np.arange(COUNT)
PLACES: Numbers = np.arange(LENGTH)
PLACE_VALUES: Numbers = BASE ** PLACES[::-1]

_TEXT = np.frombuffer("".join(NUMBERS).encode(), np.uint8)
DIGITS_OF: Numbers = _TEXT.reshape(COUNT, LENGTH).astype(np.intp) - ord("0")
VALUE_OF: Numbers = DIGITS_OF @ PLACE_VALUES
INDEX_OF: Numbers = np.zeros(BASE**LENGTH, np.intp)
INDEX_OF[VALUE_OF] = EVERY


def from_bits(position: int) -> Numbers:
    """The members of a set as `candidates` keeps it."""
    packed = np.frombuffer(position.to_bytes(COUNT // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").nonzero()[0]


def pack(numbers: Numbers) -> bytes:
    """Two bytes for each number: compact, hashable, and the same on every machine."""
    return numbers.astype("<u2").tobytes()


def unpack(packed: bytes) -> Numbers:
    return np.frombuffer(packed, "<u2").astype(np.intp)
