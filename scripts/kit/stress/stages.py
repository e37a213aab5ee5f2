"""The cases that stress tries, all within the statement's limits. They come in this order, so that
those which catch the most mistakes are first:

1. a few cases of up to 6 letters, numbers or piles;
2. cases of the greatest size, which are slow for a search with no memo;
3. a case of every size and, in stones, games in which M must grow large;
4. a full run of 100 cases of the greatest size;
5. all short cases, as `small_cases` lists them;
6. generated cases of each kind that `gen` has, without end.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random

from kit.games import caps
from kit.games.cases import KINDS, SIZES, Case, Kind, can_draw, draw, small_cases

# A case of up to this size is quick even for a slow program with a memo.
CHEAP = 25
# A case of up to this size is quick even for a search with no memo.
TINY = 6
LARGE_M = "the games in which M must grow large"
GREATEST = "a full run of cases of the greatest size"
SMALL = "a try of every short case"


class Stages:
    def __init__(self, game: str, sizes: range, rng: Random) -> None:
        self.game = game
        self.sizes = sizes
        self.most = sizes[-1]
        self.rng = rng
        # Each stage's cases, or None until that stage begins.
        self.begun: dict[str, list[Case] | None] = {}
        if game == "stones" and self.most == SIZES[game][-1]:
            self.begun[LARGE_M] = None
        self.begun[GREATEST] = None
        self.begun[SMALL] = None

    def not_reached(self, passed: set[Case]) -> list[str]:
        stages = self.begun.items()
        return [name for name, cases in stages if cases is None or not passed.issuperset(cases)]

    def tiny(self) -> list[Case]:
        """Returns cases for a run of their own, so that no timeout hides a wrong answer."""
        return [self.drawn(size) for size in self.sizes if size <= TINY for _ in range(2)]

    def cases(self, batch: int, is_early: Callable[[], bool]) -> Iterator[Case]:
        """Yields cases without end. The small cases are many, so they stop when it gets late."""
        opening = self.opening()
        yield from opening
        for size in islice(cycle(self.sizes), max(0, batch - len(opening))):
            yield self.drawn(size)
        yield from self.stage(GREATEST, (self.drawn(self.most) for _ in range(batch)))

        small = [case for case in small_cases(self.game) if len(case) in self.sizes]
        for case in self.stage(SMALL, small):
            if not is_early():
                break
            yield case
        while True:
            sizes = [self.most, self.rng.choice(self.sizes), self.rng.choice(self.sizes)]
            yield self.drawn(self.rng.choice(sizes))

    def opening(self) -> list[Case]:
        """Returns the cases of the first full run. The very first has the greatest size, and is as
        slow as can be for a search with no memo. Then come the cheap sizes, each kind at the
        greatest size, and the sizes between."""
        slowest = KINDS["random" if self.game == "stones" else "slow"]
        cases = [draw(self.game, slowest, self.most, self.rng) for _ in range(2)]
        cases += [self.drawn(size) for size in self.sizes if size <= CHEAP]
        if LARGE_M in self.begun:
            cases += self.stage(LARGE_M, caps.catchers(self.rng))
        cases += [draw(self.game, kind, self.most, self.rng) for kind in self.kinds(self.most)]
        cases += [self.drawn(size) for size in self.sizes if CHEAP < size < self.most]
        return cases

    def stage(self, name: str, cases: Iterable[Case]) -> list[Case]:
        listed = list(cases)
        self.begun[name] = listed
        return listed

    def kinds(self, size: int) -> list[Kind]:
        return [kind for kind in KINDS.values() if can_draw(self.game, kind, size)]

    def drawn(self, size: int) -> Case:
        return draw(self.game, self.rng.choice(self.kinds(size)), size, self.rng)
