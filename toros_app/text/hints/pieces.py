"""The small parts of a hint's sentences: digits, rows, hits and facts."""

from collections.abc import Iterable, Sequence

from toros_app.engine.hints.deductions import Hint, Row, Scope, Supposition
from toros_app.engine.hints.knowledge import BIT, shown_by
from toros_app.engine.rules import Fact
from toros_app.text.language import tr
from toros_app.text.phrases import answer, listed


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _named(digits: Iterable[str]) -> list[str]:
    return [tr("the {digit}", digit=digit) for digit in digits]


def the(digits: Iterable[str]) -> str:
    """`the 1, the 2 and the 3`."""
    return listed(_named(digits))


def _none_of(items: Sequence[str]) -> str:
    *first, last = items
    if not first:
        return last
    return tr("{neither} or {nor}", neither=", ".join(first), nor=last)


def nor_the(digits: Iterable[str]) -> str:
    """`the 1, the 2 or the 3`, to follow a negation."""
    return _none_of(_named(digits))


def either(digits: Iterable[str]) -> str:
    """`the 1, the 2 or the 3`."""
    *first, last = _named(digits)
    return tr("{first} or {last}", first=", ".join(first), last=last) if first else last


def guess(row: Row) -> str:
    return tr("guess {row} ({number})", row=row.number + 1, number=row.clue.guess)


def guesses(rows: Sequence[Row]) -> str:
    if len(rows) == 1:
        return guess(rows[0])
    each = (f"{row.number + 1} ({row.clue.guess})" for row in sorted(rows))
    return tr("guesses {rows}", rows=listed(each))


def hits(count: int) -> str:
    return tr("%n hit(s)", "", count)


def hits_spelled_out(row: Row) -> str:
    """`3 hits (1 bull and 2 cows)`."""
    return f"{hits(row.clue.hits)} ({answer(row.clue.answer)})"


def digits_of(facts: Iterable[Fact], *, holds: bool | None = None) -> list[str]:
    """The digits that `facts` speak of; with `holds`, only in the facts that affirm or deny."""
    return sorted({fact.digit for fact in facts if holds in (None, fact.holds)})


def clauses(
    facts: Sequence[Fact], displaced: Sequence[Fact] = (), *, in_full: bool = False
) -> list[str]:
    """`facts` in as few clauses as they allow. `in_full` names the secret number.

    A placed digit also names the `displaced` ones whose position it takes.
    """
    on_digits = [fact for fact in facts if fact.position is None]
    cells = sorted((d, p + 1, holds) for d, p, holds in facts if p is not None)
    said = [
        _placed(digit, position, [d for d, p, _ in displaced if p == position - 1])
        for digit, position, holds in cells
        if holds
    ]
    for holds in (True, False):
        if digits := digits_of(on_digits, holds=holds):
            said.append(_membership(digits, holds, in_full=in_full))
    return said + _crosses([(digit, position) for digit, position, holds in cells if not holds])


def _placed(digit: str, position: int, displaced: list[str]) -> str:
    goes = tr("{digit} goes in position {position}", digit=the(digit), position=position)
    if not displaced:
        return goes
    return tr(
        "{goes} (leaving no room for {digits})",
        "",
        len(displaced),
        goes=goes,
        digits=nor_the(displaced),
    )


def _membership(digits: list[str], holds: bool, *, in_full: bool) -> str:
    count, names = len(digits), the(digits)
    if in_full and holds:
        return tr("{digits} is/are in the secret number", "", count, digits=names)
    if in_full:
        return tr("{digits} is/are not in the secret number", "", count, digits=names)
    if holds:
        return tr("{digits} is/are in", "", count, digits=names)
    return tr("{digits} is/are out", "", count, digits=names)


def _crosses(cells: list[tuple[str, int]]) -> list[str]:
    """Digits that are barred from the same positions share a clause."""
    barred: dict[tuple[str, ...], list[str]] = {}
    for digit in dict(cells):
        positions = tuple(str(position) for other, position in cells if other == digit)
        barred.setdefault(positions, []).append(digit)
    return [
        tr(
            "{digits} do(es) not go in position {positions}",
            "",
            len(digits),
            digits=the(digits),
            positions=_none_of([first, *(tr("in {position}", position=p) for p in others)]),
        )
        for (first, *others), digits in barred.items()
    ]


def displaced_in(hint: Hint) -> list[Fact]:
    """The digits that a hint counts as no bull only because another has taken their position.

    Beginners miss that step, so the sentences spell it out.
    """
    at_hand = list(hint.uses)
    if isinstance(hint.deduction, Supposition):
        at_hand.append(hint.deduction.assumed)
    displaced = set()
    for count in hint.counts:
        if count.scope in (Scope.BULLS, Scope.COWS):
            displaced |= {
                fact
                for fact in count.given
                if not BIT[fact] & shown_by(each for each in at_hand if each.digit == fact.digit)
            }
        at_hand += count.gives
    return sorted(displaced)


def stated(facts: Sequence[Fact], displaced: Sequence[Fact] = ()) -> str:
    return listed(clauses(facts, displaced))


def recalled(hint: Hint) -> str:
    """The sentence that reminds the player of the marks that an argument starts from."""
    each = (tr("that {clause}", clause=clause) for clause in clauses(hint.uses, displaced_in(hint)))
    return tr("You already know {facts}.", facts=listed(each))
