"""The reasoning of hints that count: hits, bulls, cows, digits or free positions."""

from toros_app.engine.hints.deductions import Count, Row, Scope
from toros_app.engine.rules import DIGITS, Fact
from toros_app.text.hints.pieces import (
    digits_of,
    either,
    guess,
    guesses,
    hits,
    hits_spelled_out,
    nor_the,
    stated,
    the,
)
from toros_app.text.language import tr
from toros_app.text.phrases import bulls


def counting(count: Count) -> list[str]:
    """At most two sentences, to follow the one that recalls the premises."""
    match count.scope:
        case Scope.HITS:
            return _hits(count, *count.rows)
        case Scope.BULLS:
            return _bulls(count, *count.rows)
        case Scope.COWS:
            return [no_more_cows(count), _not_a_cow(count)]
        case Scope.TOTAL:
            return [_sum(count.rows), _no_room(count) if count.full else _all_needed(count)]
        case Scope.GAP:
            return _gap(count)
        case _:
            return [_by_the_rules(count)]


def _hits(count: Count, row: Row) -> list[str]:
    has = tr("{guess} has {count}", guess=guess(row), count=hits_spelled_out(row))
    settled = digits_of(count.given)
    if count.full:
        so = tr(
            "{digits} is/are that hit, so no other digit of that guess can be in",
            "",
            len(settled),
            digits=the(settled),
        )
    else:
        left = [digit for digit in row.clue.guess if digit not in settled]
        so = tr("only {digits} is/are left to give that hit", "", len(left), digits=the(left))
    return [has, so]


def _bulls(count: Count, row: Row) -> list[str]:
    settled = digits_of(count.given)
    if count.full:
        return [bulls_found(count), tr("no other digit of that guess can go where you put it")]
    left = [digit for digit in row.clue.guess if digit not in settled]
    barred = tr(
        "{guess} has {count}, and {digits} cannot be one",
        "",
        len(settled),
        guess=guess(row),
        count=bulls(row.clue.bulls),
        digits=nor_the(settled),
    )
    return [barred, tr("only {digits} is/are left to be {a_bull}", "", len(left), digits=the(left))]


def bulls_found(count: Count) -> str:
    found = digits_of(count.given)
    return tr(
        "{guess} already has its {bull} ({digits})",
        "",
        len(found),
        guess=guess(count.rows[0]),
        digits=the(found),
    )


def cows_in(count: Count) -> list[str]:
    """The digits that a count of cows knows to be cows: in, and not where the row has them."""
    sure = digits_of(count.given, holds=True)
    return [digit for digit in digits_of(count.given, holds=False) if digit in sure]


def about_the_next_cow(count: Count) -> list[Fact]:
    """What a count of cows knows of the one digit that it settles, if it settles only one."""
    return [fact for fact in count.given if fact.digit not in cows_in(count)]


def no_more_cows(count: Count) -> str:
    row, found = count.rows[0], cows_in(count)
    if not found:
        return tr("{guess} has {no_cow}", guess=guess(row))
    return tr(
        "{guess} already has its {cow} ({digits})",
        "",
        len(found),
        guess=guess(row),
        digits=the(found),
    )


def _not_a_cow(count: Count) -> str:
    match about_the_next_cow(count):
        case [Fact(digit, _, True)]:
            return tr("since {digit} is in and is not {a_cow}, it is {a_bull}", digit=the(digit))
        case [Fact(digit, _, False)]:
            return tr("so {digit} can be neither {a_bull} nor {a_cow} there", digit=the(digit))
        case _ if cows_in(count):
            return tr("each of its other digits either goes right where you put it, or is out")
        case _:
            return tr("so each of its digits either goes right where you put it, or is out")


def _by_the_rules(count: Count) -> str:
    """A count that needs no row: four digits, one at each position."""
    digit, position, holds = count.gives[0]
    if count.scope is Scope.SECRET and count.full:
        return tr("the secret number already has its four digits")
    if count.scope is Scope.SECRET:
        return tr("only four digits are left, and the secret number needs four")
    if count.scope is Scope.DIGIT and holds:
        return tr("{digit} has only one position left", digit=the(digit))
    if count.scope is Scope.DIGIT:
        return tr("{digit} has no position left", digit=the(digit))
    if count.full:
        return tr("a position has room for only one digit")
    return tr("only one digit is left for position {position}", position=(position or 0) + 1)


def _played(rows: tuple[Row, ...], times: int) -> list[str]:
    played = "".join(row.clue.guess for row in rows)
    return [digit for digit in DIGITS if played.count(digit) == times]


def left_outside(count: Count) -> list[str]:
    """The digits that are in none of the rows, and that the count has not ruled out."""
    out = digits_of(count.given, holds=False)
    return [digit for digit in _played(count.rows, 0) if digit not in out]


def _sum(rows: tuple[Row, ...]) -> str:
    if len(rows) == 1:
        return tr("{guess} has {count}", guess=guess(rows[0]), count=hits_spelled_out(rows[0]))
    each = [row.clue.hits for row in rows]
    total = f"{hits(sum(each))} ({' + '.join(map(str, each))})"
    if twice := _played(rows, 2):
        return tr(
            "{guesses} have {count} in all, and only {digits} is/are in two of them",
            "",
            len(twice),
            guesses=guesses(rows),
            count=total,
            digits=the(twice),
        )
    return tr(
        "{guesses} share no digit, and have {count} in all", guesses=guesses(rows), count=total
    )


def _outside(count: Count) -> str:
    return tr("outside that guess", "", len(count.rows))


def _no_room(count: Count) -> str:
    extra, out = digits_of(count.given, holds=True), digits_of(count.given, holds=False)
    twice = [digit for digit in _played(count.rows, 2) if digit not in out]
    if not twice:
        if extra:
            found = tr("with {digits}, that makes four digits", digits=the(extra))
        else:
            found = tr("those are all four digits of the secret number")
        return tr("{found}: no other can be {outside}", found=found, outside=_outside(count))
    limit = tr("the secret number has only four digits")
    if extra:
        limit = tr("{limit}, and they include {digits}", limit=limit, digits=the(extra))
    doubled = tr(
        "{limit}, so {digits} must be in and count twice",
        "",
        len(twice),
        limit=limit,
        digits=the(twice),
    )
    if not digits_of(count.gives, holds=False):
        return doubled
    return tr(
        "{doubled}, and even so no other can be {outside}", doubled=doubled, outside=_outside(count)
    )


def _all_needed(count: Count) -> str:
    left, doubled = left_outside(count), digits_of(count.given, holds=True)
    if left:
        needed = tr(
            "{outside} only {digits} is/are left, just enough to make four digits",
            "",
            len(left),
            outside=_outside(count),
            digits=the(left),
        )
    else:
        needed = tr(
            "no digit is left {outside}, so those hits must make four", outside=_outside(count)
        )
    if doubled:
        needed = tr(
            "{digits} count(s) twice, and {needed}",
            "",
            len(doubled),
            digits=the(doubled),
            needed=needed,
        )
    if spare := digits_of(count.gives, holds=False):
        return tr(
            "{needed}; if {digits} were in, it would count twice and leave fewer than four",
            needed=needed,
            digits=either(spare),
        )
    return needed


def _gap(count: Count) -> list[str]:
    more, fewer = sorted(count.rows, key=lambda row: -row.clue.hits)
    gained = [digit for digit in more.clue.guess if digit not in fewer.clue.guess]
    lost = [digit for digit in fewer.clue.guess if digit not in more.clue.guess]
    gap = more.clue.hits - fewer.clue.hits
    words = {"one": the(gained), "other": the(lost), "guesses": guesses(count.rows)}
    if len(gained) == 1:
        alike = tr("{guesses} have the same digits, except for {one} and {other}", **words)
        if gap:
            return [
                alike,
                tr(
                    "the one with {one} has one more hit: {one} is a hit, and {other} is not",
                    **words,
                ),
            ]
        return [
            alike,
            tr("they have as many hits, so {one} and {other} are both in or both out", **words),
        ]
    if gap:
        compared = tr(
            "{first} has {count} more than {second}",
            first=guess(more),
            count=hits(gap),
            second=guess(fewer),
        )
        balance = tr("{one} must give {count} more than {other}", count=hits(gap), **words)
    else:
        compared = tr("{guesses} have {count} each", count=hits(more.clue.hits), **words)
        balance = tr("{one} must give as many hits as {other}", **words)
    shared = the(digit for digit in more.clue.guess if digit not in gained)
    return [
        tr(
            "{compared}, and what they share ({digits}) counts alike in both",
            compared=compared,
            digits=shared,
        ),
        tr("so {balance}, which only works if {facts}", balance=balance, facts=stated(count.gives)),
    ]
