"""Every mistake in wrong.rs fails on testdata. test_sets.py shows the same for generated sets."""

import unittest

import mistakes
from support import TESTDATA

from kit.project import GAMES


class Mistakes(unittest.TestCase):
    def test_there_are_many(self):
        self.assertGreaterEqual(len({it for game in GAMES for it in mistakes.names(game)}), 25)

    def test_testdata_catches_each(self):
        """Rust's tests show that all these cases are within the statements' limits."""
        for game in GAMES:
            tests = sorted((TESTDATA / game).glob("*.in"))
            self.assertEqual(mistakes.survivors(game, tests), ["none"], game)

    def test_the_trap_of_a_heavy_loss_catches_a_floor_that_is_too_high(self):
        trap = TESTDATA / "stones/trap-heavy-loss.in"
        self.assertFalse(mistakes.passes("stones", "floor-too-high", [trap]))
