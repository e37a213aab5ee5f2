"""What a report says was judged, in which order it speaks, and which options it advises."""

import re

from samples import EACH_WORD, STONES, WHO, WORDS
from support import TESTDATA, SourceTest


class Reports(SourceTest):
    def test_judge_opens_with_what_is_judged_and_ends_with_the_verdict(self):
        lines = self.judge(WHO + "print(7)", WORDS).stdout.splitlines()
        self.assertRegex(lines[0], r"^judging who\(\) in .*mine.py on words, .* 60 s a word$")
        self.assertEqual(lines[-1], "1 of 1 AC")

    def test_stress_opens_likewise_and_ends_with_the_verdict_or_the_failing_case(self):
        words = "--size=1-30", "--source=mine.py"
        self.write("mine.py", STONES.replace("\n", "\r\n").encode("utf-8-sig"))
        report = self.script("stress", "--seconds=0.2", *words).stdout
        self.assertRegex(report, r"^judging Solution.stoneGameII\(\) in mine.py on stones, ")
        self.assertRegex(report, r"\nAC: \d+ cases passed\n$")
        self.write("mine.py", STONES.replace("max(m, x)", "x"))
        report = self.script("stress", "--seconds=0.1", *words, status=1).stdout
        self.assertRegex(report, r"\nWA: .*\n    case: .*\n(    .*\n)+$")

    def test_the_sample_and_the_traps_come_first_and_three_failures_are_shown(self):
        report = self.script("judge", "--game=stones", "--", "sed", "s/.*/0/", status=1).stdout
        names = re.findall(r"(?m)^WA .*/(\S+)\.in$", report)
        traps = sorted(path.stem for path in TESTDATA.glob("stones/trap-*.in"))
        self.assertEqual(names[: 1 + len(traps)], ["sample", *traps])
        self.assertEqual(len(names), len(list(TESTDATA.glob("stones/*.in"))))
        self.assertEqual(report.count("\n    case "), 3)

    def test_a_source_file_without_its_option_points_to_that_option(self):
        self.write("mine.cpp", "")
        for name in "judge", "stress":
            self.assertIn("--source mine.cpp", self.script(name, "mine.cpp", status=2).stderr)
        self.assertIn("need --source", self.script("judge", "--as=program", status=2).stderr)

    def test_a_main_that_fails_is_the_verdict_and_its_entry_point_gets_a_note(self):
        for main, verdict in [
            (EACH_WORD.format("int(not who(word))"), "WA"),
            ("input()", "WA"),
            ("if __name__ == '__main__':\n    open('input.txt')", "RE"),
            ("if __name__ == '__main__':\n    input()\n    while True: pass", "TLE"),
        ]:
            limit = ["--time-limit=0.5"] if verdict == "TLE" else []
            report = self.judge(WHO + main, WORDS, *limit, status=1).stdout
            self.assertRegex(report, f"^judging main in .*\n{verdict}", main)
            # A timeout is not retried.
            self.assertEqual("note: who() itself passes" in report, verdict != "TLE", main)
        self.write("mine.py", WHO + EACH_WORD.format("int(not who(word))"))
        report = self.script("stress", "--source=mine.py", "--size=2-5", status=1).stdout
        self.assertIn("note: who() itself passes this input", report)

    def test_main_is_not_blamed_for_its_entry_point(self):
        text = "def who(word):\n    return 1\n" + EACH_WORD.format("who(word)")
        self.assertNotIn("itself passes", self.judge(text, WORDS, status=1).stdout)
        report = self.script("stress", "--source=mine.py", status=1).stdout
        self.assertNotIn("itself passes", report)

    def test_a_main_may_set_up_what_its_entry_point_needs(self):
        main = "def main():\n    global one\n    one = 1\n    for word in open(0):\n"
        main += "        print(who(word.strip()) * one)\nif __name__ == '__main__':\n    main()"
        self.judge(WHO + main, WORDS)

    def test_a_silent_main_that_opens_a_file_is_told_of_standard_input(self):
        note = "a judge gives the input on standard input"
        self.assertIn(note, self.judge("open('input.txt')", WORDS, status=1).stdout)
        self.assertIn(note, self.judge("open('input.txt')", status=2).stderr)
        self.assertNotIn(note, self.judge("print(7)\nopen('input.txt')", WORDS, status=1).stdout)
        self.assertNotIn(note, self.judge("open(0)", WORDS, status=1).stdout)
