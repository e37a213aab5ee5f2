"""Feed cases to a program until one run fails, or the time is up."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from kit.cases import KINDS, Case, can_draw, draw, input_of, small_cases, solve
from kit.verdict import Outcome, Program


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

    def run(self, cases: list[Case]) -> Trial:
        given, expected = input_of(self.game, cases), solve(self.game, cases)
        return Trial(cases, self.program.judge_text(given, expected))

    def first_failure(self, sizes: range, rng: Random, seconds: float) -> Trial | None:
        start = time.monotonic()
        source = self.cases(sizes, rng, start + seconds / 2)
        # The first two runs, and the cases of a run that timed out, come whatever the time.
        while self.passed < 2 * self.batch or self.again or time.monotonic() < start + seconds:
            cases = [
                self.again.popleft() if self.again else next(source) for _ in range(self.batch)
            ]
            if failure := self.attempt(cases):
                return failure
            self.show_progress(f"{self.passed} cases have passed")
        return None

    def cases(self, sizes: range, rng: Random, half_time: float) -> Iterator[Case]:
        """Slow ones and every size, which fill the first run; then a run of the greatest size; then
        every small case, unless the program is slow to start; then all kinds, without end."""
        kinds = list(KINDS.values())

        def drawn(each: Iterator[int]) -> Iterator[Case]:
            for size in each:
                kind = rng.choice([kind for kind in kinds if can_draw(self.game, kind, size)])
                yield draw(self.game, kind, size, rng)

        most, slow = sizes[-1], KINDS["slow"]
        first = [
            draw(self.game, slow, most, rng) for _ in range(2 * can_draw(self.game, slow, most))
        ]
        yield from islice(
            chain(first, drawn(cycle(sizes))), max(self.batch, len(first) + len(sizes))
        )
        yield from drawn(iter([most] * self.batch))
        for case in small_cases(self.game):
            if len(case) in sizes and time.monotonic() < half_time:
                yield case
        yield from drawn(iter(lambda: rng.choice([most, rng.choice(sizes), rng.choice(sizes)]), 0))

    def attempt(self, cases: list[Case]) -> Trial | None:
        """The failure among these cases, if any. Those that pass are counted."""
        trial = self.run(cases)
        if trial.outcome.verdict == "TLE" and len(cases) > 1:
            return self.explain_timeout(trial)
        if trial.failed:
            return trial
        self.passed += len(cases)
        self.sizes_passed.update(map(len, cases))
        self.slowest = max(self.slowest or trial, trial, key=lambda it: it.seconds)
        return None

    def explain_timeout(self, whole: Trial) -> Trial | None:
        """Tries the cases in parts, to tell a slow case or a stuck program from a slow program."""
        limit, count = self.program.time_limit, len(whole.cases)
        self.say(f"{count} cases in one run took over {limit:g} s; trying them in parts")
        # The first may be one of the slow kind.
        if (first := self.run(whole.cases[:1])).failed:
            return first
        start_up = min(first.seconds, self.run([next(small_cases(self.game))]).seconds)
        size, done, work = (count + 9) // 10, 0, 0.0
        while done < count and work < limit:
            part = self.run(whole.cases[done : done + size])
            if part.failed:
                if part.outcome.verdict != "TLE" or len(part.cases) == 1:
                    return part
                if failure := self.explain_timeout(part):
                    return failure
                break
            done, work = done + size, work + part.seconds - start_up
        else:
            # Unless the cases' own times add up to the timeout, it got stuck on their number.
            if work + start_up < limit / 2:
                return whole
        # Permutations come in files of as many as a run has, and the limit is for a whole file.
        if self.game == "permutation":
            return whole
        self.timeout, self.batch = self.timeout or whole, min(self.batch, size)
        self.again = deque(dict.fromkeys([*whole.cases, *self.again]))
        self.say(f"going on with {self.batch} a run")
        return None
