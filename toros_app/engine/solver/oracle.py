"""The solver as the rest of the engine sees it: sets of `candidates` in, totals and guesses out."""

from functools import lru_cache

from toros_app.engine.candidates import EVERY_NUMBER
from toros_app.engine.rules import NUMBERS, Difficulty
from toros_app.engine.solver.answers import answers_of
from toros_app.engine.solver.book import Solved, key_of, shipped_book
from toros_app.engine.solver.search import Search
from toros_app.engine.solver.symmetry import Shape
from toros_app.engine.solver.tables import INDEX_OF, Numbers, Tick, from_bits, unpack

_TINY = 12
"""Up to this many options, searching is quicker than finding the canonical form."""
_RECENT_LIMIT = 20_000
_recent: dict[int, Solved] = {}
"""What all threads solved lately. Each step on a dict is atomic, so it needs no lock."""


@lru_cache(maxsize=64)
def _shape_of(position: int) -> Shape:
    """A review meets each position twice, and every review meets the start."""
    return Shape(from_bits(position))


class Oracle:
    def __init__(self, difficulty: Difficulty, tick: Tick) -> None:
        self.difficulty, self._tick = difficulty, tick
        tick()
        self._book = shipped_book()
        tick()
        self._search = Search(difficulty, self._book, tick)

    def best(self, position: int) -> tuple[int, str]:
        """The optimal total of a position, and a guess that reaches it."""
        if position.bit_count() <= 2:
            return self.total(position), NUMBERS[from_bits(position)[0]]
        shape = _shape_of(position)
        total, guess = self._solve(shape)
        return total, NUMBERS[shape.restore(guess)]

    def total(self, position: int) -> int:
        if position.bit_count() <= _TINY:
            return self._total(from_bits(position))
        return self._solve(_shape_of(position)).total

    def guess_total(self, position: int, guess: str) -> int:
        if position == EVERY_NUMBER:  # Any opening is a relabelling of any other.
            return self.total(position)
        secrets = from_bits(position)
        parts = answers_of(self.difficulty).parts(secrets, int(INDEX_OF[int(guess)]))
        return len(secrets) + sum(map(self._total, parts))

    def _total(self, secrets: Numbers) -> int:
        if len(secrets) <= _TINY:
            return self._search.total(secrets)
        return self._solve(Shape(secrets)).total

    def _solve(self, shape: Shape) -> Solved:
        self._tick()
        key = key_of(shape.form, self.difficulty)
        solved = _recent.get(key) or self._book.get(key)
        if solved is None:
            solved = self._search.solve(unpack(shape.form))
            if len(_recent) >= _RECENT_LIMIT:
                _recent.clear()
            _recent[key] = solved
        return solved
