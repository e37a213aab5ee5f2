"""Games of stones that catch a table which caps M.

Few games of the large-m kind catch a high cap, so they are drawn until one does. No such game is
known that catches a cap of 24 within LeetCode's limits.
"""

from __future__ import annotations

from itertools import accumulate
from random import Random

from kit.games.cases import SIZES, Case, draw, large_m, solve

HIGHEST_CAP = 23


def capped_score(piles: Case, cap: int) -> int:
    """The answer of the wrong solution, in which M becomes min(cap, max(M, X))."""
    n = len(piles)
    rest = list(accumulate(reversed(piles), initial=0))[::-1]
    best = [list(rest) for _ in range(cap + 1)]  # best[m][i]; as it starts, she takes everything
    for i in reversed(range(n)):
        # The replies to each X that leaves M at X, or at the cap.
        grown = [best[min(cap, x)][i + x] for x in range(min(2 * cap, n - i) + 1)]
        for m in range(1, min(cap, i // 2 + 1, (n - i - 1) // 2) + 1):
            replies = best[m][i + 1 : i + m + 1] + grown[m + 1 : 2 * m + 1]
            best[m][i] = rest[i] - min(replies)
    return best[1][0]


def catchers(rng: Random) -> list[Case]:
    """A few of the largest games, among which every cap up to HIGHEST_CAP is wrong on one."""
    uncaught = list(range(1, HIGHEST_CAP + 1))
    found = []
    while uncaught:
        games = [draw("stones", large_m, SIZES["stones"][-1], rng) for _ in range(50)]
        scores = map(int, solve("stones", games).split())
        for piles, score in zip(games, scores):
            if uncaught and capped_score(piles, uncaught[-1]) != score:
                found.append(piles)
                uncaught = [cap for cap in uncaught if capped_score(piles, cap) == score]
    return found
