"""Gives cases to a program until one run fails, or the time is up.

The tiny cases and a case of the greatest size are always tried. Other runs start within the seconds
of the search, except that the first two full runs, which catch most, may start a time limit later.
No program is killed to keep the time, though a driver stops between two cases. A timeout is
followed up, and all of its cases are tried, whatever the time.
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

# Cases may take this many times as long in one run as in several: a memo grows, and loads vary.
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
    def blamed(self) -> int | None:
        """The index of the case that failed, or None if the run does not show that."""
        last = len(self.cases) - 1
        if self.outcome.has_extra_line or self.adds_up:
            return None
        if self.outcome.case is not None:
            return min(last, self.outcome.case)
        # Of two cases that crash only together, the second is the one that meets the fault.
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
    count: int = 0  # of the cases that have passed, with any that came twice
    passed: set[Case] = field(default_factory=set)
    timed: list[Run] = field(default_factory=list)  # the slowest runs that have passed
    timeout: Run | None = None  # the last run that was too slow, and so made runs smaller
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
        # The first of these runs opens with the greatest size, so it starts however late it is.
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
        # A case that had to be changed gets a run of its own.
        for case in cases:
            if failure is None and case not in given and case not in self.passed:
                failure = self.follow_up(self.run([case]))
        return failure

    def follow_up(self, run: Run) -> Run | None:
        """Returns the failure that a run shows, or else counts its cases as passed."""
        if run.outcome.verdict == "TLE" and len(run.cases) > 1 and not self.times_each_case:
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
        """Tells a slow case or a stuck program from a slow program."""
        limit = self.program.time_limit
        self.say(f"{len(whole.cases)} cases in one run took over {limit:g} s; trying them in parts")
        # The first case may be one of the slow kind.
        first = self.run(whole.cases[:1])
        return first if first.failed else self.try_in_parts(whole)

    def try_in_parts(self, whole: Run) -> Run | None:
        """Runs the cases of a timeout in ten parts, and returns the failure if there is one.

        Times are too noisy to tell work from start-up. So whenever the parts so far may add up to
        the limit, they run as one with time to spare. A slow program then ends, and a stuck one
        does not.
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
        # The program was far within the limit this time, so it got stuck the first time.
        if seconds < limit / 2:
            return whole
        return self.make_runs_smaller(whole, size)

    def make_runs_smaller(self, whole: Run, size: int) -> Run | None:
        """Gives a slow program fewer cases in each run. Returns the timeout if it still counts."""
        # Permutations come in files of as many as a run has, and the limit is for a whole file.
        if self.game == "permutation":
            return whole._replace(adds_up=True)
        self.timeout = self.timeout or whole
        self.batch = min(self.batch, size)
        # A larger run that passed was one of easier cases, and would only mislead.
        self.timed = []
        left = dict.fromkeys([*whole.cases, *self.queue])
        self.queue = deque(case for case in left if case not in self.passed)
        self.say(f"no single case is too slow, so each run now gets only {self.batch}")
        return None
