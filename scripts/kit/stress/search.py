"""Feed cases to a program until one run fails, or the time is up.

New runs start within the seconds of the search, but for the first two full ones, which catch most
and may start a time limit later. No program is cut short to keep the time, though a driver stops
between two cases. A timeout is followed up, and all of its cases are tried, whatever the time.
"""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from kit.games.cases import Case, row_of, solve, unmistakable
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
    def total(self) -> float:
        return self.outcome.result.run_seconds

    @property
    def failed(self) -> bool:
        return self.outcome.verdict != "AC"

    @property
    def blamed(self) -> int | None:
        """The case at fault, or else the last. None where no one case can be."""
        last = len(self.cases) - 1
        if self.outcome.has_extra_line or self.adds_up:
            return None
        if self.outcome.case is not None:
            return min(last, self.outcome.case)
        return None if last > 0 and self.outcome.verdict == "TLE" else last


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
    slowest: Run | None = None
    longest: Run | None = None  # by its total time
    timeout: Run | None = None  # the last run that was too slow, and so made runs smaller
    again: deque[Case] = field(default_factory=deque)  # to come before any new case
    end: float = math.inf  # on the clock

    @property
    def times_each_case(self) -> bool:
        return self.program.setting.times_each_case

    def as_given(self, cases: list[Case]) -> list[Case]:
        """The same, unless a program could take them for a file with a count or sizes."""
        is_plain = self.program.feed.layout == "plain" and not self.program.setting.has_driver
        if self.game == "stones" and is_plain:
            return list(unmistakable(cases, len(cases)))
        return cases

    def run(self, cases: list[Case]) -> Run:
        return self.run_with(self.program, self.as_given(cases))

    def run_with(self, program: Program, cases: list[Case]) -> Run:
        rows = [row_of(self.game, case) for case in cases]
        return Run(cases, program.judge_rows(self.game, rows, solve(self.game, cases)))

    def first_failure(self, stages: Stages, seconds: float) -> Run | None:
        start = self.clock()
        self.end = start + seconds + self.program.time_limit
        source = stages.cases(self.batch, lambda: self.clock() < start + seconds / 2)
        self.again.extend(stages.tiny())
        wanted = self.count + len(self.again) + 2 * self.batch
        while True:
            failure = self.attempt(self.next_run(source))
            if failure:
                return failure
            self.show_progress(f"{self.count} cases have passed")
            last_start = self.end if self.count < wanted else start + seconds
            if self.clock() >= last_start and not self.again:
                return None

    def next_run(self, source: Iterator[Case]) -> list[Case]:
        if self.again:
            return [self.again.popleft() for _ in range(min(self.batch, len(self.again)))]
        return list(islice(source, self.batch))

    def attempt(self, cases: list[Case]) -> Run | None:
        """The failure among these cases, if any. Those that pass are counted."""
        program = self.program
        if self.times_each_case:
            setting = replace(program.setting, stop_after=self.end - self.clock())
            program = replace(program, setting=setting)
        given = self.as_given(cases)
        failure = self.follow_up(self.run_with(program, given))
        # A case that could not stand where it did gets a run to itself.
        for case in cases:
            if failure is None and case not in given and case not in self.passed:
                failure = self.follow_up(self.run([case]))
        return failure

    def follow_up(self, run: Run) -> Run | None:
        """The failure that a run comes to, if any."""
        if run.outcome.verdict == "TLE" and len(run.cases) > 1 and not self.times_each_case:
            return self.explain_timeout(run)
        if run.failed:
            return run
        if run.outcome.result.was_excused:
            run = Run(run.cases[: run.outcome.result.stdout.count(b"\n")], run.outcome)
        self.count_as_passed(run)
        return None

    def count_as_passed(self, run: Run) -> None:
        self.count += len(run.cases)
        self.passed.update(run.cases)
        if self.slowest is None or run.seconds > self.slowest.seconds:
            self.slowest = run
        if self.longest is None or run.total > self.longest.total:
            self.longest = run

    def explain_timeout(self, whole: Run) -> Run | None:
        """Tells a slow case or a stuck program from a slow program."""
        limit = self.program.time_limit
        self.say(f"{len(whole.cases)} cases in one run took over {limit:g} s; trying them in parts")
        # The first may be one of the slow kind.
        first = self.run(whole.cases[:1])
        return first if first.failed else self.try_in_parts(whole)

    def try_in_parts(self, whole: Run) -> Run | None:
        """Times are too noisy to tell work from start-up. So whenever the parts so far may add up
        to the limit, they run as one, with time to spare: a slow program ends, and a stuck one not.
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
        # Far within the limit this time, so it got stuck the first time.
        if seconds < limit / 2:
            return whole
        return self.make_runs_smaller(whole, size)

    def make_runs_smaller(self, whole: Run, size: int) -> Run | None:
        """For a program that is only slow. Returns the timeout if that is a failure even so."""
        # Permutations come in files of as many as a run has, and the limit is for a whole file.
        if self.game == "permutation":
            return whole._replace(adds_up=True)
        self.timeout = self.timeout or whole
        self.batch = min(self.batch, size)
        # A larger run that passed was one of easier cases, and would only mislead.
        self.slowest = None
        left = dict.fromkeys([*whole.cases, *self.again])
        self.again = deque(case for case in left if case not in self.passed)
        self.say(f"going on with {self.batch} a run")
        return None
