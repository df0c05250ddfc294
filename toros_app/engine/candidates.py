"""Which secrets fit a list of clues.

A set of numbers is an int with one bit per entry of NUMBERS, so applying a clue takes
microseconds and the counter needs no NumPy.
"""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, compress
from operator import and_

from toros_app.engine.rules import DIGITS, LENGTH, NUMBERS, POSITIONS, Clue, Colour, Fact

EVERY_NUMBER = (1 << len(NUMBERS)) - 1


@cache
def _having() -> dict[tuple[str, int | None], int]:
    joined = "".join(NUMBERS)
    sets: dict[tuple[str, int | None], int] = {}
    for digit in DIGITS:
        as_bits = str.maketrans(DIGITS, "".join("1" if d == digit else "0" for d in DIGITS))
        for position in POSITIONS:
            sets[digit, position] = int(joined[position::LENGTH].translate(as_bits)[::-1], 2)
        sets[digit, None] = sum(sets[digit, position] for position in POSITIONS)
    return sets


def where(fact: Fact) -> int:
    """The numbers of which `fact` is true."""
    having = _having()[fact.digit, fact.position]
    return having if fact.holds else EVERY_NUMBER ^ having


def _in_exactly(count: int, sets: Iterable[int]) -> int:
    by_count = [EVERY_NUMBER] + [0] * count
    for members in sets:
        by_count = [
            (same & ~members) | (one_fewer & members)
            for same, one_fewer in zip(by_count, [0, *by_count], strict=False)
        ]
    return by_count[count]


def colour_facts(clue: Clue) -> list[Fact]:
    """What the colours of a clue say, digit by digit. A clue without colours says none."""
    facts = []
    for position, colour in enumerate(clue.colours or ()):
        digit = clue.guess[position]
        facts.append(Fact(digit, None, colour is not Colour.GREY))
        if colour is not Colour.GREY:
            facts.append(Fact(digit, position, colour is Colour.GREEN))
    return facts


def allowed_by(clue: Clue) -> int:
    """The numbers that would have given this clue."""
    having = _having()
    allowed = _in_exactly(clue.bulls, (having[d, p] for p, d in enumerate(clue.guess)))
    allowed &= _in_exactly(clue.hits, (having[digit, None] for digit in clue.guess))
    for fact in colour_facts(clue):
        allowed &= where(fact)
    return allowed


def fitting(clues: Iterable[Clue]) -> int:
    """The numbers that fit every clue."""
    allowed = EVERY_NUMBER
    for clue in clues:
        allowed &= allowed_by(clue)
    return allowed


def members(numbers: int) -> tuple[str, ...]:
    return tuple(compress(NUMBERS, map("1".__eq__, reversed(f"{numbers:b}"))))


def options(clues: Iterable[Clue] = ()) -> tuple[str, ...]:
    """The secrets that fit every clue, in ascending order."""
    return members(fitting(clues))


def count_options(clues: Iterable[Clue]) -> int:
    return fitting(clues).bit_count()


def options_trail(clues: Iterable[Clue]) -> list[int]:
    """How many options there were at the start, and after each clue."""
    left = accumulate(map(allowed_by, clues), and_, initial=EVERY_NUMBER)
    return [numbers.bit_count() for numbers in left]
