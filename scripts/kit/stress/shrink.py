"""Makes a failing run smaller, a step at a time, for as long as it gets the same verdict.

A case is first made shorter, and then its letters or numbers are lowered. If a case fails only
after earlier cases, as with a memo that is not cleared, the run keeps those too.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice, takewhile
from typing import TypeVar

from kit.games.cases import VALUES, Case, is_allowed, small_cases, to_case
from kit.stress.search import Run, Search

# There are thousands of short cases, so trying them gets only this share of the time.
SHARE_OF_SMALL_CASES = 0.3
# Only the first failing case of a run is needed, and the rest are wasted. So runs start this small.
FIRST_BATCH = 4

Item = TypeVar("Item")
Step = Callable[[Case], Iterable[Sequence[int]]]


class Shrinker:
    def __init__(self, search: Search, failure: Run, seconds: float) -> None:
        self.search = search
        self.game = search.game
        self.smallest = failure
        self.seconds = seconds
        self.tried: set[tuple[Case, ...]] = set()
        self.deadline = math.inf
        self.is_right_alone = False  # the failing case passes in a run of its own
        self.ran_out_of_time = False

    def shrink(self) -> None:
        end = self.search.clock() + self.seconds
        # A report must name the failing case, however short the time.
        self.find_the_case()
        self.deadline = end
        if self.smallest.outcome.verdict == "TLE":
            # Each timeout costs the whole limit, and a case that only just times out shows less
            # than one that is far over. So a slow case is only halved.
            self.repeat(lambda case: _without_a_part(case, by_halves=True), most_in_a_run=1)
        else:
            self.shrink_the_cases()
        self.ran_out_of_time = self.is_late()
        at_fault = self.smallest.blamed
        if at_fault and self.smallest.outcome.verdict != "TLE":
            self.is_right_alone = not self.search.run([self.smallest.cases[at_fault]]).failed

    def is_late(self) -> bool:
        return self.search.clock() > self.deadline

    def find_the_case(self) -> None:
        """Cuts the run down to the case that fails, or to as few cases as halving finds."""
        cases = self.smallest.cases
        at_fault = self.smallest.outcome.case
        if at_fault is not None and len(cases) > 1:
            # That case may fail alone, or at least with only those before it.
            so_far = cases[: at_fault + 1]
            self.adopt_first([so_far[-1:], so_far])
        has_shrunk = True
        while has_shrunk:
            has_shrunk = self.adopt_first(_without_a_part(self.smallest.cases, by_halves=True))

    def shrink_the_cases(self) -> None:
        """Shortens first, since a short case is quick to run and has few numbers to lower."""
        self.shorten()
        if len(self.smallest.cases) == 1:
            self.try_the_small_cases()
        while self.repeat(lambda case: _with_lower_values(self.game, case)):
            self.shorten()

    def shorten(self) -> None:
        """Drops cases from the run, and letters or numbers from the cases, until neither helps."""
        has_shrunk = True
        while has_shrunk:
            has_shrunk = self.adopt_first(_without_a_part(self.smallest.cases))
            if not has_shrunk:
                has_shrunk = self.repeat(lambda case: _shorter_rows(self.game, case))

    def try_the_small_cases(self) -> None:
        """Tries every shorter case. One of them may fail, although no small change leads to it."""
        end = self.deadline
        self.deadline = min(end, self.search.clock() + SHARE_OF_SMALL_CASES * self.seconds)
        size = len(self.smallest.cases[0])
        shorter = takewhile(lambda case: len(case) < size, small_cases(self.game))
        self.adopt_any(shorter, self.search.batch)
        self.deadline = end

    def repeat(self, step: Step, most_in_a_run: int | None = None) -> bool:
        """Shrinks cases with `step` for as long as the run fails. Returns true if any shrank."""
        start = self.smallest
        has_shrunk = True
        while has_shrunk:
            cases = self.smallest.cases
            shown = f"{len(cases)} cases" if len(cases) > 1 else f"one case of size {len(cases[0])}"
            self.search.show_progress(f"shrinking: {shown}; Ctrl-C shows the smallest so far")
            if len(cases) == 1:
                candidates = self.allowed(step(cases[0]))
                has_shrunk = self.adopt_any(candidates, most_in_a_run or self.search.batch)
            else:
                has_shrunk = self.adopt_first(self.with_one_changed(cases, step))
        return self.smallest is not start

    def allowed(self, rows: Iterable[Sequence[int]]) -> Iterator[Case]:
        return (to_case(self.game, row) for row in rows if is_allowed(self.game, row))

    def with_one_changed(self, cases: list[Case], step: Step) -> Iterator[list[Case]]:
        for at, case in enumerate(cases):
            for smaller in self.allowed(step(case)):
                yield [*cases[:at], smaller, *cases[at + 1 :]]

    def adopt_first(self, runs: Iterable[list[Case]]) -> bool:
        """Keeps the first of these runs that fails, and returns true if there is one."""
        for cases in takewhile(lambda _: not self.is_late(), runs):
            fails = self.adopt(cases)
            if fails:
                return True
        return False

    def adopt(self, cases: list[Case]) -> bool:
        """Runs the cases, and keeps them if they fail."""
        if tuple(cases) in self.tried or self.search.as_given(cases) != cases:
            return False
        self.tried.add(tuple(cases))
        run = self.search.run(cases)
        fails = run.outcome.verdict == self.smallest.outcome.verdict
        if fails:
            self.smallest = run
        return fails

    def adopt_any(self, candidates: Iterable[Case], most_in_a_run: int) -> bool:
        """Keeps the first case that fails alone. They are tried in ever larger runs."""
        fresh = (case for case in candidates if (case,) not in self.tried)
        batch = FIRST_BATCH
        while not self.is_late():
            batch = min(batch, most_in_a_run)
            cases = list(islice(fresh, batch))
            if not cases:
                break
            fails = self.adopt_among(cases)
            if fails:
                return True
            batch *= 2
        return False

    def adopt_among(self, cases: list[Case]) -> bool:
        if not cases or self.is_late():
            return False
        if len(cases) == 1:
            return self.adopt(cases)
        run = self.search.run_with(self.search.until(self.deadline), self.search.as_given(cases))
        if not run.failed:
            self.tried.update((case,) for case in run.cases)
            return False
        at = run.outcome.case
        if at is not None and at < len(cases) and run.cases == cases:
            return self.adopt([cases[at]]) or self.adopt_among(cases[at + 1 :])
        half = len(cases) // 2
        return self.adopt_among(cases[:half]) or self.adopt_among(cases[half:])


def _without_a_part(items: Sequence[Item], by_halves: bool = False) -> Iterator[list[Item]]:
    """Yields copies with one part removed: each half, each quarter, and so on to single items."""
    size = len(items)
    while size > 1:
        size = (size + 1) // 2
        for at in range(0, len(items), size):
            yield [*items[:at], *items[at + size :]]
        if by_halves:
            break


def _shorter_rows(game: str, case: Case) -> Iterator[Sequence[int]]:
    yield from _without_a_part(case)
    if game == "stones":
        # An overflow, or an infinity that is too small, needs fewer piles if all are large.
        yield [VALUES[game][-1]] * (len(case) - 1)
    else:
        # Who wins often depends on the parity of the length.
        yield from combinations(case, len(case) - 2)


def _with_lower_values(game: str, case: Case) -> Iterator[list[int]]:
    if game == "permutation":
        return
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
