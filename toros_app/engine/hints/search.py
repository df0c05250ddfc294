"""The simplest hint from a set of known facts, and the chain of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from toros_app.engine.candidates import where
from toros_app.engine.hints.board import Board
from toros_app.engine.hints.cases import by_cases
from toros_app.engine.hints.deductions import Argument, Hint
from toros_app.engine.hints.knowledge import essential, shown_by, sources, unpack
from toros_app.engine.hints.supposing import MOST_PREMISES, suppositions
from toros_app.engine.hints.techniques import FINDERS
from toros_app.engine.rules import Fact


def chain(board: Board, known: Sequence[Fact]) -> Iterator[Hint]:
    """Hint after hint, until all that follows from the board is shown."""
    while wanted := board.truths & ~shown_by(known):
        hint = by_technique(board, known, wanted) or by_cases(board, known, wanted)
        yield hint
        known = [*known, *hint.facts]


def by_technique(board: Board, known: Sequence[Fact], wanted: int) -> Hint | None:
    """The simplest named argument that shows one of the `wanted` facts, if there is one."""
    return _directly(board, known, wanted) or _by_supposing(board, known, wanted)


def _directly(board: Board, known: Sequence[Fact], wanted: int) -> Hint | None:
    shown = shown_by(known)
    roundabout = None
    for finder in FINDERS:
        for hint in _hints(finder(board, shown), known, wanted):
            if _is_tight(board, hint):
                return hint
            roundabout = roundabout or hint
    return roundabout


def _by_supposing(board: Board, known: Sequence[Fact], wanted: int) -> Hint | None:
    by_length = suppositions(board, shown_by(known), wanted)
    for most, arguments in zip(MOST_PREMISES, by_length, strict=False):
        if hints := [hint for hint in _hints(arguments, known, wanted) if len(hint.uses) <= most]:
            best = next((hint for hint in hints if _is_tight(board, hint)), hints[0])
            alike = (hint.facts[0] for hint in hints if _outline(hint) == _outline(best))
            return replace(best, facts=tuple(dict.fromkeys([*best.facts, *alike])))
    return None


def _outline(hint: Hint) -> object:
    """What suppositions share when they are one argument, told of different digits."""
    counts = [(count.scope, count.rows, count.full) for count in hint.counts]
    return hint.facts[0].position, hint.facts[0].holds, counts, hint.uses


def _hints(arguments: Iterable[Argument], known: Sequence[Fact], wanted: int) -> list[Hint]:
    shown = shown_by(known)
    useful = (each for each in arguments if shown_by(unpack(each.gives & ~shown)) & wanted)
    return sorted((to_hint(argument, known, shown) for argument in useful), key=_effort)


def to_hint(argument: Argument, known: Sequence[Fact], shown: int) -> Hint:
    return Hint(
        argument.technique,
        argument.deduction,
        essential(unpack(argument.gives & ~shown)),
        tuple(sorted(row.number for row in argument.rows)),
        sources(argument.given, known),
    )


def _effort(hint: Hint) -> tuple[int, bool, int]:
    """Less to keep in mind comes first; then what settles a digit; then what settles more."""
    only_crosses = all(fact.position is not None and not fact.holds for fact in hint.facts)
    return len(hint.rows) + len(hint.uses), only_crosses, -len(hint.facts)


def _is_tight(board: Board, hint: Hint) -> bool:
    """Whether no argument at all could reach one of its facts with a row or a premise fewer."""
    fewer = [
        *(board.fitting(set(hint.rows) - {row}, hint.uses) for row in hint.rows),
        *(board.fitting(hint.rows, set(hint.uses) - {use}) for use in hint.uses),
    ]
    return all(left & ~where(fact) for left in fewer for fact in hint.facts)
