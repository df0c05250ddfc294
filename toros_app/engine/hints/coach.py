"""Which hint comes next, for a Libreta or along the whole chain of a game."""

from collections.abc import Iterable, Sequence

from toros_app.engine.candidates import fitting, where
from toros_app.engine.hints.deductions import Entry, Hint, Technique
from toros_app.engine.hints.knowledge import BIT, FACTS, essential, shown_by
from toros_app.engine.notebook import Notebook, Spot, Symbol
from toros_app.engine.rules import Clue, Fact


class NoSecretFitsError(ValueError):
    def __init__(self) -> None:
        super().__init__("no secret fits every answer")


def _next(clues: Sequence[Clue], known: Iterable[Fact]) -> Hint | None:
    left = fitting(clues)
    if not left:
        raise NoSecretFitsError
    true = [fact for fact in FACTS if not left & ~where(fact)]
    shown = shown_by(fact for fact in known if fact in true)
    for fact in essential(true):
        if not BIT[fact] & shown:
            return Hint(Technique.CASES, (fact,), tuple(range(len(clues))), ())
    return None


def next_hint(clues: Sequence[Clue], notebook: Notebook) -> Hint | None:
    """The simplest hint that `notebook` does not show yet; None if it shows all that follows."""
    known = [
        Fact(*spot, mark.symbol is Symbol.IN)
        for spot, mark in notebook.marks.items()
        if mark.symbol is not Symbol.MAYBE
    ]
    known += [f for f in FACTS if f.holds and notebook.is_confirmed(Spot(f.digit, f.position))]
    return _next(clues, known)


def marked(notebook: Notebook, hint: Hint) -> Notebook:
    """The Libreta once the player accepts `hint`."""
    return notebook.noting(hint.facts)


def hint_chain(clues: Sequence[Clue]) -> list[Hint]:
    """Every hint that follows from `clues`, in teaching order, from an empty Libreta."""
    chain: list[Hint] = []
    while hint := _next(clues, [fact for hint in chain for fact in hint.facts]):
        chain.append(hint)
    return chain


def entries(chain: Iterable[Hint]) -> list[Entry]:
    """A chain with one entry for each fact."""
    flat: dict[Fact, Entry] = {}
    for hint in chain:
        uses = tuple(index for index, fact in enumerate(flat) if fact in hint.uses)
        flat |= {fact: Entry(fact, hint, uses) for fact in hint.facts}
    return list(flat.values())
