"""“Suppose it were so: then this, and then a row fails.” One line of thought, never a branch."""

from collections.abc import Iterator
from typing import NamedTuple

from toros_app.engine.hints import tallies
from toros_app.engine.hints.board import Board
from toros_app.engine.hints.deductions import Argument, Row, Supposition, Technique
from toros_app.engine.hints.knowledge import (
    BIT,
    SHOWS,
    opposite,
    pack,
    shown_by,
    sources,
    unpack,
)
from toros_app.engine.hints.tallies import Move, Tally
from toros_app.engine.rules import Fact

MOST_PREMISES = (9, 9, 6, 4)
"""For a supposition that fails at once, after one step, after two and after three.

The longer it is, the fewer premises fit beside it; a fourth step does not fit in the sentence.
"""
MOST_ROWS = 3


class _Line(NamedTuple):
    assumed: Fact
    shown: int
    steps: tuple[Move, ...] = ()
    rows: frozenset[int] = frozenset()


_Answers = dict[tuple[Tally, int], list[Move]]


def suppositions(board: Board, shown: int, wanted: int) -> Iterator[list[Argument]]:
    """The arguments that refute the opposite of a `wanted` fact: with no step, with one, …"""
    counts = [
        *board.hits,
        *board.bulls,
        *board.cows,
        tallies.SECRET,
        *tallies.BY_DIGIT,
        *tallies.BY_POSITION,
        *board.outsides,
    ]
    lines = [_Line(opposite(fact), shown | SHOWS[opposite(fact)]) for fact in unpack(wanted)]
    # Lines differ in few facts, so most of them put the same question to a tally.
    answers: _Answers = {}
    while lines:
        found = []
        onward = []
        for line in lines:
            for tally, move in _moves(line, counts, shown, answers):
                if move.gives:
                    onward.append((line, move))
                else:
                    found.append(_argument(line, _barely(tally, move, shown), shown))
        yield found
        longer = (_extended(line, move) for line, move in onward)
        lines = list({(line.assumed, line.shown, line.rows): line for line in longer}.values())


def _moves(
    line: _Line, counts: list[Tally], shown: int, answers: _Answers
) -> Iterator[tuple[Tally, Move]]:
    """What each tally makes of the facts that `line` adds to those `shown`."""
    supposed = line.shown ^ shown
    crowded = len(line.rows) == MOST_ROWS
    for tally in counts:
        if not tally.watched & supposed:
            continue
        if crowded and tally.rows and tally.rows[0].number not in line.rows:
            continue
        question = tally, line.shown & tally.watched
        if question not in answers:
            answers[question] = [move for move in tally.moves(line.shown) if move.given & supposed]
        for move in answers[question]:
            yield tally, move


def _extended(line: _Line, move: Move) -> _Line:
    return _Line(
        line.assumed,
        line.shown | shown_by(unpack(move.gives)),
        (*line.steps, move),
        line.rows.union(row.number for row in move.rows),
    )


def _barely(tally: Tally, clash: Move, shown: int) -> Move:
    """`clash` with just enough facts to fail, and as few as may be of those known beforehand."""
    parts = sorted(tally.units(clash), key=lambda part: (part & shown).bit_count())
    return clash._replace(given=sum(parts[: (tally.total if clash.full else tally.spare) + 1]))


def _argument(line: _Line, clash: Move, shown: int) -> Argument:
    """The line with only the steps, and the results of each, that its failure rests on."""
    steps: list[Move] = []
    needed = clash.given & ~shown & ~SHOWS[line.assumed]
    for step in reversed(line.steps):
        results = unpack(step.gives)
        if used := sources(needed & shown_by(results), results):
            steps.insert(0, step._replace(gives=pack(used)))
            needed = needed & ~shown_by(used) | step.given & ~shown & ~SHOWS[line.assumed]
    given = 0
    supposed = SHOWS[line.assumed]
    rows: dict[int, Row] = {}
    for step in (*steps, clash):
        given |= step.given & ~supposed
        supposed |= shown_by(unpack(step.gives))
        rows |= {row.number: row for row in step.rows}
    deduction = Supposition(
        line.assumed, tuple(step.unpacked() for step in steps), clash.unpacked()
    )
    fact = BIT[opposite(line.assumed)]
    return Argument(Technique.SUPPOSE, deduction, tuple(rows.values()), given, fact)
