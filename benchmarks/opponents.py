"""Each opponent against all 5040 secrets: `python -m benchmarks.opponents`."""

import sys
import time
from collections import Counter
from collections.abc import Iterator

from toros_app.engine.analysis import warm_up
from toros_app.engine.duel import Opponent
from toros_app.engine.game import GUESS_LIMIT
from toros_app.engine.opponents import MEAN_GUESSES, next_guess
from toros_app.engine.rules import NUMBERS, Clue


def reply_times(opponent: Opponent, secret: str, seed: int) -> Iterator[float]:
    """Play one game, and give the seconds that each guess took."""
    replies: list[Clue] = []
    while not (replies and replies[-1].wins):
        start = time.perf_counter()
        guess = next_guess(opponent, replies, seed)
        yield time.perf_counter() - start
        replies.append(Clue.of(secret, guess))


def main() -> int:
    warm_up()
    sound = True
    for opponent in Opponent:
        # One seed is one perfect strategy, whose total is exact. The others get a seed a game.
        perfect = opponent is Opponent.PERFECT
        games = [
            list(reply_times(opponent, secret, 1 if perfect else index))
            for index, secret in enumerate(NUMBERS)
        ]
        lengths = Counter(map(len, games))
        total = sum(map(len, games))
        limit = 7 if perfect else GUESS_LIMIT
        print(
            f"{opponent}: {total} guesses, mean {total / len(games):.4f}"
            f" (shown as {MEAN_GUESSES[opponent]}), longest {max(lengths)} (at most {limit}),"
            f" slowest reply {1000 * max(map(max, games)):.0f} ms (target 100)"
        )
        print(f"  games by length: {dict(sorted(lengths.items()))}")
        sound &= round(total / len(games), 2) == MEAN_GUESSES[opponent] and max(lengths) <= limit
        sound &= total == 26274 or not perfect
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
