"""Make a failing run smaller, a step at a time, for as long as it fails in the same way."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, takewhile
from typing import TypeVar

from kit.games.cases import VALUES, Case, is_allowed, small_cases, to_case
from kit.stress.search import Run, Search

SECONDS = 60
SECONDS_FOR_SMALL_CASES = 3

Item = TypeVar("Item")


class Shrinker:
    def __init__(self, search: Search, failure: Run) -> None:
        self.search = search
        self.game = search.game
        self.smallest = failure
        self.tried: set[tuple[Case, ...]] = set()
        self.deadline = time.monotonic() + SECONDS
        # Each timeout costs the whole limit, and a case that only just times out shows less than
        # one that is far over. So a timeout is shrunk by halves alone.
        self.by_halves = failure.outcome.verdict == "TLE"
        self.is_right_alone = False  # the case at fault, in a run of several

    def shrink(self) -> None:
        if self.smallest.adds_up:
            return
        cases = self.smallest.cases
        at_fault = self.smallest.outcome.case
        if at_fault is not None and len(cases) > 1:
            # That case may fail alone, or at least with only those before it.
            so_far = cases[: at_fault + 1]
            self.adopt_first([so_far[-1:], so_far])
        has_shrunk = True
        while has_shrunk:
            has_shrunk = self.step()
        if len(self.smallest.cases) == 1 and not self.by_halves:
            # Steps can get stuck where a quite different case would fail too.
            self.deadline = min(self.deadline, time.monotonic() + SECONDS_FOR_SMALL_CASES)
            size = len(self.smallest.cases[0])
            self.adopt_any(takewhile(lambda case: len(case) < size, small_cases(self.game)))
        at_fault = self.smallest.blamed
        if at_fault:
            self.is_right_alone = not self.search.run([self.smallest.cases[at_fault]]).failed

    def step(self) -> bool:
        cases = self.smallest.cases
        shown = f"{len(cases)} cases" if len(cases) > 1 else f"one case of size {len(cases[0])}"
        self.search.show_progress(f"shrinking: {shown}; Ctrl-C shows the smallest so far")
        if len(cases) == 1:
            return self.adopt_any(self.smaller_cases(cases[0]))
        return self.adopt_first(self.smaller_runs(cases))

    def smaller_runs(self, cases: list[Case]) -> Iterator[list[Case]]:
        yield from _shorter(cases, self.by_halves)
        if self.by_halves:
            return
        for at, case in enumerate(cases):
            for smaller in self.smaller_cases(case):
                yield [*cases[:at], smaller, *cases[at + 1 :]]

    def adopt_first(self, runs: Iterable[list[Case]]) -> bool:
        """Keeps the first of these that fails."""
        for cases in runs:
            fails = self.adopt(cases)
            if fails:
                return True
        return False

    def adopt(self, cases: list[Case]) -> bool:
        """Runs the cases, and keeps them if they fail."""
        if tuple(cases) in self.tried or time.monotonic() > self.deadline:
            return False
        if self.search.as_given(cases) != cases:
            return False
        self.tried.add(tuple(cases))
        run = self.search.run(cases)
        fails = run.outcome.verdict == self.smallest.outcome.verdict
        if fails:
            self.smallest = run
        return fails

    def adopt_any(self, candidates: Iterable[Case]) -> bool:
        """Keeps the first that fails alone. They are tried many to a run."""
        fresh = (case for case in candidates if (case,) not in self.tried)
        batch = 1 if self.by_halves else self.search.batch
        while time.monotonic() < self.deadline:
            cases = list(islice(fresh, batch))
            if not cases:
                break
            fails = self.adopt_among(cases)
            if fails:
                return True
        return False

    def adopt_among(self, cases: list[Case]) -> bool:
        if len(cases) <= 1 or time.monotonic() > self.deadline:
            return bool(cases) and self.adopt(cases[:1])
        outcome = self.search.run(cases).outcome
        if outcome.verdict == "AC":
            return False
        at = outcome.case
        if at is not None and at < len(cases):
            return self.adopt([cases[at]]) or self.adopt_among(cases[at + 1 :])
        half = len(cases) // 2
        return self.adopt_among(cases[:half]) or self.adopt_among(cases[half:])

    def smaller_cases(self, case: Case) -> Iterator[Case]:
        rows = _shorter(case, True) if self.by_halves else _smaller_rows(self.game, case)
        return (to_case(self.game, row) for row in rows if is_allowed(self.game, row))


def _shorter(items: Sequence[Item], by_halves: bool = False) -> Iterator[list[Item]]:
    """Without a half, then without a quarter, and so on down to one item."""
    size = len(items)
    while size > 1:
        size = (size + 1) // 2
        for at in range(0, len(items), size):
            yield [*items[:at], *items[at + size :]]
        if by_halves:
            break


def _smaller_rows(game: str, case: Case) -> Iterator[list[int]]:
    yield from _shorter(case)
    if game != "stones":
        # Who wins often hangs on the parity of the length.
        yield from map(list, combinations(case, len(case) - 2))
    if game != "permutation":
        least = VALUES[game][0]
        used = sorted(set(case))
        if used[-1] >= least + len(used):
            yield [least + used.index(value) for value in case]
        if used[-1] > least:
            yield [(least + value) // 2 for value in case]
        for at, value in enumerate(case):
            half = (least + value) // 2
            nearly = value - 1 - (value - least) // 8
            for lower in sorted({least, half, nearly, value - 1}):
                if least <= lower < value:
                    yield [*case[:at], lower, *case[at + 1 :]]
