"""Keeps a plain file of stones, with one game a line, from seeming to have a count or sizes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import tee

from kit.games.cases import VALUES, Case


def unmistakable(games: Iterable[Case], count: int) -> Iterator[Case]:
    """Yields the `count` games, so ordered and so changed that whowins has no doubt about them."""
    return without_false_counts(_with_a_row_first(games), count)


def is_unmistakable(games: list[Case]) -> bool:
    return list(unmistakable(games, len(games))) == games


def _with_a_row_first(games: Iterable[Case]) -> Iterator[Case]:
    """Moves the first game of several piles to the front. A lone number above such a game could be
    a count or a size, even a wrong one."""
    rest = iter(games)
    lone_piles = []
    for piles in rest:
        if len(piles) > 1:
            yield piles
            break
        lone_piles.append(piles)
    yield from lone_piles
    yield from rest


def without_false_counts(games: Iterable[Case], count: int) -> Iterator[Case]:
    """Adds a stone to a first pile that could be counting what follows it: the rest of its row or,
    if it stands alone, the next row or the later games. After two games of several piles the
    layout is clear, and nothing more is changed."""
    rows = 0
    now, ahead = tee(games)
    next(ahead, None)
    for number, piles in enumerate(now, start=1):
        following = next(ahead, ())
        stones = piles[0]
        counts = (len(piles) - 1,) if len(piles) > 1 else (len(following), count - number)
        while rows < 2 and count > 1 and stones in counts:
            stones = stones % VALUES["stones"][-1] + 1
        rows += len(piles) > 1
        yield (stones, *piles[1:])
