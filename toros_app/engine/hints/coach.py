"""Which hint comes next, for a Libreta or along the whole chain of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from toros_app.engine.hints.board import Board
from toros_app.engine.hints.deductions import Entry, Hint, Scope, Technique
from toros_app.engine.hints.knowledge import BIT, SHOWS, opposite, opposites, pack, shown_by
from toros_app.engine.hints.search import by_technique, chain, to_hint
from toros_app.engine.hints.tallies import Move
from toros_app.engine.hints.techniques import counted
from toros_app.engine.notebook import Notebook, Spot, Symbol
from toros_app.engine.rules import DIGITS, POSITIONS, Clue, Fact


def next_hint(clues: Sequence[Clue], notebook: Notebook) -> Hint | None:
    """The simplest hint that `notebook` does not show yet; None if it shows all that follows.

    A mark that the rows refute comes first. One that they do not prove is never a premise.
    Raises NoSecretFitsError if the answers contradict each other.
    """
    board = Board(clues)
    claims = _claims(notebook)
    known = [claim for claim in claims if BIT[claim] & board.truths]
    wrong = _wrong(board, claims)
    return _correction(board, known, wrong) if wrong else next(chain(board, known), None)


def marked(notebook: Notebook, hint: Hint) -> Notebook:
    """The Libreta once the player accepts `hint`."""
    return notebook.changed(dict.fromkeys(hint.erases)).noting(hint.facts)


def hint_chain(clues: Sequence[Clue]) -> list[Hint]:
    """Every hint that follows from `clues`, in teaching order, from an empty Libreta."""
    return list(chain(Board(clues), ()))


def entries(hints: Iterable[Hint]) -> list[Entry]:
    """A chain with one entry for each fact."""
    flat: dict[Fact, Entry] = {}
    for hint in hints:
        uses = tuple(index for index, fact in enumerate(flat) if fact in hint.uses)
        flat |= {fact: Entry(fact, hint, uses) for fact in hint.facts}
    return list(flat.values())


def _claims(notebook: Notebook) -> list[Fact]:
    """What the marks assert, in a fixed order. A `?` asserts nothing."""
    claims = []
    for digit in DIGITS:
        if heading := notebook.symbol(Spot(digit)):
            claims.append(Fact(digit, None, heading is Symbol.IN))
        for position in POSITIONS:
            if notebook.symbol(Spot(digit, position)) is Symbol.NOT_HERE:
                claims.append(Fact(digit, position, False))
            elif notebook.is_confirmed(Spot(digit, position)):
                claims.append(Fact(digit, position, True))
    return claims


def _wrong(board: Board, claims: list[Fact]) -> list[Fact]:
    """The claims that the rows refute. A confirmed cell leaves the blame to a mark behind it."""
    refuted = [claim for claim in claims if BIT[opposite(claim)] & board.truths]
    confirmed = [claim for claim in refuted if claim.holds and claim.position is not None]
    marks = [claim for claim in refuted if claim not in confirmed]
    blamed = {mark.digit for mark in marks}
    return marks + [claim for claim in confirmed if claim.digit not in blamed]


def _correction(board: Board, known: list[Fact], wrong: list[Fact]) -> Hint:
    """A hint that refutes a wrong mark or, if no single one does, the first step towards it."""
    wanted = opposites(pack(wrong))
    direct = _position_taken(known, wanted) or by_technique(board, known, wanted)
    first, *later = [direct] if direct else _proof(board, known, wanted)
    settled = shown_by((later[-1] if later else first).facts)
    refuted = [claim for claim in wrong if BIT[opposite(claim)] & settled]
    corrects = tuple(Spot(claim.digit, claim.position) for claim in refuted)
    if later:
        return replace(first, corrects=corrects, preparatory=True)
    erases = tuple(
        Spot(digit, other)
        for digit, position, holds in refuted
        if holds and position is not None
        for other in POSITIONS
        if other != position and not BIT[Fact(digit, other, False)] & board.truths
    )
    return replace(first, corrects=corrects, erases=erases)


def _position_taken(known: list[Fact], wanted: int) -> Hint | None:
    """Too obvious for a hint, unless the player has confirmed a second digit there."""
    for fact in known:
        if gives := SHOWS[fact] & wanted:
            move = Move(Scope.POSITION, (), True, BIT[fact], gives)
            return to_hint(counted(Technique.POSITION_TAKEN, move), known, shown=0)
    return None


def _proof(board: Board, known: list[Fact], wanted: int) -> list[Hint]:
    """The hints that lead to a `wanted` fact, without those that it does not rest on."""
    hints = []
    for hint in chain(board, known):
        hints.append(hint)
        if shown_by(hint.facts) & wanted:
            break
    proof = [hints.pop()]
    for hint in reversed(hints):
        if any(fact in later.uses for later in proof for fact in hint.facts):
            proof.insert(0, hint)
    return proof
