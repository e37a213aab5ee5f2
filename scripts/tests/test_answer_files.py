"""An answer file that is wrong or missing."""

from support import ScriptTest


class AnswerFiles(ScriptTest):
    def judge(self, given, stored, printed, *flags, status=1):
        self.write("words/a.in", given)
        if stored:
            self.write("words/a.out", stored)
        return self.script("judge", "words", *flags, "--", "printf", printed, status=status).stdout

    def test_a_solution_with_the_same_mistake_as_the_answer_file_is_wrong(self):
        said = r"words/a.out is wrong: it has 0 for case 2 \(aab\), where the answer is 1"
        report = self.judge("aaa\naab\n", "0\n0\n", r"0\n0\n")
        self.assertRegex(report, rf"\nWA.*\n    case 2: aab\n    expected: 1\n.*\n    {said}")
        self.assertRegex(self.judge("aaa\naab\n", "0\n0\n", "0", "--each"), f"(?s)\nWA.*{said}")

    def test_with_a_wrong_answer_file_even_a_right_solution_does_not_pass(self):
        for stored, has in ("1\n1\n", "1"), ("1\n\n0\n", "(a blank line)"):
            report = self.judge("bad\naaa\n", stored, r"1\n0\n")
            self.assertIn(f"words/a.out is wrong: it has {has} for case 2 (aaa)", report)
            self.assertIn("1 of 1 AC; this run does not pass, because an answer file is", report)
        self.assertRegex(self.script("judge", "words", status=1).stdout, "\nWA")

    def test_on_a_case_that_the_statement_forbids_the_answer_file_stands(self):
        self.judge("abc\nbad\n", "1\n1\n", r"1\n1\n", status=0)
        report = self.judge("abc\naaa\n", "1\n1\n", r"1\n0\n")
        self.assertRegex(report, r"\nAC.*\n.*is wrong: it has 1 for case 2")

    def test_a_line_that_whowins_refuses_hides_no_wrong_answer(self):
        self.assertIn("is wrong", self.judge("b4d\naab\n", "1\n0\n", r"1\n0\n"))

    def test_an_answer_file_that_cannot_be_checked_gets_a_note(self):
        self.write("a.in", "2\n1 2 0\n3 4 0\n")
        self.write("a.out", "3\n7\n")
        for flags, cause in ([], "the game is not known"), (["--game=stones"], "whowins is not"):
            report = self.script("judge", "a.in", *flags, "--", "cat", "a.out").stdout
            self.assertIn(f"the answer file was not checked, because {cause}", report)

    def test_a_test_with_no_answer_file_is_judged_by_whowins(self):
        said = "no answer file, so it was judged by whowins' answers"
        self.assertIn(said, self.judge("bad\naaa\n", None, r"1\n0\n", status=0))
        self.assertRegex(self.judge("bad\naaa\n", None, r"1\n1\n"), f"(?s)\nWA.*{said}")
        self.assertIn("no a.out or a.ans", self.judge("3\nbad\naaa\n", None, r"1\n0\n"))

    def test_whowins_is_not_blamed_for_a_test_of_another_game(self):
        self.write("a.in", "2 7 9 4 4\n")
        self.write("a.out", "10\n")
        report = self.script("judge", "a.in", status=1).stdout
        self.assertRegex(report, "\n-- .*no test of words; name its game, with --game stones\n")
        self.write("a.in", "don't\n")
        self.assertRegex(self.script("judge", "a.in", status=1).stdout, "\nRE")
