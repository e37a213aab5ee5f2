"""How stress shrinks a failure, with a made-up program on a made-up clock."""

import dataclasses
import unittest
from random import Random
from typing import Callable

from support import whowins

from kit.games.cases import case_of, solve
from kit.running.process import Result
from kit.running.verdict import Program
from kit.stress.search import Search
from kit.stress.shrink import Shrinker


@dataclasses.dataclass(frozen=True)
class Crashing(Program):
    """Is right, but crashes if its input has a game for which `crashes` is true."""

    crashes: Callable = bool
    runs: list = dataclasses.field(default_factory=list)

    def run_on(self, game, rows):
        cases = [case_of(game, row) for row in rows]
        self.runs.append(cases)
        return Result(status=int(any(map(self.crashes, cases))), stdout=solve(game, cases))

    def clock(self):
        """Each run takes a tenth of a second."""
        return len(self.runs) / 10


class Shrinking(unittest.TestCase):
    def shrink(self, cases, crashes, seconds):
        whowins()
        self.program = Crashing([], 1, crashes=crashes)
        search = Search("stones", self.program, 100, len, len, self.program.clock)
        shrinker = Shrinker(search, search.run(cases), seconds)
        shrinker.shrink()
        return shrinker

    def long_game(self):
        return tuple(Random(1).choices(range(1, 10_001), k=100))

    def test_it_keeps_to_its_seconds_and_says_so(self):
        for seconds in 0.5, 3:
            shrinker = self.shrink([self.long_game()], lambda piles: sum(piles) > 200_000, seconds)
            self.assertTrue(shrinker.ran_out_of_time)
            self.assertLessEqual(self.program.clock(), seconds + 0.3)

    def test_a_game_is_as_short_as_can_be_before_any_pile_is_lowered(self):
        game = self.long_game()
        shrinker = self.shrink([game], lambda piles: sum(piles) > 200_000, 10)
        self.assertEqual(len(shrinker.smallest.cases[0]), 21)
        tried = (piles for run in self.program.runs for piles in run)
        lowered = [piles for piles in tried if set(piles) - {*game, 10_000}]
        self.assertEqual(max(map(len, lowered)), 21)

    def test_with_time_to_spare_the_piles_are_lowered_too(self):
        shrinker = self.shrink([self.long_game()], lambda piles: sum(piles) > 15_000, 1000)
        self.assertEqual((len(shrinker.smallest.cases[0]), shrinker.ran_out_of_time), (2, False))
        self.assertEqual(sum(shrinker.smallest.cases[0]), 15_001)

    def test_the_failing_case_is_found_even_with_no_time(self):
        cases = [(first, 1) for first in range(10, 110)]
        shrinker = self.shrink(cases, lambda piles: piles[0] == 47, 1e-9)
        self.assertEqual(shrinker.smallest.cases, [(47, 1)])
