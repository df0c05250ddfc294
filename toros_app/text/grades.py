"""What each grade of a move is called."""

from toros_app.engine.analysis import Grade
from toros_app.text.language import tr


def grade_name(grade: Grade) -> str:
    return {
        Grade.PERFECT: tr("Perfect", "grade"),
        Grade.GOOD: tr("Good", "grade"),
        Grade.INACCURATE: tr("Inaccurate", "grade"),
        Grade.MISTAKE: tr("Mistake", "grade"),
        Grade.BLUNDER: tr("Blunder", "grade"),
    }[grade]
