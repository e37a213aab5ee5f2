import re
import subprocess
import sys
import time
import unittest
from pathlib import Path
from unittest import mock

from support import SCRIPTS, TESTDATA, ScriptTest

from kit import answers, process

HOG = (
    sys.executable,
    "-c",
    "import sys, time; x = b'x' * (200 << 20); time.sleep(int(sys.argv[1]))",
)


class Verdicts(ScriptTest):
    def setUp(self):
        super().setUp()
        self.write("cases/a.in", "2\nbad\n\naaa\n")
        self.write("cases/a.out", "1\n0\n")

    def judge(self, verdict, *args):
        report = self.script("judge", "cases", *args, status=int(verdict != "AC")).stdout
        self.assertRegex(report, rf"^{verdict} +[\d.]+ s +[\d.]+ MiB  cases/a.in\n")
        return report

    def test_accepted(self):
        self.assertRegex(self.judge("AC"), r"1 of 1 AC\nslowest: .* of the 3 s limit")
        self.judge("AC", "--", "printf", r"1 \r\n0")

    def test_wrong_answer_shows_the_first_case_that_differs(self):
        for printed, details in [
            (r"1\n1\n", "case 2: aaa\n    expected: 0\n    got:      1\n"),
            (r"1\n", "case 2: aaa\n    expected: 0\n    got:      (nothing)\n"),
            (r"\n1\n0\n", "case 1: bad\n    expected: 1\n    got:      (a blank line)\n"),
            (r"1\n0\n\033\n", "expected: (nothing)\n    got:      \\x1b\n"),
        ]:
            self.assertIn(details, self.judge("WA", "--", "printf", printed))

    def test_runtime_error(self):
        report = self.judge("RE", "--", "sh", "-c", "echo 1; echo 0; echo oops >&2; exit 3")
        self.assertIn("exit status 3\n    oops", report)
        self.assertIn("Segmentation", self.judge("RE", "--", "sh", "-c", "kill -SEGV $$"))

    def test_time_limit_kills_the_children_too(self):
        spawn = "sleep 900 & echo $! >pids; setsid sleep 900 & echo $! >>pids; wait"
        self.judge("TLE", "--time-limit", "1", "--", "sh", "-c", spawn)
        pids = (self.folder / "pids").read_text().split()
        self.assertEqual([Path("/proc", pid).exists() for pid in pids], [False, False])

    def test_endless_output(self):
        self.judge("TLE", "--time-limit=0.3", "--", "yes")

    def test_stopping_the_judge_kills_the_program(self):
        words = [SCRIPTS / "judge", "--time-limit=900", "cases", "--"]
        words += ["sh", "-c", "echo $$ >new; mv new pid; exec sleep 900"]
        with subprocess.Popen(words, cwd=self.folder) as judge:
            while not (self.folder / "pid").exists() and judge.poll() is None:
                time.sleep(0.01)
            judge.terminate()
        self.assertFalse(Path("/proc", (self.folder / "pid").read_text().strip()).exists())

    def test_memory_limit(self):
        limits = "--memory-limit=100", "--time-limit=60", "--"
        self.judge("MLE", *limits, *HOG, "0")
        self.judge("MLE", *limits, "sh", "-c", '"$@" & sleep 900', "sh", *HOG, "900")

    def test_the_memory_is_the_programs_own(self):
        self.judge("AC", "--memory-limit=6")
        report = self.judge("WA", "--time-limit=60", "--", *HOG, "0")
        self.assertTrue(200 < float(re.search(r"([\d.]+) MiB", report)[1]) < 250, report)

    def test_systems_that_cannot_adopt_orphans(self):
        with mock.patch.object(process, "LINUX", False):
            result = process.run(["cat"], self.folder / "cases/a.out", 60)
            self.assertEqual((result.status, result.stdout), (0, b"1\n0\n"))
            self.assertEqual(process.run(["sleep", "900"], Path("/dev/null"), 0.1).status, -9)


class Files(ScriptTest):
    def test_no_arguments_judges_all_of_testdata(self):
        count = len(list(TESTDATA.rglob("*.in")))
        self.assertIn(f"{count} of {count} AC", self.script("judge").stdout)

    def test_folders_name_games_and_answer_files_are_forgiven(self):
        self.write("set/stones/deep/a.in", "1 2\n")
        self.write("set/stones/deep/a.ans", "\ufeff3 \r\n\r\n")
        self.write("set/permutation/b.1.in", "1\n2\n2 1")
        self.write("set/permutation/b.1.out", "Alice\r\n".encode("utf-16"))
        self.write("set/other/c.in", "aa")
        self.write("set/other/c.out", "1")
        self.assertIn("3 of 3 AC", self.script("judge", "set").stdout)
        self.assertIn("2 of 2 AC", self.script("judge", "set/stones/", "set/other").stdout)

    def test_what_cannot_be_judged_fails(self):
        self.assertIn("no test", self.script("judge", ".", status=2).stderr)
        self.assertIn("not a folder", self.script("judge", "absent", status=2).stderr)
        self.write("a.in", "aa")
        self.assertIn("no a.out or a.ans", self.script("judge", ".", status=1).stdout)
        self.assertIn("cannot run", self.script("judge", ".", "--", "./absent", status=2).stderr)
        self.assertIn("--time-limit", self.script("judge", "--time-limit=0", status=2).stderr)


class Cases(unittest.TestCase):
    def test_counts_and_blank_lines_are_no_cases(self):
        for game, text, cases in [
            ("words", "\ufeff1\r\nbad\r\n\r\n2\r\naa\r\n7\r\n", ["bad", "aa", "7"]),
            ("words", "bad\n1\naa", ["bad", "1", "aa"]),
            ("stones", "2\n,,\n1,2,\n", ["2", "1,2,"]),
            ("permutation", "2\n1\n1\n2\n2 1\n1\n2\n1 2\n", ["1 / 1", "2 / 2 1", "2 / 1 2"]),
            ("permutation", "1\n2\n2 1\n2\n1 2\n", ["2 / 2 1", "2 / 1 2"]),
        ]:
            self.assertEqual(answers.cases(game, text.encode()), cases)
