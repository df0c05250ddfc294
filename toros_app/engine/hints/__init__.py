"""Hints: the next fact that follows from the rows, and a person's argument for it."""

from toros_app.engine.hints.board import NoSecretFitsError
from toros_app.engine.hints.coach import entries, hint_chain, marked, next_hint
from toros_app.engine.hints.deductions import Entry, Hint, Technique

__all__ = [
    "Entry",
    "Hint",
    "NoSecretFitsError",
    "Technique",
    "entries",
    "hint_chain",
    "marked",
    "next_hint",
]
