"""A short pass through every script, which `.ci/run` repeats with other versions of Python."""

import os
from unittest import mock

from support import SOLUTIONS, TESTDATA, ScriptTest, whowins, wrong

STONES = TESTDATA / "stones/sample.in"


class PythonVersions(ScriptTest):
    def test_gen_writes_a_set_that_judge_passes(self):
        self.script("gen", "stones", "--out=stones")
        self.script("judge", "stones", "--", whowins(), "--game=stones")

    def test_stress_passes_a_submission_and_shrinks_a_mistake(self):
        self.write("a.py", self.script("bundle", "words", "--lang=py").stdout)
        self.script("stress", "--source=a.py", "--size=2-9", "--seconds=0.1")
        words = "--seconds=600", "--", wrong(), "words", "equal-letters"
        self.assertIn("case: aa\n", self.script("stress", *words, status=1).stdout)

    def test_the_table_names_each_cause_without_colours(self):
        names = (
            "explained/endless-recursion.py",
            "right/reads-dev-stdin.py",
            "wrong/returns-text.py",
        )
        sources = [SOLUTIONS / name for name in names]
        with mock.patch.dict(os.environ, FORCE_COLOR="1"):
            report = self.script("judge", STONES, "--source", *sources, status=1).stdout
        self.assertRegex(report, r"recursion.py +RE .*\n    exit status 1: RecursionError")
        self.assertRegex(report, r"stdin.py +AC ")
        self.assertRegex(report, r"text.py +WA ")
        self.assertNotIn("x1b", report)
