"""Checks that the benchmark runs and that it can fail. No test here judges a speed."""

import contextlib
import io
import os
import sys

from support import ScriptTest, needs

from rivals.timing import Measurement, core, run_in_turn

ROWS_WITH_A_RATIO = [
    "portable",
    "--method table",
    "whowins::who",
    "Rust submission",
    r"C\+\+ submission",
    "Java submission",
    "Python submission",
    "wc -l",
    "open 15-letter words only",
    "2 to 15",
    "permutations",
    "12 digits",
    "after its size",
    "2-100 piles",
]


class Bench(ScriptTest):
    def test_a_small_run_prints_every_row_and_names_what_it_skips(self):
        needs("g++", "javac")
        report = self.script("bench", "--rounds=1", "--shrink=200", "--word-list=absent").stdout
        for work in ROWS_WITH_A_RATIO:
            self.assertRegex(report, rf"{work}.* [\d.,]+x")
        self.assertRegex(report, r"1-minimax.cpp .* for 0 of the answers")
        self.assertRegex(report, r"2-memo.cpp .*s\n  3-table.cpp .*s\n  the C\+\+ submission")
        self.assertEqual(report.count("in the slowest form"), 3)
        self.assertRegex(report, r"margin 8[23]\.\d+%, pivot [01].*plan 1[456].*table 0\.[5-9]")
        self.assertRegex(report, r"wamerican-huge.*SKIPPED.*absent")
        self.assertIn("All programs gave the same answers", report)

    def test_a_wrong_answer_a_missing_answer_or_a_failure_ends_the_run(self):
        cases = self.write("cases", "1\n0\n")
        run_in_turn(1, Measurement(["cat"], cases), Measurement(["cat"], cases))
        for command in ["sort"], ["head", "-1"], ["sh", "-c", "cat; false"]:
            with self.assertRaises(SystemExit), contextlib.redirect_stderr(io.StringIO()):
                run_in_turn(1, Measurement(["cat"], cases), Measurement(command, cases))

    def test_a_timed_program_is_pinned_to_one_core_and_the_script_is_not(self):
        if core() is None:
            self.skipTest("no way to pin a process to a core")
        cores = os.sched_getaffinity(0)
        count_cores = sys.executable, "-c", "import os; print(len(os.sched_getaffinity(0)))"
        self.assertEqual(Measurement(count_cores, self.write("case", "\n")).run(), [b"1"])
        self.assertEqual(os.sched_getaffinity(0), cores)
