"""How stress keeps its time, and tells a slow program from a stuck one, on a made-up clock."""

import dataclasses
import math
import unittest
from itertools import product
from random import Random
from typing import Callable

from support import whowins

from kit.games.cases import SIZES, small_cases, solve
from kit.running.process import Result
from kit.running.verdict import Program
from kit.stress.search import Search
from kit.stress.stages import Stages


@dataclasses.dataclass(frozen=True)
class Pretended(Program):
    """A right program whose time and its exit status depend on the number of cases."""

    seconds: Callable = float
    status: Callable = lambda count: 0
    runs: list = dataclasses.field(default_factory=list)  # the cases and the time of each

    def run_on(self, game, rows):
        seconds = min(self.seconds(len(rows)), self.time_limit + 0.01)
        cases = [tuple(row.encode() if game == "words" else map(int, row.split())) for row in rows]
        self.runs.append((cases, seconds))
        answers = solve(game, cases)
        return Result(status=self.status(len(rows)), seconds=seconds, stdout=answers)

    def clock(self):
        return sum(seconds for _, seconds in self.runs)


class Timeouts(unittest.TestCase):
    def search(self, seconds, game="words", budget=10, **more):
        """The verdict and the size of the run that fails under a limit of 1 s, or else AC and the
        size that runs came to have."""
        whowins()
        self.program = Pretended([], 1, seconds=seconds, **more)
        self.last = Search(game, self.program, 100, len, len, self.program.clock)
        failure = self.last.first_failure(Stages(game, SIZES[game], Random(1)), budget)
        if failure:
            return failure.outcome.verdict, len(failure.cases)
        return "AC", self.last.batch

    def test_a_hang_fails_however_start_ups_vary(self):
        rng = Random(1)
        for most, longest_start in product((10, 20, 50, 99), (0.01, 0.3, 0.95)):

            def seconds(count, most=most, longest_start=longest_start):
                return math.inf if count > most else rng.uniform(0, longest_start)

            found = self.search(seconds, budget=0)
            self.assertEqual(found, ("TLE", 100), (most, longest_start))

    def test_a_hang_in_the_last_run_still_fails(self):
        for start_up in 0.02, 0.3, 0.9:

            def seconds(count, start_up=start_up):
                return math.inf if count > 10 and self.program.clock() > 9 else start_up

            self.assertEqual(self.search(seconds, budget=10), ("TLE", 100))

    def test_the_untried_cases_of_a_run_that_timed_out_are_still_tried(self):
        for each in 0.03, 0.4:
            self.assertEqual(self.search(lambda count, each=each: each * count, budget=0)[0], "AC")
            timed_out = [cases for cases, seconds in self.program.runs if seconds > 1]
            self.assertEqual(len(timed_out[0]), 10 if each > 0.1 else 100)
            self.assertLessEqual(set(timed_out[0]), self.last.passed)

    def test_a_slow_program_passes_however_start_ups_vary(self):
        rng = Random(1)
        for each, longest_start, batch in (0.0101, 0, 10), (0.012, 0.85, 10), (0.4, 0.5, 1):

            def seconds(count, each=each, longest_start=longest_start):
                return each * count + rng.uniform(0, longest_start)

            self.assertEqual(self.search(seconds), ("AC", batch), (each, longest_start))

    def test_a_search_with_no_timeout_ends_within_its_seconds_and_two_limits(self):
        for each, budget in product((0.003, 0.0099), (0.01, 1, 2.5)):
            verdict, _ = self.search(lambda count, each=each: each * count, budget=budget)
            self.assertEqual(verdict, "AC")
            self.assertLessEqual(self.program.clock(), budget + 2, (each, budget))

    def test_no_run_is_reported_that_is_larger_than_one_called_too_slow(self):
        first = iter([0.1, 0.6])
        self.assertEqual(self.search(lambda count: next(first, 0.012 * count)), ("AC", 10))
        self.assertEqual(max(len(run.cases) for run in self.last.timed), 10)

    def test_every_size_comes_whatever_the_seconds(self):
        for game in SIZES:
            self.search(lambda count: 0.1, game, budget=0)
            self.assertEqual(set(map(len, self.last.passed)), set(SIZES[game]))

    def test_a_program_that_slows_down_as_it_goes_is_only_slow(self):
        self.assertEqual(self.search(lambda count: (count / 50) ** 1.5), ("AC", 10))

    def test_a_slow_program_fails_for_permutations(self):
        found = self.search(lambda count: 0.012 * count, "permutation", budget=0)
        self.assertEqual(found, ("TLE", 100))

    def test_every_small_game_is_tried_although_it_cannot_open_a_file(self):
        self.search(lambda count: 0.01, "stones", budget=3)
        self.assertLessEqual(set(small_cases("stones")), self.last.passed)

    def test_a_hang_that_does_not_come_again_still_fails(self):
        first = iter([0.1, math.inf])
        self.assertEqual(self.search(lambda count: next(first, 0.1)), ("TLE", 100))

    def test_a_crash_past_the_limit_is_not_put_down_to_slowness(self):
        found = self.search(lambda count: 0.04 * count, status=lambda count: int(count > 25))
        self.assertEqual(found, ("RE", 30))

    def test_the_greatest_size_comes_right_after_the_tiny_cases_however_late_it_is(self):
        for game in SIZES:
            self.search(lambda count: 0.99, game, budget=-10)
            tiny, second = (cases for cases, _ in self.program.runs)
            self.assertEqual(max(map(len, tiny)), 6)
            self.assertEqual(len(second[0]), SIZES[game][-1])
