"""What is known so far, and what it makes obvious.

A set of facts is an int with one bit per entry of FACTS, so that following a supposition is cheap.
"""

from collections.abc import Iterable
from functools import cache

from toros_app.engine.rules import DIGITS, POSITIONS, Fact

FACTS = tuple(
    Fact(digit, position, holds)
    for holds in (True, False)
    for digit in DIGITS
    for position in (None, *POSITIONS)
)
BIT = {fact: 1 << index for index, fact in enumerate(FACTS)}
_HALF = len(FACTS) // 2


def pack(facts: Iterable[Fact]) -> int:
    packed = 0
    for fact in facts:
        packed |= BIT[fact]
    return packed


def unpack(packed: int) -> tuple[Fact, ...]:
    facts = []
    while packed:
        lowest = packed & -packed
        facts.append(FACTS[lowest.bit_length() - 1])
        packed ^= lowest
    return tuple(facts)


def opposite(fact: Fact) -> Fact:
    return Fact(fact.digit, fact.position, not fact.holds)


def opposites(packed: int) -> int:
    denials, claims = divmod(packed, 1 << _HALF)
    return claims << _HALF | denials


def _obvious_from(fact: Fact) -> list[Fact]:
    digit, position, holds = fact
    if position is None and not holds:
        return [Fact(digit, other, False) for other in POSITIONS]
    if position is not None and holds:
        return [
            Fact(digit, None, True),
            *(Fact(digit, other, False) for other in POSITIONS if other != position),
            *(Fact(other, position, False) for other in DIGITS if other != digit),
        ]
    return []


SHOWS = {fact: pack([fact, *_obvious_from(fact)]) for fact in FACTS}
"""Each fact together with all that it makes obvious."""


def shown_by(facts: Iterable[Fact]) -> int:
    shown = 0
    for fact in facts:
        shown |= SHOWS[fact]
    return shown


def essential(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """`facts` without those that another of them makes obvious."""
    distinct = dict.fromkeys(facts)
    obvious = 0
    for fact in distinct:
        obvious |= SHOWS[fact] ^ BIT[fact]
    return tuple(fact for fact in distinct if not BIT[fact] & obvious)


def present(digits: Iterable[str]) -> int:
    """That each of `digits` is in the secret."""
    return pack(Fact(digit, None, True) for digit in digits)


@cache
def in_place(guess: str) -> int:
    """That each digit of `guess` is a bull."""
    return pack(Fact(digit, position, True) for position, digit in enumerate(guess))


def sources(needed: int, known: Iterable[Fact]) -> tuple[Fact, ...]:
    """Few of the `known` facts that show all that is `needed`, with none to spare."""
    # On a tie, the fact that says least about positions is the easiest to read.
    useful = sorted(
        (fact for fact in known if SHOWS[fact] & needed),
        key=lambda fact: (fact.position is not None, fact.holds, BIT[fact]),
    )
    chosen = []
    missing = needed
    while missing:
        chosen.append(max(useful, key=lambda fact: (SHOWS[fact] & missing).bit_count()))
        missing &= ~SHOWS[chosen[-1]]
    for fact in tuple(chosen):
        if not needed & ~shown_by(other for other in chosen if other != fact):
            chosen.remove(fact)
    return unpack(pack(chosen))
