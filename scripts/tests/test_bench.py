"""That the benchmark runs and can fail. What it measures is not judged here."""

import contextlib
import io

from support import ScriptTest

from rivals.race import Side, race


class Bench(ScriptTest):
    def test_a_small_run_fills_the_table_and_skips_aloud(self):
        done = self.script("bench", "--rounds=1", "--shrink=200", "--word-list=absent")
        ratios = "portable", "--method table", "C\\+\\+ bundle", "wc -l", "2 to 15", "permutations"
        for work in (
            *ratios,
            "whowins::who",
            "Java bundle",
            "Python bundle",
            "12 digits",
            "after its size",
            "2-100 piles",
        ):
            self.assertRegex(done.stdout, rf"{work}.* [\d.,]+x")
        self.assertRegex(done.stdout, r"1-minimax.cpp .* for 0 of the answers")
        self.assertRegex(done.stdout, r"2-memo.cpp .*s\n  3-table.cpp .*s\n  the C\+\+ bundle")
        self.assertEqual(done.stdout.count("in the slowest form"), 3)
        self.assertRegex(
            done.stdout, r"margin 8[23]\.\d+%, pivot [01].*plan 1[456].*table 0\.[5-9]"
        )
        self.assertRegex(done.stdout, r"open 15-letter words only.* [\d.,]+x")
        self.assertRegex(done.stdout, r"wamerican-huge.*SKIPPED.*absent")
        self.assertIn("All sides gave the same answers", done.stdout)

    def test_a_side_that_is_wrong_or_short_ends_the_run(self):
        cases = self.write("cases", "1\n0\n")
        for command in ["sort"], ["head", "-1"], ["sh", "-c", "cat; false"]:
            with self.assertRaises(SystemExit), contextlib.redirect_stderr(io.StringIO()):
                race(1, Side(["cat"], cases), Side(command, cases))
