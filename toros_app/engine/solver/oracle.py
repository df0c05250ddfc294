"""The solver as the rest of the engine sees it."""

from collections.abc import Callable

from toros_app.engine.rules import NUMBERS, Difficulty
from toros_app.engine.solver.search import UNLIMITED, Search
from toros_app.engine.solver.symmetry import Shape
from toros_app.engine.solver.tables import Numbers, answers_of, unpack

_SOLVED: dict = {}


class Oracle:
    def __init__(self, difficulty: Difficulty, tick: Callable[[], object]) -> None:
        self.difficulty = difficulty
        self._search = Search(difficulty, tick)

    def _solve(self, secrets: Numbers) -> tuple[int, int]:
        shape = Shape(secrets)
        key = self.difficulty, shape.key
        if key not in _SOLVED:
            _SOLVED[key] = self._search.search(shape.secrets, UNLIMITED)
        total, guess = _SOLVED[key]
        return total, shape.restore(guess)

    def best(self, position: int) -> tuple[int, str]:
        total, guess = self._solve(unpack(position))
        return total, NUMBERS[guess]

    def total(self, position: int) -> int:
        return self.best(position)[0]

    def guess_total(self, position: int, guess: str) -> int:
        parts = answers_of(self.difficulty).parts(unpack(position), NUMBERS.index(guess))
        return position.bit_count() + sum(self._solve(part)[0] for part in parts)
