"""What to tell a player whose answers cannot all be right."""

from collections.abc import Sequence

from toros_app.engine.conflicts import WrongAnswer
from toros_app.text import phrases
from toros_app.text.language import tr


def conflict(rows: Sequence[int]) -> str:
    """For the rows, counted from 0, that `smallest_conflict` found."""
    return tr(
        "No number fits guesses {rows} together: at least one of those answers is wrong.",
        rows=phrases.listed(row + 1 for row in rows),
    )


def wrong_answer(wrong: WrongAnswer) -> str:
    return tr(
        "Guess {row} ({guess}): the right answer is {right}, not {given}.",
        row=wrong.row + 1,
        guess=wrong.given.guess,
        right=phrases.answer(wrong.right.answer),
        given=phrases.answer(wrong.given.answer),
    )


def verdict(wrong: Sequence[WrongAnswer], secret: str) -> list[str]:
    """Once the secret is revealed: a sentence for each wrong answer, or that there is none."""
    return [*map(wrong_answer, wrong)] or [tr("Every answer is right for {secret}.", secret=secret)]
