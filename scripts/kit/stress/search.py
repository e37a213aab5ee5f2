"""Gives cases to a program until one run fails, or the time is up.

No run starts after --seconds, with two exceptions. The tiny cases and one case of the greatest size
are always tried. The two batches after the tiny cases catch most mistakes, so they may start until
--seconds plus one time limit. A running program is not killed when the time is up, but a driver is
stopped between two cases. So a search with no timeout ends within --seconds plus two time limits.

If a run of many cases times out, its cases are run again in parts, however long that takes. If they
are only slow in total, the program gets fewer cases in each run, and the report says so. Such a
program can pass `stress`, although `judge` would give it TLE on a test with that many cases.
"""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from kit.games.cases import Case, row_of, solve
from kit.games.plain_files import unmistakable
from kit.running.verdict import Outcome, Program
from kit.stress.stages import Stages

# Cases may take this many times as long in one run as in several, because a memo grows and the
# machine's load varies.
PATIENCE = 4


class Run(NamedTuple):
    cases: list[Case]
    outcome: Outcome
    adds_up: bool = False  # it is too slow, but only by the sum of its cases

    @property
    def seconds(self) -> float:
        return self.outcome.result.seconds

    @property
    def failed(self) -> bool:
        return self.outcome.verdict != "AC"

    @property
    def can_shrink(self) -> bool:
        """False if the failure comes from none of the cases, so that no smaller run can show it."""
        return self.outcome.result.has_loaded and not self.adds_up

    @property
    def blamed(self) -> int | None:
        """The index of the case that failed, or None if the run does not show that."""
        last = len(self.cases) - 1
        if self.outcome.has_extra_line or not self.can_shrink:
            return None
        if self.outcome.case is not None:
            return min(last, self.outcome.case)
        # If two cases crash only when they are run together, the crash comes on the second.
        is_a_pair = last == 1 and self.outcome.verdict != "TLE"
        return last if last == 0 or is_a_pair else None


def _slowest(runs: list[Run]) -> list[Run]:
    """Picks the runs that a summary of times may name."""
    by_limit = max(runs, key=lambda run: run.seconds)
    by_total = max(runs, key=lambda run: run.outcome.result.run_seconds)
    by_case = max(runs, key=lambda run: run.outcome.result.case_seconds)
    return [by_limit, by_total, by_case]


@dataclass
class Search:
    game: str
    program: Program
    batch: int  # the most cases in a run
    say: Callable[[str], None]
    show_progress: Callable[[str], None]
    clock: Callable[[], float] = time.monotonic
    count: int = 0  # how many cases have passed, counting repeats
    passed: set[Case] = field(default_factory=set)
    timed: list[Run] = field(default_factory=list)  # the slowest runs that have passed
    timeout: Run | None = None  # the first timeout that made the runs smaller
    queue: deque[Case] = field(default_factory=deque)  # these come before any new case

    @property
    def times_each_case(self) -> bool:
        return self.program.setting.times_each_case

    def as_given(self, cases: list[Case]) -> list[Case]:
        """Returns the cases, changed if they could be taken for a file with a count or sizes."""
        is_plain = self.program.format.layout == "plain" and not self.program.setting.has_driver
        if self.game == "stones" and is_plain:
            return list(unmistakable(cases, len(cases)))
        return cases

    def run(self, cases: list[Case]) -> Run:
        return self.run_with(self.program, self.as_given(cases))

    def run_with(self, program: Program, cases: list[Case]) -> Run:
        rows = [row_of(self.game, case) for case in cases]
        return Run(cases, program.judge_rows(self.game, rows, solve(self.game, cases)))

    def until(self, end: float) -> Program:
        """Returns the program. If it is a driver, it stops between two cases after this time."""
        if not self.times_each_case:
            return self.program
        setting = replace(self.program.setting, stop_after=end - self.clock())
        return replace(self.program, setting=setting)

    def first_failure(self, stages: Stages, seconds: float) -> Run | None:
        start = self.clock()
        source = stages.cases(self.batch, lambda: self.clock() < start + seconds / 2)
        end = start + seconds + self.program.time_limit
        self.queue.extend(stages.tiny())
        while self.queue:
            failure = self.attempt(self.next_run(source), math.inf)
            if failure:
                return failure
        wanted = self.count + 2 * self.batch
        # The first of these runs has a case of the greatest size, so it is made even if time is up.
        while True:
            failure = self.attempt(self.next_run(source), end)
            if failure:
                return failure
            last_start = end if self.count < wanted else start + seconds
            if self.clock() >= last_start and not self.queue:
                return None

    def next_run(self, source: Iterator[Case]) -> list[Case]:
        if self.queue:
            return [self.queue.popleft() for _ in range(min(self.batch, len(self.queue)))]
        return list(islice(source, self.batch))

    def attempt(self, cases: list[Case], end: float) -> Run | None:
        """Runs these cases, counts those that pass, and returns the failure if there is one."""
        self.show_progress(f"{self.count} cases have passed")
        given = self.as_given(cases)
        failure = self.follow_up(self.run_with(self.until(end), given))
        # If `as_given` had to change a case, the original case gets a run of its own.
        for case in cases:
            if failure is None and case not in given and case not in self.passed:
                failure = self.follow_up(self.run([case]))
        return failure

    def follow_up(self, run: Run) -> Run | None:
        """Returns the failure that a run shows, or else counts its cases as passed."""
        is_of_many = len(run.cases) > 1 and run.can_shrink and not self.times_each_case
        if run.outcome.verdict == "TLE" and is_of_many:
            return self.explain_timeout(run)
        if run.failed:
            return run
        if run.outcome.result.was_cut_short:
            run = Run(run.cases[: run.outcome.result.stdout.count(b"\n")], run.outcome)
        self.count_as_passed(run)
        return None

    def count_as_passed(self, run: Run) -> None:
        self.count += len(run.cases)
        self.passed.update(run.cases)
        self.timed = _slowest([*self.timed, run])

    def explain_timeout(self, whole: Run) -> Run | None:
        """Finds out why a run of many cases timed out: one case is slow, the program hangs, or the
        cases are only slow in total. Returns None if the timeout does not count as a failure."""
        limit = self.program.time_limit
        self.say(f"{len(whole.cases)} cases in one run took over {limit:g} s; trying them in parts")
        # The first full run opens with the slowest kind of case, so its first case is tried alone.
        first = self.run(whole.cases[:1])
        return first if first.failed else self.try_in_parts(whole)

    def try_in_parts(self, whole: Run) -> Run | None:
        """Runs the cases of a timeout in ten parts, and returns the failure if there is one.

        Each part's time includes the program's start-up, so the sum of those times proves nothing.
        Whenever that sum reaches the limit, the parts so far are run again as one, with a much
        longer limit. A slow program finishes that run, and a program that hangs does not.
        """
        limit = self.program.time_limit
        count = len(whole.cases)
        size = (count + 9) // 10
        seconds = 0.0  # of the parts so far
        for start in range(0, count, size):
            end = start + size
            part = self.run(whole.cases[start:end])
            if part.outcome.verdict == "TLE" and len(part.cases) > 1:
                return self.try_in_parts(part) or self.make_runs_smaller(whole, size)
            if part.failed:
                return part
            self.count_as_passed(part)
            seconds += part.seconds
            if seconds < limit and end < count:
                continue
            unhurried = replace(self.program, time_limit=limit + PATIENCE * seconds)
            joined = self.run_with(unhurried, self.as_given(whole.cases[:end]))
            if joined.failed:
                return whole if joined.outcome.verdict == "TLE" else joined
            seconds = joined.seconds
            if seconds > limit:
                break
        # The same cases took far less than the limit this time, so the first timeout was a hang.
        if seconds < limit / 2:
            return whole
        return self.make_runs_smaller(whole, size)

    def make_runs_smaller(self, whole: Run, size: int) -> Run | None:
        """Gives a slow program fewer cases in each run. Returns the timeout if it still counts."""
        # HackerRank's limit is for a whole file of 100 permutations, so there a slow total is TLE.
        if self.game == "permutation":
            return whole._replace(adds_up=True)
        self.timeout = self.timeout or whole
        self.batch = min(self.batch, size)
        # Any larger run that passed had easier cases, so its time would mislead the reader.
        self.timed = []
        left = dict.fromkeys([*whole.cases, *self.queue])
        self.queue = deque(case for case in left if case not in self.passed)
        self.say(f"no single case is too slow, so each run now gets only {self.batch}")
        return None
