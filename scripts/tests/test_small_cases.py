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
            self.assertRegex(report, rf"^{verdict}.*\n    case: badc\n")

    def test_a_crash_that_does_not_come_again_is_the_verdict(self):
        once = '"$0"; [ -e ran ] || { touch ran; exit 3; }'
        for script in ["judge"], ["stress", "--seconds=0.01"]:
            report = self.script(*script, "--", "sh", "-c", once, whowins(), status=1).stdout
            self.assertRegex(report, "(?m)^RE")
            (self.folder / "ran").unlink()

    def test_so_is_one_in_the_look_for_a_demo(self):
        mark = str(self.folder / "ran")
        text = "import os\ndef who(word): return int(word == 'bad')\n"
        text += "for word in open(0): print(who(word.strip()))\n"
        text += f"if not os.path.exists({mark!r}): os.mkdir({mark!r}); exit(3)"
        words = TESTDATA / "words/sample.in", "--source", self.write("a.py", text)
        self.assertIn("1 of 2 AC, 1 RE", self.script("judge", *words, status=1).stdout)
        self.script("judge", *words)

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
            report, "(?s)^TLE.*many words in each run.*one word in each run, use --each"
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
            self.assertRegex(report, "(?s)RE.*input: a count line")
            self.assertNotIn("the program crashed", report)
