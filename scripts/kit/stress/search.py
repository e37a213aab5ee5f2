"""Feed cases to a program until one run fails, or the time is up."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from kit.games import caps
from kit.games.cases import KINDS, SIZES, Case, can_draw, draw, row_of, small_cases, solve
from kit.running.verdict import Outcome, Program

# Cases may take this many times as long in one run as in several: a memo grows, and loads vary.
PATIENCE = 4


class Trial(NamedTuple):
    """One run."""

    cases: list[Case]
    outcome: Outcome

    @property
    def seconds(self) -> float:
        return self.outcome.result.seconds

    @property
    def failed(self) -> bool:
        return self.outcome.verdict != "AC"


@dataclass
class Search:
    game: str
    program: Program
    batch: int  # the most cases in a run
    say: Callable[[str], None]
    show_progress: Callable[[str], None]
    passed: int = 0
    sizes_passed: set[int] = field(default_factory=set)
    slowest: Trial | None = None
    timeout: Trial | None = None  # the last run that was too slow, and so made runs smaller
    again: deque[Case] = field(default_factory=deque)  # what is left of that run

    @property
    def times_each_case(self) -> bool:
        return self.program.setting.times_each_case

    def run(self, cases: list[Case]) -> Trial:
        return self.run_with(self.program, cases)

    def run_with(self, program: Program, cases: list[Case]) -> Trial:
        rows = [row_of(self.game, case) for case in cases]
        return Trial(cases, program.judge_rows(self.game, rows, solve(self.game, cases)))

    def first_failure(self, sizes: range, rng: Random, seconds: float) -> Trial | None:
        start = time.monotonic()
        source = self.cases(sizes, rng, start + seconds / 2)
        # The first two runs, and the cases of a run that timed out, come whatever the time.
        while self.passed < 2 * self.batch or self.again or time.monotonic() < start + seconds:
            cases = self.next_run(source)
            failure = self.attempt(cases)
            if failure:
                return failure
            self.show_progress(f"{self.passed} cases have passed")
        return None

    def next_run(self, source: Iterator[Case]) -> list[Case]:
        cases: list[Case] = []
        while self.again and len(cases) < self.batch:
            cases.append(self.again.popleft())
        cases += islice(source, self.batch - len(cases))
        return cases

    def cases(self, sizes: range, rng: Random, half_time: float) -> Iterator[Case]:
        """Slow ones and every size, which fill the first run; then a run of the greatest size; then
        every small case, unless the program is slow to start; then all kinds, without end."""

        def drawn(size: int) -> Case:
            kinds = [kind for kind in KINDS.values() if can_draw(self.game, kind, size)]
            return draw(self.game, rng.choice(kinds), size, rng)

        most = sizes[-1]
        slow_ones = 2 if can_draw(self.game, KINDS["slow"], most) else 0
        for _ in range(slow_ones):
            yield draw(self.game, KINDS["slow"], most, rng)
        for size in islice(cycle(sizes), max(self.batch - slow_ones, len(sizes))):
            yield drawn(size)
        if self.game == "stones" and most == SIZES["stones"][-1]:
            yield from caps.catchers(rng)
        for _ in range(self.batch):
            yield drawn(most)
        for case in small_cases(self.game):
            if len(case) in sizes and time.monotonic() < half_time:
                yield case
        while True:
            yield drawn(rng.choice([most, rng.choice(sizes), rng.choice(sizes)]))

    def attempt(self, cases: list[Case]) -> Trial | None:
        """The failure among these cases, if any. Those that pass are counted."""
        trial = self.run(cases)
        if trial.outcome.verdict == "TLE" and len(cases) > 1 and not self.times_each_case:
            return self.explain_timeout(trial)
        if trial.failed:
            return trial
        self.passed += len(cases)
        self.sizes_passed.update(map(len, cases))
        if self.slowest is None or trial.seconds > self.slowest.seconds:
            self.slowest = trial
        return None

    def explain_timeout(self, whole: Trial) -> Trial | None:
        """Tries the cases in parts, to tell a slow case or a stuck program from a slow program.

        Times are too noisy to tell work from start-up. So whenever the parts so far may add up to
        the limit, they run as one, with time to spare: a slow program ends, and a stuck one not.
        """
        limit = self.program.time_limit
        count = len(whole.cases)
        self.say(f"{count} cases in one run took over {limit:g} s; trying them in parts")
        # The first may be one of the slow kind.
        first = self.run(whole.cases[:1])
        if first.failed:
            return first
        size = (count + 9) // 10
        seconds = 0.0  # of the parts so far
        for start in range(0, count, size):
            end = start + size
            part = self.run(whole.cases[start:end])
            if part.outcome.verdict == "TLE" and len(part.cases) > 1:
                failure = self.explain_timeout(part)
                return failure or self.make_runs_smaller(whole, size)
            if part.failed:
                return part
            seconds += part.seconds
            if seconds < limit and end < count:
                continue
            unhurried = replace(self.program, time_limit=limit + PATIENCE * seconds)
            joined = self.run_with(unhurried, whole.cases[:end])
            if joined.failed:
                return whole if joined.outcome.verdict == "TLE" else joined
            seconds = joined.seconds
            if seconds > limit:
                break
        # Far within the limit this time, so it got stuck the first time.
        if seconds < limit / 2:
            return whole
        return self.make_runs_smaller(whole, size)

    def make_runs_smaller(self, whole: Trial, size: int) -> Trial | None:
        """For a program that is only slow. Returns the timeout if that is a failure even so."""
        # Permutations come in files of as many as a run has, and the limit is for a whole file.
        if self.game == "permutation":
            return whole
        self.timeout = self.timeout or whole
        self.batch = min(self.batch, size)
        # A larger run that passed was one of easier cases, and would only mislead.
        self.slowest = None
        self.again = deque(dict.fromkeys([*whole.cases, *self.again]))
        self.say(f"going on with {self.batch} a run")
        return None
