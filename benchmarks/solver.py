"""The whole game from nothing, on one core: `python -m benchmarks.solver`."""

import sys
import time
from collections import Counter

from toros_app.engine.rules import NUMBERS, Difficulty
from toros_app.engine.solver.answers import answers_of
from toros_app.engine.solver.book import Book
from toros_app.engine.solver.oracle import Oracle
from toros_app.engine.solver.search import Search
from toros_app.engine.solver.tables import EVERY, Numbers

OPTIMAL_TOTALS = {Difficulty.NORMAL: 26274, Difficulty.EASY: 19290}


def game_lengths(difficulty: Difficulty) -> Counter[int]:
    """How many secrets the solver's own guesses find in 1, 2, 3… guesses."""
    oracle, lengths = Oracle(difficulty, lambda: None), Counter[int]()

    def follow(secrets: Numbers, depth: int) -> None:
        guess = NUMBERS.index(oracle.best(sum(1 << secret for secret in secrets.tolist()))[1])
        lengths[depth] += guess in secrets
        for part in answers_of(difficulty).parts(secrets, guess):
            follow(part, depth + 1)

    follow(EVERY, 1)
    return lengths


def main() -> int:
    sound = True
    for difficulty, expected in OPTIMAL_TOTALS.items():
        start = time.process_time()
        total = Search(difficulty, Book(), lambda: None).solve(EVERY).total
        seconds = time.process_time() - start
        print(f"{difficulty}, no book: {total} (must be {expected}), {seconds:.1f} s (target 45)")
        lengths = game_lengths(difficulty)
        played = sum(length * games for length, games in lengths.items())
        print(f"  its own guesses take {played}; games by length: {dict(sorted(lengths.items()))}")
        sound &= total == played == expected and max(lengths) <= 7
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
