"""A failure that was seen while a way to run a program was chosen is never dropped."""

from support import TESTDATA, ScriptTest, whowins

# Answers its input rightly, unless that has a word which no test has, and only the first look does.
TRAP = 'words=$(cat); echo "$words" | grep -q "^badc$" && {{ {}; }}; echo "$words" | "$0"'
COUNTED = 'read n; [ "$n" -gt 0 ] || {}; "$0"'


class Failures(ScriptTest):
    def test_a_failure_on_the_first_small_cases_alone_is_the_verdict(self):
        self.assertNotIn("badc\n", "".join(it.read_text() for it in TESTDATA.glob("words/*.in")))
        for fault, verdict in ("exit 3", "RE"), ("sleep 900", "TLE"):
            program = "--time-limit=1", "--", "sh", "-c", TRAP.format(fault), whowins()
            report = self.script("judge", *program, status=1).stdout
            self.assertRegex(report, rf"(?s)\n{verdict}[^\n]*small cases.*badc.*13 of 14 AC")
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
            "--time-limit=0.2",
            "--",
            "sh",
            "-c",
            'read a; echo $a | "$0"; ! read b || sleep 9',
        )
        report = self.script("judge", *program, whowins(), status=1).stdout
        self.assertRegex(report, "(?s)^TLE.*many words a run.*one a run, use --each")

    def test_what_a_main_does_without_its_count_is_set_aside_with_a_note(self):
        for fault, failed in ("exit 3", "crashed"), ("sleep 900", "did not end"):
            program = "--time-limit=1", "--", "sh", "-c", COUNTED.format(fault), whowins()
            for script in ["judge"], ["stress", "--seconds=0.01"]:
                note = f"note: set aside: it {failed} when it was tried with no count"
                self.assertIn(note, self.script(*script, *program).stdout)

    def test_stones_with_a_count_and_sizes_get_a_hint_at_the_layout(self):
        text = self.script("bundle", "stones", "--lang=py").stdout.replace("stoneGameII", "score")
        row = "print(Solution().score(list(map(int, input().split()))))"
        for main, options in [
            (f"for _ in range(int(input())):\n    input()\n    {row}", "--layout count,sizes"),
            (f"for _ in range(int(input())):\n    {row}", "--layout count"),
            (f"int(input())\n{row}", "--layout sizes --each"),
        ]:
            source = "--source", self.write("a.py", f"{text}\n{main}")
            report = self.script("stress", *source, status=1).stdout
            self.assertRegex(report, f"note: it reads .*; for that, use {options}\n")
            self.assertNotIn("use --each", report)
            self.script("stress", *source, *options.split(), "--seconds=0.1", "--size=1-30")
            if "--each" not in options:
                self.script("judge", *source, *options.split())
        self.assertIn(
            "for stones", self.script("judge", "--game=words", "--layout=count", status=2).stderr
        )


class Truth(ScriptTest):
    def judge(self, given, stored, printed, *flags, status=1):
        self.write("words/a.in", given)
        if stored:
            self.write("words/a.out", stored)
        return self.script("judge", "words", *flags, "--", "printf", printed, status=status).stdout

    def test_where_whowins_sides_with_the_solution_the_test_gets_no_verdict(self):
        said = "words/a.out has 1 where whowins and the solution have 0, for case 2: aaa\n"
        report = self.judge("bad\naaa\n", "1\n1\n", r"1\n0\n")
        self.assertRegex(report, f"^-- +words/a.in: {said}0 of 1 AC, 1 with a wrong answer file")
        self.assertIn(said, self.judge("a\naaa\n", "0\n1\n", "0", "--each"))
        self.assertRegex(self.script("judge", "words", status=1).stdout, "^WA")

    def test_a_wrong_answer_file_hides_no_wrong_answer(self):
        report = self.judge("aaa\nbad\n", "1\n1\n", r"0\n0\n")
        self.assertRegex(report, r"(?s)^WA.*case 2: bad.*by whowins' answers, as words/a.out has 1")
        self.assertRegex(self.judge("aaa\nbad\n", "1\n1\n", r"7\n1\n"), r"^WA.*\n    case 1: aaa")

    def test_a_test_with_no_answer_file_is_judged_by_whowins(self):
        said = "no answer file, so it was judged by whowins' answers"
        self.assertIn(said, self.judge("bad\naaa\n", None, r"1\n0\n", status=0))
        self.assertRegex(self.judge("bad\naaa\n", None, r"1\n1\n"), f"(?s)^WA.*{said}")
        self.assertIn("no a.out or a.ans", self.judge("3\nbad\naaa\n", None, r"1\n0\n"))

    def test_whowins_is_not_blamed_for_a_test_of_another_game(self):
        self.write("a.in", "2 7 9 4 4\n")
        self.write("a.out", "10\n")
        report = self.script("judge", "a.in", status=1).stdout
        self.assertRegex(report, "^-- .*no test of words; name its game, with --game stones\n")
        self.write("a.in", "don't\n")
        self.assertRegex(self.script("judge", "a.in", status=1).stdout, "^RE")
