"""Build the solver's book: `python -m tools.build_book`. See docs/solver.md.

It lists the positions that the book must hold and solves them from small to large, so that the
book so far is the memo of the rest. Stop it at any time: the same command carries on.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import count, groupby
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import numpy as np

from toros_app.engine.rules import Difficulty
from toros_app.engine.solver.answers import COLUMN_OF, answers_of
from toros_app.engine.solver.book import BOOK_FILE, ENTRY, Book, Solved, key_of
from toros_app.engine.solver.floors import Floors
from toros_app.engine.solver.search import LARGE, Search
from toros_app.engine.solver.symmetry import Shape
from toros_app.engine.solver.tables import EVERY, pack, unpack

EARLY_GUESSES = 3
EARLY_LARGE = 30
"""Every game passes through the first few guesses, so there the book holds smaller positions."""

Item = TypeVar("Item")
_pool = get_context("spawn").Pool


def largest_left_out(difficulty: Difficulty, guesses: int) -> int:
    """After this many guesses, the book holds the positions of more options than this."""
    return min(EARLY_LARGE, LARGE[difficulty]) if guesses <= EARLY_GUESSES else LARGE[difficulty]


def children(form: bytes, difficulty: Difficulty, above: int) -> set[bytes]:
    """The canonical forms of the positions of more than `above` options one guess away."""
    secrets, answers = unpack(form), answers_of(difficulty)
    sizes = Floors(answers, secrets, lambda: None).sizes[:, COLUMN_OF]
    wanted = (sizes > above) & (sizes < len(secrets))
    guesses = Shape(secrets).distinct(wanted.any(0).nonzero()[0])
    rows = answers.rows(guesses, secrets)
    parts = {pack(secrets[rows[at] == row]) for row, at in np.argwhere(wanted[:, guesses])}
    return {Shape(unpack(part)).form for part in parts}


def list_positions(difficulty: Difficulty, guesses: int | None, jobs: int) -> set[bytes]:
    level = {Shape(EVERY).form}
    found = set(level)
    with _pool(jobs) as pool:
        for depth in count(1) if guesses is None else range(1, guesses + 1):
            above = largest_left_out(difficulty, depth)
            parents = [form for form in level if _size(form) > above]
            if not parents:
                break
            expand = partial(children, difficulty=difficulty, above=above)
            results = pool.imap_unordered(expand, parents, chunksize=8)
            level = set()
            for forms in _shown(results, len(parents), f"{difficulty}: listing guess {depth}"):
                level |= forms - found
            found |= level
    return found


def read_checkpoint(path: Path) -> dict[int, Solved]:
    content = path.read_bytes() if path.exists() else b""
    entries = np.frombuffer(content, ENTRY, len(content) // ENTRY.itemsize)
    return {key: Solved(total, guess) for key, total, guess in entries.tolist()}


@cache
def _book_so_far(checkpoint: Path) -> Book:
    return Book.of(read_checkpoint(checkpoint))


def _solve(form: bytes, difficulty: Difficulty, checkpoint: Path) -> bytes:
    solved = Search(difficulty, _book_so_far(checkpoint), lambda: None).solve(unpack(form))
    return np.array([(key_of(form, difficulty), *solved)], ENTRY).tobytes()


def solve_all(forms: set[bytes], difficulty: Difficulty, checkpoint: Path, jobs: int) -> None:
    """Append to the checkpoint each of the positions that it lacks."""
    done = read_checkpoint(checkpoint)
    pending = sorted((form for form in forms if key_of(form, difficulty) not in done), key=len)
    solve = partial(_solve, difficulty=difficulty, checkpoint=checkpoint)
    with checkpoint.open("ab", buffering=0) as log:
        log.truncate(log.tell() - log.tell() % ENTRY.itemsize)  # A record cut short by a crash.
        # Each band has fresh workers, which read what the smaller bands found.
        for bits, same_band in groupby(pending, lambda form: _size(form).bit_length()):
            band = list(same_band)
            with _pool(jobs) as pool:
                label = f"{difficulty}: solving under {1 << bits} options"
                for entry in _shown(pool.imap_unordered(solve, band), len(band), label):
                    log.write(entry)


def _size(form: bytes) -> int:
    return len(form) // 2


def _shown(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    shown_at = time.monotonic()
    for done, item in enumerate(items, 1):
        if done == total or time.monotonic() - shown_at > 10:
            print(f"{label}: {done} of {total}", file=sys.stderr)
            shown_at = time.monotonic()
        yield item


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Build the solver's book.")
    parser.add_argument("--output", type=Path, default=BOOK_FILE)
    parser.add_argument("--checkpoint", type=Path, default=Path("build", "book.checkpoint"))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--guesses", type=int, help="only positions this near the start")
    parser.add_argument("--difficulty", type=Difficulty, choices=Difficulty, help="only this one")
    options = parser.parse_args(arguments)
    options.checkpoint.parent.mkdir(parents=True, exist_ok=True)
    keys = set()
    for difficulty in [options.difficulty] if options.difficulty else Difficulty:
        forms = list_positions(difficulty, options.guesses, options.jobs)
        solve_all(forms, difficulty, options.checkpoint, options.jobs)
        keys |= {key_of(form, difficulty) for form in forms}
    solved = read_checkpoint(options.checkpoint)
    Book.of({key: solved[key] for key in keys}).write(options.output)
    print(f"{len(keys)} positions written to {options.output}")


if __name__ == "__main__":
    main()
