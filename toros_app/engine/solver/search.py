"""Branch and bound over the guesses of a position."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from toros_app.engine.rules import Difficulty
from toros_app.engine.solver.symmetry import Shape
from toros_app.engine.solver.tables import BACK, COUNT, EVERY, FRONT, Numbers, answers_of

UNLIMITED = 1 << 15
SMALL = 30
SYM = 8
BIG = 40
from collections import Counter

ST = Counter()


@cache
def floors_by_size(ways):
    depths = np.arange(1, COUNT + 1)
    if ways > 1:
        depths = np.repeat(np.arange(1, 15), [min(ways**d, COUNT) for d in range(14)])[:COUNT]
    return np.concatenate(([0], depths.cumsum()))


@cache
def floor_list(ways):
    return floors_by_size(ways).tolist()


class Search:
    def __init__(self, difficulty, tick, book=None):
        self.answers = a = answers_of(difficulty)
        self.tick = tick
        self.memo = {}
        self.exact = {}
        self.book = book
        self.normal = difficulty is Difficulty.NORMAL

    def floors(self, secrets, limit):
        """guesses, floors, ways"""
        n = len(secrets)
        a = self.answers
        if n <= SMALL and self.normal:
            ST["small"] += 1
            bits = a.front_bit.take(FRONT[secrets], 0)
            bits *= a.back_bit.take(BACK[secrets], 0)
            gain = np.bitwise_count(np.bitwise_or.reduce(bits))
            ways = int(gain.max())
            gain[secrets] += 2
            top = int(gain.max())
            return gain, 3 * n - top, ways
        ST["large"] += 1
        table = a.table(secrets)
        sizes = np.zeros((len(a.codes), COUNT), np.uint16)
        for start in range(0, n, 255):
            rows = table[start : start + 255]
            for size, code in zip(sizes, a.codes):
                size += np.add.reduce((rows == code).view(np.uint8), 0, np.uint8)
        ways = int(np.add.reduce((sizes > 0).view(np.uint8), 0, np.uint8).max())
        floor = 2 * sizes - (sizes > 0)
        held = 1 + ways
        level = ways
        while held < n:
            floor += np.maximum(sizes, held) - held
            level *= ways
            held += level
        floor = floor.sum(0, np.uint16) + n
        return floor, int(floor.min()), ways

    def bound(self, key):
        if key not in self.memo:
            secrets = np.frombuffer(key, np.uint16).astype(np.intp)
            self.memo[key] = self.floors(secrets, 0)[1]
        return self.memo[key]

    def value(self, key, limit):
        if key in self.exact:
            return self.exact[key]
        low = self.memo.get(key, 0)
        if low >= limit:
            return low
        secrets = np.frombuffer(key, np.uint16).astype(np.intp)
        total, guess = self.search(secrets, limit, low)
        self.memo[key] = total
        if total < limit:
            self.exact[key] = total
        return total

    def search(self, secrets, limit, low=0):
        n = len(secrets)
        a = self.answers
        ST["node", min(n // 5 * 5, 50)] += 1
        self.tick()
        floor, least, ways = self.floors(secrets, limit)
        if least >= limit:
            return least, -1
        if floor.dtype == np.uint8:
            floor = 3 * n - floor
        low = max(low, least)
        if least <= 2 * n:
            g = int(floor.argmin())
            return least, g
        guesses = (floor < limit).nonzero()[0]
        if n > SYM and len(guesses) > 8:
            ST["shape"] += 1
            guesses = Shape(secrets).distinct(guesses)
        guesses = guesses[floor[guesses].argsort(kind="stable")]
        fl = floor_list(ways)
        best = -1
        memo = self.memo
        for g, f in zip(guesses.tolist(), floor[guesses].tolist()):
            if f >= limit:
                break
            ST["cand", min(n // 5 * 5, 50)] += 1
            codes = a.front[FRONT[secrets], g] + a.back[BACK[secrets], g]
            groups = {}
            for c, s in zip(codes.tolist(), secrets.tolist()):
                groups.setdefault(c, []).append(s)
            groups.pop(a.win, None)
            parts = sorted(groups.values(), key=len, reverse=True)
            if len(parts[0]) == n:
                continue
            total = n + sum(fl[len(p)] for p in parts)
            keys = [np.array(p, np.uint16).tobytes() for p in parts if len(p) > 2]
            lows = [max(fl[len(k) // 2], memo.get(k, 0)) for k in keys]
            total += sum(l - fl[len(k) // 2] for l, k in zip(lows, keys))
            for i, k in enumerate(keys):
                if total >= limit:
                    break
                b = self.bound(k)
                if b > lows[i]:
                    total += b - lows[i]
                    lows[i] = b
            for i, k in enumerate(keys):
                if total >= limit:
                    break
                total += self.value(k, limit - total + lows[i]) - lows[i]
            if total < limit:
                limit, best = total, g
                if total <= low:
                    break
        return limit, best
