"""Reading a game that a person wrote down or a spreadsheet saved.

Whatever could mean two things is refused, and whatever is assumed is noted in the Reading.
"""

from toros_app.engine.notation.encoding import decode
from toros_app.engine.notation.errors import NotationError
from toros_app.engine.notation.reader import read_game
from toros_app.engine.notation.values import (
    LINE_LIMIT,
    ROW_LIMIT,
    SIZE_LIMIT,
    ColumnOrder,
    Note,
    NoteKind,
    Reading,
    Vocabulary,
)

__all__ = [
    "LINE_LIMIT",
    "ROW_LIMIT",
    "SIZE_LIMIT",
    "ColumnOrder",
    "NotationError",
    "Note",
    "NoteKind",
    "Reading",
    "Vocabulary",
    "decode",
    "read_game",
]
