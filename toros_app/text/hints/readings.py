"""The reasoning of hints that read answers directly, or that reserve positions."""

from toros_app.engine.hints.deductions import Hint, Reading, Reservation, Row, Technique
from toros_app.engine.rules import POSITIONS
from toros_app.text.hints.pieces import digits_of, guess, guesses, hits_spelled_out, the
from toros_app.text.language import is_colour_blind, tr
from toros_app.text.phrases import bulls, listed


def reading(hint: Hint, deduction: Reading) -> list[str]:
    row = deduction.rows[0]
    match hint.technique:
        case Technique.GREY | Technique.GREEN | Technique.YELLOW:
            return _colour(hint, row)
        case Technique.NO_HITS:
            return [
                tr("{guess} has no {bulls} and no {cows}", guess=guess(row)),
                tr(
                    "any of its digits that were in the secret would have given {a_bull} or {a_cow}"
                ),
            ]
        case Technique.ALL_HITS:
            return [
                tr("{guess} has {count}", guess=guess(row), count=hits_spelled_out(row)),
                tr("its four digits are those of the secret number, which has room for no other"),
            ]
        case Technique.NO_BULLS:
            return [
                tr("{guess} has {no_bull}", guess=guess(row)),
                tr("so none of its digits goes where you put it"),
            ]
        case Technique.ONE_CHANGE:
            return _one_change(*deduction.rows)
        case Technique.SWAP:
            return _swap(*deduction.rows)
        case _:
            return [tr("{guess} has 4 {bulls}: it is the secret number", guess=guess(row))]


def _colour(hint: Hint, row: Row) -> list[str]:
    digits = digits_of(hint.facts)
    green = tr("orange") if is_colour_blind() else tr("green")
    yellow = tr("blue") if is_colour_blind() else tr("yellow")
    colour, meaning = {
        Technique.GREY: (tr("grey"), tr("grey means that the digit is not in the secret number")),
        Technique.GREEN: (
            green,
            tr("{colour} means that the digit goes right where you put it", colour=green),
        ),
        Technique.YELLOW: (
            yellow,
            tr("{colour} means that the digit is in, but not where you put it", colour=yellow),
        ),
    }[hint.technique]
    seen = tr(
        "in {guess}, {digits} is/are {colour}",
        "",
        len(digits),
        guess=guess(row),
        digits=the(digits),
        colour=colour,
    )
    return [seen, meaning]


def _changed(better: Row, worse: Row) -> list[int]:
    return [p for p in POSITIONS if better.clue.guess[p] != worse.clue.guess[p]]


def _one_change(better: Row, worse: Row) -> list[str]:
    (position,) = _changed(better, worse)
    one, other = better.clue.guess[position], worse.clue.guess[position]
    alike = tr(
        "{guesses} differ only in position {position}",
        guesses=guesses([better, worse]),
        position=position + 1,
    )
    if better.clue.bulls > worse.clue.bulls:
        gain = tr(
            "with {one} there you get one more {bull} than with {other}, so {one} is {a_bull}",
            one=the(one),
            other=the(other),
        )
        return [alike, gain]
    return [
        alike,
        tr("both have {bulls_each}", bulls_each=bulls(better.clue.bulls)),
        tr(
            "if {one} or {other} went there, its guess would have one more {bull} than the other",
            one=the(one),
            other=the(other),
        ),
    ]


def _swap(better: Row, worse: Row) -> list[str]:
    swapped = [better.clue.guess[position] for position in _changed(better, worse)]
    alike = tr(
        "{guesses} are the same, except that {digits} swap places",
        guesses=guesses([better, worse]),
        digits=the(swapped),
    )
    numbers = {"better": better.number + 1, "worse": worse.number + 1}
    match better.clue.bulls - worse.clue.bulls:
        case 0:
            return [
                alike,
                tr("both have {bulls_each}", bulls_each=bulls(better.clue.bulls)),
                tr(
                    "if either digit were {a_bull} in one of them, the swap would change that count"
                ),
            ]
        case 1:
            return [
                alike,
                tr(
                    "if either were {a_bull} in guess {worse}, the swap would lose {bulls}",
                    **numbers,
                ),
                tr("but guess {better} has more {bulls}, not fewer", **numbers),
            ]
        case _:
            return [
                alike,
                tr("guess {better} has 2 more {bulls}, which can only be those two", **numbers),
            ]


def reservation(deduction: Reservation) -> list[str]:
    positions = listed(position + 1 for position in deduction.positions)
    if deduction.digits:
        return [
            tr(
                "{digits} only fit in positions {positions}",
                digits=the(deduction.digits),
                positions=positions,
            ),
            tr("between them they fill those positions, so no other digit can go there"),
        ]
    return [
        tr(
            "{guesses} have {count} in all, and have {no_bull} in common",
            guesses=guesses(deduction.rows),
            count=bulls(len(deduction.positions)),
        ),
        tr(
            "those {bulls} only fit in positions {positions}, so each of these holds a digit "
            "that you put there in one of those guesses",
            positions=positions,
        ),
    ]
