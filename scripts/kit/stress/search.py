"""Feed cases to a program until one run fails, or the time is up.

A search that finds nothing ends within its seconds and two time limits. New runs start within the
seconds. The two limits are for the run that is then under way, for the first two runs, which catch
most, and for telling why a run timed out. No program is cut short to keep the time: a run that is
not expected to fit does not start, and a driver stops between two cases. Only a timeout that
slowness does not seem to account for is followed up whatever the time.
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
# A driver starts no case within this many time limits of the end: one for the case, and some slack.
LAST_CASE = 1.5


class OutOfTime(Exception):
    """There is no time left to tell why a run timed out."""


class Trial(NamedTuple):
    """One run."""

    cases: list[Case]
    outcome: Outcome

    @property
    def seconds(self) -> float:
        return self.outcome.result.seconds

    @property
    def total(self) -> float:
        return self.outcome.result.run_seconds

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
    clock: Callable[[], float] = time.monotonic
    count: int = 0  # of the cases that have passed, with any that came twice
    passed: set[Case] = field(default_factory=set)
    slowest: Trial | None = None
    longest: Trial | None = None  # by its total time
    timeout: Trial | None = None  # the last run that was too slow, and so made runs smaller
    again: deque[Case] = field(default_factory=deque)  # what is left of that run
    unexplained: Trial | None = None  # a run that timed out, with no time left to tell why
    seems_stuck: bool = False  # the time of that run's parts is mostly start-up, and not work
    end: float = math.inf  # on the clock

    @property
    def times_each_case(self) -> bool:
        return self.program.setting.times_each_case

    def run(self, cases: list[Case]) -> Trial:
        return self.run_with(self.program, cases)

    def run_with(self, program: Program, cases: list[Case]) -> Trial:
        if self.game == "stones" and not program.setting.has_driver:
            cases = list(unmistakable(cases, len(cases)))
        rows = [row_of(self.game, case) for case in cases]
        return Trial(cases, program.judge_rows(self.game, rows, solve(self.game, cases)))

    def first_failure(self, stages: Stages, seconds: float) -> Trial | None:
        limit = self.program.time_limit
        start = self.clock()
        self.end = start + seconds + 2 * limit
        source = stages.cases(self.batch, lambda: self.clock() < start + seconds / 2)
        wanted = 2 * self.batch
        while True:
            try:
                failure = self.attempt(self.next_run(source))
            except OutOfTime:
                return None
            if failure:
                return failure
            self.show_progress(f"{self.count} cases have passed")
            is_wanted = self.count < wanted or bool(self.again)
            needed = LAST_CASE * limit if self.times_each_case else limit
            if self.clock() >= start + seconds and not (is_wanted and self.has_time(needed)):
                return None

    def has_time(self, seconds: float) -> bool:
        return self.clock() + seconds <= self.end

    def next_run(self, source: Iterator[Case]) -> list[Case]:
        cases: list[Case] = []
        while self.again and len(cases) < self.batch:
            cases.append(self.again.popleft())
        cases += islice(source, self.batch - len(cases))
        return cases

    def attempt(self, cases: list[Case]) -> Trial | None:
        """The failure among these cases, if any. Those that pass are counted."""
        program = self.program
        if self.times_each_case:
            left = self.end - self.clock() - LAST_CASE * program.time_limit
            program = replace(program, setting=replace(program.setting, stop_after=left))
        trial = self.run_with(program, cases)
        if trial.outcome.verdict == "TLE" and len(cases) > 1 and not self.times_each_case:
            self.unexplained = trial
            failure = self.explain_timeout(trial)
            self.unexplained = None
            self.seems_stuck = False
            return failure
        if trial.failed:
            return trial
        if trial.outcome.result.was_stopped:
            trial = Trial(cases[: trial.outcome.result.stdout.count(b"\n")], trial.outcome)
        self.count_as_passed(trial)
        return None

    def count_as_passed(self, trial: Trial) -> None:
        self.count += len(trial.cases)
        self.passed.update(trial.cases)
        if self.slowest is None or trial.seconds > self.slowest.seconds:
            self.slowest = trial
        if self.longest is None or trial.total > self.longest.total:
            self.longest = trial

    def explain_timeout(self, whole: Trial) -> Trial | None:
        """Tells a slow case or a stuck program from a slow program."""
        limit = self.program.time_limit
        self.say(f"{len(whole.cases)} cases in one run took over {limit:g} s; trying them in parts")
        # Permutations come in files of as many as a run has, and the limit is for a whole file. So
        # this is a failure in any case, and may take its time.
        if self.game == "permutation":
            self.end = math.inf
        # The first may be one of the slow kind.
        self.make_sure_of_time_for(limit / 2)
        first = self.run(whole.cases[:1])
        if first.failed:
            return first
        return self.try_in_parts(whole, first.seconds)

    def try_in_parts(self, whole: Trial, pace: float) -> Trial | None:
        """`pace` is the time that a case is expected to take.

        Times are too noisy to tell work from start-up. So whenever the parts so far may add up to
        the limit, they run as one, with time to spare: a slow program ends, and a stuck one not.
        """
        limit = self.program.time_limit
        count = len(whole.cases)
        size = (count + 9) // 10
        seconds = 0.0  # of the parts so far
        for start in range(0, count, size):
            end = start + size
            self.make_sure_of_time_for(min(limit, pace * size))
            part = self.run(whole.cases[start:end])
            if part.outcome.verdict == "TLE" and len(part.cases) > 1:
                return self.try_in_parts(part, pace) or self.make_runs_smaller(whole, size)
            if part.failed:
                return part
            self.count_as_passed(part)
            pace = part.seconds / len(part.cases)
            seconds += part.seconds
            if seconds < limit and end < count:
                continue
            self.make_sure_of_time_for(seconds if seconds > limit / 2 else 0)
            unhurried = replace(self.program, time_limit=limit + PATIENCE * seconds)
            joined = self.run_with(unhurried, whole.cases[:end])
            if joined.failed:
                return whole if joined.outcome.verdict == "TLE" else joined
            self.seems_stuck |= joined.seconds < min(seconds / 2, limit)
            seconds = joined.seconds
            if seconds > limit:
                break
        # Far within the limit this time, so it got stuck the first time.
        if seconds < limit / 2:
            return whole
        return self.make_runs_smaller(whole, size)

    def make_sure_of_time_for(self, seconds: float) -> None:
        """Parts whose work cannot add up to the limit lead to a failure, so they go on."""
        is_quick = seconds <= self.program.time_limit / 20
        if not (is_quick or self.seems_stuck or self.has_time(seconds)):
            raise OutOfTime

    def make_runs_smaller(self, whole: Trial, size: int) -> Trial | None:
        """For a program that is only slow. Returns the timeout if that is a failure even so."""
        if self.game == "permutation":
            return whole
        self.timeout = self.timeout or whole
        self.batch = min(self.batch, size)
        # A larger run that passed was one of easier cases, and would only mislead.
        self.slowest = None
        left = dict.fromkeys([*whole.cases, *self.again])
        self.again = deque(case for case in left if case not in self.passed)
        self.say(f"going on with {self.batch} a run")
        return None
