"""A failure on the small cases that come before the tests is never dropped."""

import sys

from support import TESTDATA, ScriptTest, whowins

# Answers rightly, unless the input has a word that is among the small cases and in no test.
TRAP = 'words=$(cat); echo "$words" | grep -q "^badc$" && {{ {}; }}; echo "$words" | "$0"'
COUNTED = 'read n; [ "$n" -gt 0 ] || {}; "$0"'


def limit_for(verdict):
    """A hang must be waited for, so only then is the limit short."""
    return ["--time-limit=2"] if verdict == "TLE" else []


class Failures(ScriptTest):
    def test_a_failure_on_the_first_small_cases_alone_is_the_verdict(self):
        self.assertNotIn("badc\n", "".join(it.read_text() for it in TESTDATA.glob("words/*.in")))
        for fault, verdict in ("exit 3", "RE"), ("sleep 900", "TLE"):
            program = *limit_for(verdict), "--", "sh", "-c", TRAP.format(fault), whowins()
            report = self.script("judge", *program, status=1).stdout
            self.assertRegex(report, rf"(?s)\n{verdict}[^\n]*small cases.*badc.*AC, 1 {verdict}")
            report = self.script("stress", "--size=15", "--seconds=0.01", *program, status=1).stdout
            self.assertRegex(report, rf"\n{verdict}.*\n    case: badc\n")

    def test_a_crash_that_does_not_come_again_is_the_verdict(self):
        once = '"$0"; [ -e ran ] || { touch ran; exit 3; }'
        for script in ["judge"], ["stress", "--seconds=0.01"]:
            report = self.script(*script, "--", "sh", "-c", once, whowins(), status=1).stdout
            self.assertRegex(report, "(?m)\nRE")
            (self.folder / "ran").unlink()

    def test_with_named_tests_of_a_known_game_no_small_case_is_run(self):
        counted = "--", "sh", "-c", 'echo >>runs; "$0"', whowins()
        self.write("a.in", "bad\n")
        self.write("a.out", "1\n")
        self.script("judge", TESTDATA / "words/sample.in", *counted)
        self.script("judge", "a.in", "--game=words", *counted)
        self.assertEqual((self.folder / "runs").read_text(), "\n\n")

    def test_a_hang_on_the_second_word_is_no_reason_for_one_word_a_run(self):
        program = (
            "--time-limit=1",
            "--",
            "sh",
            "-c",
            'read a; echo $a | "$0"; ! read b || sleep 9',
        )
        report = self.script("stress", *program, whowins(), status=1).stdout
        self.assertRegex(
            report, "(?s)on words, with a limit.*one word in each run, use --each\nTLE"
        )

    def test_what_a_main_does_without_its_count_does_not_count_and_gets_a_note(self):
        for fault, verdict, failed in (
            ("exit 3", "RE", "crashed"),
            ("sleep 900", "TLE", "timed out"),
        ):
            program = *limit_for(verdict), "--", "sh", "-c", COUNTED.format(fault), whowins()
            for script in ["judge"], ["stress", "--seconds=0.01"]:
                note = f"note: the program {failed} on input with no count line"
                self.assertIn(note, self.script(*script, *program).stdout)

    def test_running_out_of_memory_without_a_count_is_called_that(self):
        hog = f"{sys.executable} -c 'x = b\"x\" * (200 << 20)'"
        program = "--memory-limit=100", "--", "sh", "-c", COUNTED.format(hog), whowins()
        self.assertIn("ran out of memory on input with no", self.script("judge", *program).stdout)

    def test_a_crash_that_does_not_count_is_not_mentioned_beside_one_that_does(self):
        crashes = COUNTED.format("exit 3").replace('"$0"', 'tee got | "$0"; ! grep -q .... got')
        for script in ["judge"], ["stress", "--seconds=0.01"]:
            report = self.script(*script, "--", "sh", "-c", crashes, whowins(), status=1).stdout
            self.assertRegex(report, r"(?s)\(with a count line\).*\nRE")
            self.assertNotIn("the program crashed", report)
