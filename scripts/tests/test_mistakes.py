"""Every mistake in wrong.rs fails on testdata, and on any set that `gen` writes."""

import subprocess
from itertools import product

from support import TESTDATA, ScriptTest, mistakes, wrong

from kit.project import GAMES

CAPS = [f"m-capped-at-{cap}" for cap in range(1, 24)]


def passes(game, mistake, tests):
    for test in tests:
        done = subprocess.run(
            [wrong(), game, mistake], input=test.read_bytes(), capture_output=True, check=True
        )
        if done.stdout != test.with_suffix(".out").read_bytes():
            return False
    return True


class Mistakes(ScriptTest):
    def check(self, game, tests, harmless=()):
        self.assertTrue(passes(game, "none", tests))
        tried = [it for it in mistakes(game) if it not in harmless]
        self.assertEqual([it for it in tried if passes(game, it, tests)], [], tests[0])
        if game == "stones":
            large_m = [test for test in tests if test.name.startswith("large-m")]
            self.assertEqual([cap for cap in CAPS if passes(game, cap, large_m)], [])

    def test_there_are_many(self):
        self.assertGreaterEqual(len({it for game in GAMES for it in mistakes(game)}), 25)

    def test_testdata_catches_each(self):
        """Rust's tests show that all these cases are within the statements' limits."""
        for game in GAMES:
            self.check(game, sorted((TESTDATA / game).glob("*.in")))

    def test_a_generated_set_catches_each_even_without_the_stored_traps(self):
        for game, seed in product(GAMES, (3, 4, 5)):
            folder = self.folder / f"{game}-{seed}"
            self.script("gen", game, "--out", folder, f"--seed={seed}")
            tests = sorted(folder.glob("*.in"))
            self.check(game, [it for it in tests if not it.name.startswith(("trap-", "sample"))])

    def test_a_set_with_one_case_a_file_catches_each_that_one_case_can_show(self):
        for game in GAMES:
            self.script("gen", game, "--out", game, "--each")
            self.check(game, sorted((self.folder / game).glob("*.in")), harmless=["stale-memo"])

    def test_the_trap_of_a_heavy_loss_catches_a_floor_that_is_too_high(self):
        trap = TESTDATA / "stones/trap-heavy-loss.in"
        self.assertFalse(passes("stones", "floor-too-high", [trap]))
