"""The analysis in plain words, with the figures second."""

from fractions import Fraction

from toros_app.engine.analysis import GRADE_LIMITS, Grade, Move, Review, hundredths
from toros_app.text import phrases
from toros_app.text.grades import grade_name
from toros_app.text.language import tr

_NOTABLE_IN_A_GAME = Fraction(1, 4)
_NOTABLE_IN_A_MOVE = Fraction(1, 20)


def figure(value: Fraction) -> str:
    return phrases.decimal(hundredths(value) / 100)


def verdict(move: Move) -> str:
    name = grade_name(move.grade)
    if not move.cost:
        return name
    return (
        f"{name} +{figure(move.cost)}"
        if hundredths(move.cost)
        else f"{name} <{figure(Fraction(1, 100))}"
    )


def summary(review: Review, *, is_lost: bool) -> str:
    sentences = [_decisions(review), _game_luck(review.luck)]
    if is_lost and review.still_needed:
        sentences.insert(0, tr("You did not find the number."))
    if review.still_needed == 1:
        sentences.append(tr("Only one option was left: one more guess."))
    elif review.still_needed:
        more = figure(review.still_needed)
        sentences.append(
            tr("Perfect play would need {guesses} more guesses on average.", guesses=more)
        )
    return " ".join(sentences)


def _decisions(review: Review) -> str:
    decisions = review.moves[1:]
    if not decisions:
        return tr("With a single guess there was nothing to decide.")
    if not review.cost:
        return tr("You played perfectly: no move could have been better.")
    mean = review.cost / len(decisions)
    if (
        mean <= GRADE_LIMITS[Grade.GOOD]
        and max(move.cost for move in decisions) <= GRADE_LIMITS[Grade.INACCURATE]
    ):
        return tr("You played very well.")
    if mean <= GRADE_LIMITS[Grade.INACCURATE]:
        return tr("You played well, with room to improve.")
    return tr("There is plenty to learn from this game.")


def _game_luck(luck: Fraction) -> str:
    if abs(luck) < _NOTABLE_IN_A_GAME:
        return tr("Luck played little part.")
    return tr("Luck was on your side.") if luck > 0 else tr("Luck was against you.")


def on_move(move: Move, row: int) -> str:
    return "\n".join(filter(None, (quality(move, row), fit(move, row), _move_luck(move))))


def quality(move: Move, row: int) -> str:
    if row == 0:
        return tr("Every first guess is equally good.")
    if not move.cost:
        return tr("No guess was better.")
    if move.options_before == 1:
        return tr("Only one option was left, so this guess was one too many.")
    if not hundredths(move.cost):
        return tr("Only a hair short of the best guess.")
    best = Fraction(move.optimal_total, move.options_before)
    # The difference of the two figures must be the cost that stands beside the grade.
    played = Fraction(hundredths(best) + hundredths(move.cost), 100)
    return tr(
        "There was a better guess. Counting this one, you needed {played} guesses on average "
        "to win; with the best, {best}.",
        played=figure(played),
        best=figure(best),
    )


def fit(move: Move, row: int) -> str:
    if row == 0 or move.clue.wins:
        return ""
    number = move.clue.guess
    if move.contradicts is None:
        return tr("{number} could have been the secret.", number=number)
    if move.grade in (Grade.PERFECT, Grade.GOOD):
        return tr(
            "{number} could not be the secret, because of guess {row}, but it was a good probe.",
            number=number,
            row=move.contradicts + 1,
        )
    return tr(
        "{number} could not be the secret: it contradicts guess {row}.",
        number=number,
        row=move.contradicts + 1,
    )


def _move_luck(move: Move) -> str:
    guesses = figure(abs(move.luck))
    if move.luck >= _NOTABLE_IN_A_MOVE:
        return tr("The answer was lucky: it saved you {guesses} guesses.", guesses=guesses)
    if move.luck <= -_NOTABLE_IN_A_MOVE:
        return tr("The answer was unlucky: it cost you {guesses} guesses.", guesses=guesses)
    if hundredths(move.luck):
        return tr("Luck hardly mattered ({guesses} guesses).", guesses=guesses)
    return tr("Luck played no part.")


def meaning() -> str:
    return tr(
        "Perfect play is how many guesses the best possible player needs, on average.\n\n"
        "Your decisions add the guesses that you gave away. Each move is judged only on what you "
        "knew when you played it: +0.25 means one extra guess every four games.\n\n"
        "Luck is the rest: answers that told you more, or less, than usual."
    )
