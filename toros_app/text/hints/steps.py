"""The three steps in which a hint is told."""

from collections.abc import Sequence

from toros_app.engine.hints.deductions import (
    Cases,
    Count,
    Entry,
    Hint,
    Reading,
    Reservation,
    Scope,
    Supposition,
)
from toros_app.engine.rules import Fact
from toros_app.text.hints import counts, readings, suppositions
from toros_app.text.hints.pieces import clauses, recalled, sentence
from toros_app.text.language import tr
from toros_app.text.phrases import listed


def where_to_look(hint: Hint) -> str:
    """The first step. It warns of a wrong mark, and gives no conclusion away."""
    said = []
    if hint.preparatory:
        said.append(
            tr(
                "{Marks} do(es) not fit the answers. Seeing why takes more than one step.",
                "",
                len(hint.corrects),
                Marks=_marks(hint).capitalize(),
            )
        )
    elif hint.corrects:
        said.append(tr("Some of your marks do not fit the answers.", "", len(hint.corrects)))
    said.append(_look(hint))
    # The board does not use the word "hit", which the reasoning is about to.
    if any(count.scope in (Scope.HITS, Scope.TOTAL, Scope.GAP) for count in hint.counts):
        said.append(tr("Count the hits: {bulls} plus {cows}."))
    return " ".join(said)


def reasoning(hint: Hint, separator: str = " ") -> str:
    """The second step: one to three sentences, which state every premise."""
    premises = [recalled(hint)] if hint.uses else []
    return separator.join([*premises, *map(sentence, _argument(hint))])


def conclusion(hint: Hint) -> str:
    """The third step: what marking the hint will record."""
    settled = _settled(hint.facts)
    if hint.preparatory:
        sequel = tr("Mark this and ask for another hint to get to {marks}.", marks=_marks(hint))
    elif hint.corrects:
        sequel = tr("So {marks} must change.", marks=_marks(hint))
    else:
        return settled
    return f"{settled} {sequel}"


def entry_text(entry: Entry) -> str:
    """The reasoning and the conclusion for one fact of a chain."""
    return f"{reasoning(entry.hint)} {_settled([entry.fact])}"


def _argument(hint: Hint) -> list[str]:
    match hint.deduction:
        case Reading() as reading:
            return readings.reading(hint, reading)
        case Reservation() as reservation:
            return readings.reservation(reservation)
        case Count() as count:
            return counts.counting(count)
        case Supposition() as line:
            return suppositions.supposition(hint, line)
        case Cases() as cases:
            return suppositions.cases(hint, cases)


def _settled(facts: Sequence[Fact]) -> str:
    return " ".join(map(sentence, clauses(facts, in_full=True)))


def _look(hint: Hint) -> str:
    count, rows = len(hint.rows), listed(row + 1 for row in hint.rows)
    if count and hint.uses:
        return tr("Look at guess(es) {rows} and at your notebook.", "", count, rows=rows)
    if count:
        return tr("Look at guess(es) {rows}.", "", count, rows=rows)
    scope = hint.counts[-1].scope if hint.counts else None
    if scope is Scope.SECRET:
        return tr("Look at your notebook, and count the digits that are sure or crossed out.")
    if scope is Scope.POSITION:
        return tr("Look at your notebook: which digits can go in each position?")
    return tr("Look at your notebook: which positions are left for each digit?")


def _marks(hint: Hint) -> str:
    return listed(
        tr("your mark on the {digit}", digit=digit)
        if position is None
        else tr(
            "your mark for the {digit} in position {position}", digit=digit, position=position + 1
        )
        for digit, position in hint.corrects
    )
