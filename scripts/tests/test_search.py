"""How stress tells a slow program from a stuck one, on a made-up clock."""

import dataclasses
import math
import unittest
from random import Random
from typing import Callable

from support import whowins

from kit.games.cases import SIZES, solve
from kit.running.process import Result
from kit.running.verdict import Program
from kit.stress.search import Search


@dataclasses.dataclass
class Pretended(Program):
    """A right program whose time and its exit status depend on the number of cases."""

    seconds: Callable = float
    status: Callable = lambda count: 0

    def run_on(self, game, rows):
        seconds = min(self.seconds(len(rows)), self.time_limit + 0.01)
        cases = [tuple(row.encode() if game == "words" else map(int, row.split())) for row in rows]
        answers = solve(game, cases)
        return Result(status=self.status(len(rows)), seconds=seconds, stdout=answers)


class Timeouts(unittest.TestCase):
    def search(self, seconds, game="words", **more):
        """The verdict and the size of the run that fails under a limit of 1 s, or else AC and the
        size that runs came to have."""
        whowins()
        program = Pretended([], 1, seconds=seconds, **more)
        search = Search(game, program, 100, say=len, show_progress=len)
        failure = search.first_failure(SIZES[game], Random(1), 0)
        if failure:
            return failure.outcome.verdict, len(failure.cases)
        return "AC", search.batch

    def test_a_hang_fails_however_start_ups_vary(self):
        rng = Random(1)
        for most in 10, 20, 50, 99:
            for longest_start in 0.01, 0.3, 0.95:

                def seconds(count, most=most, longest_start=longest_start):
                    return math.inf if count > most else rng.uniform(0, longest_start)

                self.assertEqual(self.search(seconds), ("TLE", 100), (most, longest_start))

    def test_a_slow_program_passes_however_start_ups_vary(self):
        rng = Random(1)
        for each, longest_start, batch in (0.0101, 0, 10), (0.012, 0.85, 10), (0.4, 0.5, 1):

            def seconds(count, each=each, longest_start=longest_start):
                return each * count + rng.uniform(0, longest_start)

            self.assertEqual(self.search(seconds), ("AC", batch), (each, longest_start))

    def test_a_program_that_slows_down_as_it_goes_is_only_slow(self):
        self.assertEqual(self.search(lambda count: (count / 50) ** 1.5), ("AC", 10))

    def test_a_slow_program_fails_for_permutations(self):
        self.assertEqual(self.search(lambda count: 0.012 * count, "permutation"), ("TLE", 100))

    def test_a_hang_that_does_not_come_again_still_fails(self):
        first = iter([math.inf])
        self.assertEqual(self.search(lambda count: next(first, 0.1)), ("TLE", 100))

    def test_a_crash_past_the_limit_is_not_put_down_to_slowness(self):
        found = self.search(lambda count: 0.04 * count, status=lambda count: int(count > 25))
        self.assertEqual(found, ("RE", 30))
