"""That the benchmark runs and can fail. What it measures is not judged here."""

import contextlib
import io
import subprocess

from support import SCRIPTS, ScriptTest

from kit.race import Side, Table, race


class Bench(ScriptTest):
    def test_a_small_run_fills_the_table_and_skips_aloud(self):
        words = [SCRIPTS / "bench", "--rounds=1", "--shrink=200", "--word-list=absent"]
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, int("MISSED" in done.stdout), done.stderr)
        self.assertRegex(done.stdout, r"portable +[\d.,]+x +>= 180x")
        self.assertRegex(done.stdout, r"wamerican-huge.*SKIPPED.*absent")
        self.assertIn("All sides gave the same answers", done.stdout)

    def test_a_side_that_is_wrong_or_short_ends_the_run(self):
        cases = self.write("cases", "1\n0\n")
        for command in ["sort"], ["head", "-1"], ["sh", "-c", "cat; false"]:
            with self.assertRaises(SystemExit), contextlib.redirect_stderr(io.StringIO()):
                race(1, Side(["cat"], cases), Side(command, cases))

    def test_missed_targets_are_counted(self):
        fast, slow = (Side([], self.folder, rates=[rate]) for rate in (30.0, 10.0))
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            table = Table()
            table.ratio("met", fast, slow, 3)
            table.ratio("slow", fast, slow, 4)
            table.limit("met", 16, 16, "MiB")
            table.limit("large", 17, 16, "MiB")
        marked = [line.split()[0] for line in printed.getvalue().splitlines() if "MISSED" in line]
        self.assertEqual((table.missed, marked), (2, ["slow", "large"]))
