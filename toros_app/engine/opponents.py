"""The computer's side of a duel. It is given the answers to its guesses, and nothing else."""

from collections.abc import Sequence
from random import Random

from toros_app.engine.analysis import Watch, check_clues, solve
from toros_app.engine.candidates import options
from toros_app.engine.duel import Opponent
from toros_app.engine.rules import DIGITS, LENGTH, POSITIONS, Clue, Difficulty, GameOverError

MEAN_GUESSES = {Opponent.BEGINNER: 7.93, Opponent.STEADY: 5.48, Opponent.PERFECT: 5.21}
"""Over all 5040 secrets, as `python -m benchmarks.opponents` measures and checks."""

_RECALL = 0.35
"""The chance that the beginner heeds a row other than the last."""
_FORGETFUL_TURNS = 10
"""After this many guesses the beginner rereads every row, so that the game ends."""


def next_guess(
    opponent: Opponent, replies: Sequence[Clue], seed: int, *, watch: Watch | None = None
) -> str:
    """The opponent's next guess, which the arguments alone decide.

    Raises NoSecretFitsError if the replies contradict each other.
    """
    replies, _ = check_clues(replies, Difficulty.NORMAL)
    if any(reply.wins for reply in replies):
        raise GameOverError
    if opponent == Opponent.PERFECT:
        return _best_in_disguise(replies, Random(seed), watch)
    random = Random(f"{seed}/{len(replies)}")
    heeded = list(replies)
    if opponent == Opponent.BEGINNER and len(replies) < _FORGETFUL_TURNS:
        heeded[:-1] = [reply for reply in replies[:-1] if random.random() < _RECALL]
    tried = {reply.guess for reply in replies}
    return random.choice([number for number in options(heeded) if number not in tried])


def _best_in_disguise(replies: Sequence[Clue], random: Random, watch: Watch | None) -> str:
    """Solve the game with its digits and positions shuffled: other guesses, but just as good."""
    digits = "".join(random.sample(DIGITS, len(DIGITS)))
    places = random.sample(POSITIONS, LENGTH)

    def disguised(number: str) -> str:
        return "".join(digits[int(number[place])] for place in places)

    clues = [Clue(disguised(reply.guess), *reply.answer) for reply in replies]
    best = solve(clues, watch=watch).best_guess
    return "".join(str(digits.index(best[places.index(place)])) for place in POSITIONS)
