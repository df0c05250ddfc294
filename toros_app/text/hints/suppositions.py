"""The reasoning of hints that suppose something, or that list the cases left."""

from toros_app.engine.hints.deductions import ANY_OTHER, Cases, Count, Hint, Scope, Supposition
from toros_app.engine.hints.knowledge import opposite
from toros_app.engine.rules import Fact
from toros_app.text.hints import counts
from toros_app.text.hints.pieces import (
    clauses,
    digits_of,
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
    opening = _suppose(line.assumed)
    failure = _failure(line.clash)
    if not line.steps:
        return [opening, _likewise(hint, tr("then {failure}", failure=failure))]
    first, *later = (_step(step) for step in line.steps)
    steps = "; ".join([first, *(tr("next, {step}", step=step) for step in later)])
    ending = _likewise(hint, tr("but then {failure}", failure=failure))
    return [*_joined(hint, opening, tr("then {steps}", steps=steps)), ending]


def _suppose(fact: Fact) -> str:
    return tr("suppose that {fact}", fact=clauses([fact], in_full=True)[0])


def _joined(hint: Hint, opening: str, sequel: str) -> list[str]:
    """Two sentences, or one when recalling the premises has taken the first of the three."""
    return [f"{opening}: {sequel}"] if hint.uses else [opening, sequel]


def _likewise(hint: Hint, ending: str) -> str:
    if others := digits_of(hint.facts[1:]):
        return tr("{ending}; the same happens with {digits}", ending=ending, digits=the(others))
    return ending


def _step(count: Count) -> str:
    return tr("{reason}, so {result}", reason=_reason(count), result=stated(count.gives))


def _reason(count: Count) -> str:
    if not count.rows:
        return counts.by_the_rules(count)
    (row,), given = count.rows, digits_of(count.given)
    values = {"guess": guess(row), "count": hits(row.clue.hits)}
    match count.scope, count.full:
        case Scope.HITS, True:
            return tr(
                "{guess} already has its hit ({digits})",
                "",
                len(given),
                digits=the(given),
                **values,
            )
        case Scope.HITS, False:
            return tr("{guess} must get {count} without {digits}", digits=nor_the(given), **values)
        case Scope.BULLS, True:
            return counts.bulls_found(count)
        case Scope.BULLS, False:
            return counts.bulls_missing(count)
        case Scope.COWS, _:
            return listed([*clauses(counts.about_the_next_cow(count)), counts.no_more_cows(count)])
        case _, True:
            return tr(
                "{guess} gives {count} and with {digits} that makes four digits",
                digits=the(given),
                **values,
            )
        case _:
            left = counts.left_outside(count)
            return tr(
                "{guess} gives only {count} and outside it only {digits} is/are left",
                "",
                len(left),
                digits=the(left),
                **values,
            )


def _failure(count: Count) -> str:
    if not count.rows:
        return _broken_rule(count)
    if count.scope is Scope.TOTAL:
        return _not_four(count)
    (row,) = count.rows
    given = counts.cows_in(count) if count.scope is Scope.COWS else digits_of(count.given)
    say, actual = {
        Scope.HITS: (hits, row.clue.hits),
        Scope.BULLS: (bulls, row.clue.bulls),
        Scope.COWS: (cows, row.clue.cows),
    }[count.scope]
    if not count.full:
        return tr(
            "{guess} could not have {count}, since {digits} would not count",
            "",
            len(given),
            guess=guess(row),
            count=say(actual),
            digits=the(given),
        )
    return tr(
        "{guess} would have at least {count} ({digits}), and it has {actual}",
        guess=guess(row),
        count=say(len(given)),
        digits=the(given),
        actual=actual,
    )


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
    left = len(counts.left_outside(count))
    return tr(
        "there would not be four digits: {guess} gives {count}, and {left} would be left outside it",
        "",
        left,
        left=left,
        **values,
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
    sequel = tr("then {steps}", steps=left)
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
