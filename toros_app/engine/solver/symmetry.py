"""Relabelling digits and reordering positions changes no value, so alike positions are one."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby, pairwise, permutations, product
from typing import NamedTuple

import numpy as np

from toros_app.engine.rules import LENGTH
from toros_app.engine.solver.tables import (
    BASE,
    COUNT,
    DIGITS_OF,
    EVERY,
    INDEX_OF,
    PLACE_VALUES,
    PLACES,
    Numbers,
    pack,
)

_ORDERS = np.array(list(permutations(PLACES)))
# No digit is at one position in more than 504 numbers, so four counts pack into one integer.
_PACKING = (512**PLACES)[_ORDERS]

Twins = tuple[int, ...]
"""Digits of which any two can be swapped without changing the position."""


class Relabelling(NamedTuple):
    """Digit d becomes `digits[d]`, and position p becomes `places[p]`."""

    digits: Numbers
    places: Numbers

    def apply(self, numbers: Numbers) -> Numbers:
        moved: Numbers = INDEX_OF[self.digits[DIGITS_OF[numbers]] @ PLACE_VALUES[self.places]]
        return moved

    def inverse(self) -> "Relabelling":
        return Relabelling(self.digits.argsort(), self.places.argsort())


class Shape:
    """The canonical form of a position: two have the same exactly if one relabels to the other.

    Each digit has a profile: how many options have it at each position. Of the relabellings that
    put the profiles in their lowest order, the canonical ones give the lowest list of options.
    """

    def __init__(self, secrets: Numbers) -> None:
        cells = (DIGITS_OF[secrets] * LENGTH + PLACES).ravel()
        counts = np.bincount(cells, minlength=BASE * LENGTH).reshape(BASE, LENGTH)
        profiles = _PACKING @ counts.T
        ranked = np.sort(profiles).tolist()
        lowest = min(ranked)
        self._twins = _twins(secrets, profiles[0].tolist())
        forms: dict[bytes, list[Relabelling]] = {}
        for order, ranking in enumerate(ranked):
            if ranking == lowest:
                for digits in _arrangements(self._twins, profiles[order].tolist()):
                    way = Relabelling(np.array(digits).argsort(), _ORDERS[order])
                    form = pack(np.sort(way.apply(secrets)))
                    forms.setdefault(form, []).append(way)
        self.form = min(forms)
        """The relabelled options, in ascending order and packed."""
        self._ways = forms[self.form]

    def restore(self, guess: int) -> int:
        """A guess for the canonical form, as a guess for the position itself."""
        return int(self._ways[0].inverse().apply(np.array([guess]))[0])

    def distinct(self, guesses: Numbers) -> Numbers:
        """`guesses` without those that a symmetry of the position turns into a lower one."""
        lowest = _lowest_alike(self._twins)
        kept: Numbers = guesses[lowest[guesses] == guesses]
        back = self._ways[0].inverse()
        for way in self._ways[1:]:
            symmetry = Relabelling(back.digits[way.digits], back.places[way.places])
            kept = kept[lowest[symmetry.apply(kept)] >= kept]
        return kept


@cache
def _swapped(one: int, other: int) -> Numbers:
    digits = np.arange(BASE)
    digits[[one, other]] = other, one
    return Relabelling(digits, PLACES).apply(EVERY)


def _twins(secrets: Numbers, profiles: Sequence[int]) -> tuple[Twins, ...]:
    present = np.zeros(COUNT, bool)
    present[secrets] = True
    families: list[list[int]] = []
    for digit, profile in enumerate(profiles):
        for family in families:
            if profiles[family[0]] == profile and (
                not profile or present[_swapped(family[0], digit)[secrets]].all()
            ):
                family.append(digit)
                break
        else:
            families.append([digit])
    return tuple(map(tuple, families))


def _arrangements(twins: Sequence[Twins], profiles: Sequence[int]) -> Iterator[list[int]]:
    """Every order of the digits by rising profile that keeps twins side by side."""

    def profile(family: Twins) -> int:
        return profiles[family[0]]

    ties = (permutations(tied) for _, tied in groupby(sorted(twins, key=profile), profile))
    for choice in product(*ties):
        yield list(chain.from_iterable(chain.from_iterable(choice)))


@lru_cache(maxsize=128)
def _lowest_alike(twins: tuple[Twins, ...]) -> Numbers:
    """For each number, the lowest that swapping twins can make of it."""
    lowest = EVERY
    for family in twins:
        for pair in pairwise(family):
            lowest = np.minimum(lowest, _swapped(*pair))
    while not np.array_equal(lower := lowest[lowest], lowest):
        lowest = lower
    return lowest
