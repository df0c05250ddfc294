"""The reasoning of hints that suppose something, or that list the cases left."""

from collections.abc import Sequence

from toros_app.engine.hints.deductions import ANY_OTHER, Cases, Count, Hint, Row, Scope, Supposition
from toros_app.engine.hints.knowledge import opposite
from toros_app.engine.rules import Fact
from toros_app.text.hints import counts
from toros_app.text.hints.pieces import (
    clauses,
    digits_of,
    displaced_in,
    either,
    guess,
    guesses,
    hits,
    nor_the,
    stated,
    the,
)
from toros_app.text.language import tr
from toros_app.text.phrases import answer, bulls, cows, listed


def supposition(hint: Hint, line: Supposition) -> list[str]:
    displaced = displaced_in(hint)
    opening = _suppose(line.assumed, displaced)
    failure = _failure(line.clash)
    if not line.steps:
        return [opening, _likewise(hint, tr("then {outcome}", outcome=failure))]
    first, *later = (_step(step, displaced) for step in line.steps)
    steps = "; ".join([first, *(tr("next, {step}", step=step) for step in later)])
    ending = _likewise(hint, tr("but then {failure}", failure=failure))
    return [*_joined(hint, opening, tr("then {outcome}", outcome=steps)), ending]


def _suppose(fact: Fact, displaced: Sequence[Fact] = ()) -> str:
    return tr("suppose that {fact}", fact=clauses([fact], displaced, in_full=True)[0])


def _joined(hint: Hint, opening: str, sequel: str) -> list[str]:
    """Two sentences, or one when recalling the premises has taken the first of the three."""
    return [f"{opening}: {sequel}"] if hint.uses else [opening, sequel]


def _likewise(hint: Hint, ending: str) -> str:
    if others := digits_of(hint.facts[1:]):
        return tr("{ending}; the same happens with {digits}", ending=ending, digits=either(others))
    return ending


def _step(count: Count, displaced: Sequence[Fact]) -> str:
    result = stated(count.gives, displaced)
    digit, position, _ = count.gives[0]
    if count.scope is Scope.DIGIT and position is not None:
        return tr("with no other position free, {result}", result=result)
    if count.scope is Scope.DIGIT:
        return tr("{digit} is out, as it has no position left", digit=the(digit))
    if count.scope is Scope.POSITION:
        return tr("{result}, where no other digit fits", result=result)
    if count.scope is Scope.COWS and (known := counts.about_the_next_cow(count)):
        if known[0].holds:
            result = tr("{result}, since it is in", result=result)
        else:
            result = tr("{result}, since it cannot be {a_bull} either", result=result)
    return tr("{reason}, so {result}", reason=_reason(count), result=result)


def _reason(count: Count) -> str:
    given = digits_of(count.given)
    if count.scope is Scope.SECRET and count.full:
        return tr("{digits} make four digits", digits=the(given))
    if count.scope is Scope.SECRET:
        return tr("only four digits are left")
    (row,) = count.rows
    words = {"guess": guess(row), "count": hits(row.clue.hits), "digits": the(given)}
    match count.scope, count.full:
        case Scope.HITS, True:
            return tr("{guess} already has its hit ({digits})", "", len(given), **words)
        case Scope.BULLS, True:
            return counts.bulls_found(count)
        case Scope.HITS | Scope.BULLS, False:
            needed = _amount(count.scope, _answered(count.scope, row))
            return tr(
                "{guess} must get {count} without {digits}",
                guess=guess(row),
                count=needed,
                digits=nor_the(given),
            )
        case Scope.COWS, _:
            return counts.no_more_cows(count)
        case _, True:
            return tr("{guess} gives {count} and with {digits} that makes four digits", **words)
        case _:
            left = counts.left_outside(count)
            words["digits"] = the(left)
            return tr(
                "{guess} gives {count} and outside it only {digits} is/are left",
                "",
                len(left),
                **words,
            )


def _amount(scope: Scope, count: int) -> str:
    return {Scope.HITS: hits, Scope.BULLS: bulls, Scope.COWS: cows}[scope](count)


def _answered(scope: Scope, row: Row) -> int:
    return {Scope.HITS: row.clue.hits, Scope.BULLS: row.clue.bulls, Scope.COWS: row.clue.cows}[
        scope
    ]


def _failure(count: Count) -> str:
    if not count.rows:
        return _broken_rule(count)
    if count.scope is Scope.TOTAL:
        return _not_four(count)
    (row,) = count.rows
    digits = counts.cows_in(count) if count.scope is Scope.COWS else digits_of(count.given)
    if not count.full:
        digits = [digit for digit in row.clue.guess if digit not in digits]
    words = {
        "guess": guess(row),
        "count": _amount(count.scope, len(digits)),
        "digits": the(digits),
        "actual": _answered(count.scope, row),
    }
    if count.full:
        return tr("{guess} would have at least {count} ({digits}), and it has {actual}", **words)
    if digits:
        return tr("{guess} would have at most {count} ({digits}), and it has {actual}", **words)
    return tr("{guess} would have {count}, and it has {actual}", **words)


def _not_four(count: Count) -> str:
    (row,) = count.rows
    values = {"guess": guess(row), "count": hits(row.clue.hits)}
    if count.full:
        extra = the(digits_of(count.given))
        return tr(
            "there would be five digits: {digits}, plus {count} from {guess}",
            digits=extra,
            **values,
        )
    if left := counts.left_outside(count):
        rest = tr("only {digits} would be left outside it", "", len(left), digits=the(left))
    else:
        rest = tr("none would be left outside it")
    return tr(
        "there would not be four digits: {guess} gives {count}, and {rest}", rest=rest, **values
    )


def _broken_rule(count: Count) -> str:
    digit, position, _ = count.given[0]
    if count.scope is Scope.DIGIT:
        return tr("{digit} would be in, with no position to go in", digit=the(digit))
    if count.scope is Scope.POSITION:
        return tr("no digit would be left for position {position}", position=(position or 0) + 1)
    if count.full:
        return tr("there would be five digits: {digits}", digits=the(digits_of(count.given)))
    return tr("fewer than four digits would be left")


def cases(hint: Hint, deduction: Cases) -> list[str]:
    left, count = _cases_left(deduction), len(deduction.cases)
    if not deduction.rejects:
        agreed = tr("in every case, {fact}", "", count, fact=stated(hint.facts[:1]))
        return [left, _likewise(hint, agreed)]
    rejected = tr(
        "but in none of those cases would {guess} get {answer}",
        "",
        count,
        guess=guess(deduction.rejects),
        answer=answer(deduction.rejects.clue.answer),
    )
    sequel = tr("then {outcome}", outcome=left)
    return [*_joined(hint, _suppose(opposite(hint.facts[0])), sequel), _likewise(hint, rejected)]


def _cases_left(deduction: Cases) -> str:
    count, listing = len(deduction.cases), listed(deduction.cases)
    if deduction.ordered:
        left = tr("only this case is left: {cases}", "", count, cases=listing)
    else:
        left = tr(
            "only this set of digits is left, in any order: {cases}", "", count, cases=listing
        )
    if deduction.rows:
        left = tr("with {guesses} {left}", guesses=guesses(deduction.rows), left=left)
    if ANY_OTHER in listing:
        return tr(
            "{left} (“{blank}” is a digit that these guesses do not have)",
            left=left,
            blank=ANY_OTHER,
        )
    return left
