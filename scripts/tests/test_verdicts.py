"""The verdict on one test, and how the report explains it."""

import sys
from itertools import product

from support import LONG_LIMIT, SCRIPTS, CasesTest, whowins


class Verdicts(CasesTest):
    def test_accepted(self):
        self.assertRegex(self.judge("AC"), r"a.in\nslowest: .* of the 60 s limit.*\n1 of 1 AC\n$")
        self.judge("AC", "--", "printf", r"1 \r\n0")

    def test_wrong_answer_shows_the_first_case_that_differs(self):
        for printed, details in [
            (r"1\n1\n", "case 2: aaa\n    expected: 0\n    got:      1\n"),
            (r"1\n", "case 2: aaa\n    expected: 0\n    got:      (nothing)\n"),
            (r"\n1\n0\n", "case 1: bad\n    expected: 1\n    got:      (a blank line)\n"),
            (r"1\n0\n\033\n", "at line 3\n    expected: (nothing)\n    got:      \\x1b\n"),
        ]:
            self.assertIn(details, self.judge("WA", "--", "printf", printed))

    def test_an_extra_line_is_called_that(self):
        for printed, line in (r"1\n0\n0\n", 3), (r"Ready\n0\n0\n", 1), (r"1\n7\n0\n", 2):
            report = self.judge("WA", "--", "printf", printed)
            self.assertIn(f"a.in\n    an extra line of output, at line {line}\n", report)
        for printed in r"0\n1\n1\n", r"oops\n0\n":
            self.assertIn("a.in\n    case 1: bad", self.judge("WA", "--", "printf", printed))

    def test_a_failure_on_a_case_that_the_statement_forbids_says_so(self):
        many = "101\n" + "2\n2 1\n" * 101
        for game, given, stored, promise in [
            ("words", "abc", "0", "case 1: it promises that no case starts out increasing"),
            ("words", "a" * 16, "1", "case 1: it promises a length of at most 15"),
            ("permutation", "1\n2\n1 2", "Bob", "case 1: it promises that no case starts out"),
            ("stones", "0 1", "1", "case 1: it promises piles of 1 to 10000 stones"),
            ("stones", "1 " * 101, "1", "case 1: it promises 1 to 100 piles"),
        ]:
            self.write("cases/a.in", given)
            self.write("cases/a.out", stored)
            for flags in [], ["--each"]:
                for verdict, program in ("WA", "true"), ("RE", "false"):
                    report = self.judge(verdict, "--game", game, *flags, "--", program)
                    self.assertIn(f"note: the statement forbids {promise}", report)
        self.write("cases/a.in", many)
        self.write("cases/a.out", "Alice\n" * 101)
        self.assertIn("forbids this file", self.judge("RE", "--game=permutation", "--", "false"))
        self.write("cases/a.in", "a" * 15 + "\nabc")
        self.write("cases/a.out", "0\n0")
        self.assertNotIn("forbids", self.judge("WA", "--", "printf", r"1\n0"))

    def test_a_timeout_on_many_cases_points_to_each(self):
        report = self.judge("TLE", "--time-limit=0.3", "--", "sleep", "900")
        self.assertIn("that run had 2 cases; to time each alone, use --each", report)
        self.assertRegex(report, r"\d s of CPU")
        # A file of permutations has one limit, so timing each alone would prove nothing.
        self.write("cases/a.in", "2\n2\n2 1\n2\n2 1\n")
        report = self.judge("TLE", "--game=permutation", "--time-limit=0.3", "--", "sleep", "900")
        self.assertNotIn("--each", report)

    def test_a_run_that_was_stopped_has_no_time_and_no_percentage(self):
        for flags in [], ["--each"]:
            report = self.judge("TLE", "--time-limit=0.3", *flags, "--", "sleep", "900")
            self.assertRegex(report, r"\nTLE +stopped .*\n(.*\n)?    stopped at 0.3 s, unfinished")
            self.assertIn("slowest: stopped at 0.3 s, unfinished (cases/a.in)", report)
            self.assertNotIn("%", report)

    def test_a_failed_test_of_one_case_shows_that_case(self):
        self.write("cases/a.in", "bad\n")
        self.write("cases/a.out", "1\n")
        self.assertIn("case 1: bad\n", self.judge("RE", "--", "false"))
        self.assertIn("case 1: bad\n", self.judge("TLE", "--time-limit=0.1", "--", "sleep", "9"))

    def test_the_output_is_read_as_a_strict_judge_reads_it(self):
        layout = "only their spacing, line breaks or encoding differ"
        for printed in [
            "1\n0\n".encode("utf-16"),
            "\ufeff1\n0\n".encode(),
            "1\u00a0\n0\n".encode(),
            "1\n0\n\u3000\n".encode(),
            b"1\r0\r",
            b"1 0\n",
            b" 1\n0\n",
            b"1\n\n0\n",
        ]:
            self.assertIn(layout, self.judge("WA", "--", "cat", self.write("printed", printed)))
        self.assertNotIn("note", self.judge("WA", "--", "printf", r"1\n1\n"))

    def test_common_faults_get_a_hint(self):
        self.assertIn("use --each", self.judge("WA", "--", "echo", "1"))
        self.assertIn("use --source", self.judge("WA", "--", "true"))

    def test_runtime_error(self):
        report = self.judge("RE", "--", "sh", "-c", "echo 1; echo 0; echo oops >&2; exit 3")
        self.assertIn("exit status 3\n    oops", report)
        self.assertIn("Segmentation", self.judge("RE", "--", "sh", "-c", "kill -SEGV $$"))

    def test_a_traceback_shows_its_end(self):
        code = "def f(n): return f(n - 1) + g(n) if n else g(0)\ndef g(n): return 1 // n\nf(2)"
        self.assertIn("ZeroDivisionError", self.judge("RE", "--", sys.executable, "-c", code))

    def test_a_flood_cannot_hide_a_wrong_line(self):
        flood = "echo 1; echo 0; head -c 70000000 /dev/zero | tr '\\0' '\\n'; echo 1"
        self.judge("WA", "--time-limit=60", "--", "sh", "-c", flood)

    def test_answers_may_go_to_output_path(self):
        self.judge("AC", "--", "sh", "-c", 'echo debug; "$0" >"$OUTPUT_PATH"', whowins())
        self.judge("AC", "--", "sh", "-c", ': >"$OUTPUT_PATH"; "$0"', whowins())
        self.judge("WA", "--", "sh", "-c", 'echo 0 >"$OUTPUT_PATH"; "$0"', whowins())

    def test_where_answers_are_missing_standard_error_is_shown(self):
        self.assertIn("oops", self.judge("WA", "--", "sh", "-c", "echo 1; echo oops >&2"))
        self.assertNotIn("oops", self.judge("WA", "--", "sh", "-c", "seq 2; echo oops >&2"))

    def test_a_test_that_changes_stops_the_run(self):
        self.write("cases/b.in", "bad\n")
        for name in "a.out", "b.out", "b.in":
            self.write("cases/a.out", "1\n0\n")
            self.write("cases/b.out", "1\n")
            done = self.script("judge", "cases", "--", "sh", "-c", f": >cases/{name}", status=2)
            self.assertIn(f"cases/{name} changed", done.stderr)

    def test_a_program_that_cannot_start_is_told_why(self):
        for name, content, mode, why in [
            ("mine.py", "print(1)", 0o644, "python3 mine.py"),
            ("./mine.py", "print(1)", 0o755, "python3 ./mine.py"),
            ("./mine.py", "#!/bin/sh\n", 0o644, "not executable"),
            ("mine", "#!/bin/sh\n", 0o755, "write ./mine"),
            ("./mine", "#!/bin/sh\r\n", 0o755, "CRLF"),
            ("./mine", "#!/no/such\n", 0o755, "names /no/such"),
        ]:
            self.write(name, content).chmod(mode)
            self.assertIn(why, self.script("judge", "cases", "--", name, status=2).stderr)
        self.assertIn("folder", self.script("judge", "cases", "--", "./cases", status=2).stderr)

    def test_no_colour_code_and_no_empty_backtrace_is_shown(self):
        report = self.judge("RE", "--", "sh", "-c", r"printf '\033[1;35moops\033[0m' >&2; exit 1")
        self.assertIn("exit status 1\n    oops\n", report)
        self.write("a.rs", 'fn who(_: &str) -> u8 { panic!("oops") }')
        self.write("a.py", "def who(word): raise ValueError('oops')")
        for name, backtrace in product(("a.rs", "a.py"), "01"):
            variables = "env", "FORCE_COLOR=1", f"RUST_BACKTRACE={backtrace}"
            words = *variables, SCRIPTS / "judge", LONG_LIMIT, "cases", "--source", name
            report = self.command(*words, status=1).stdout
            self.assertRegex(report, "oops\nslowest")
            self.assertNotIn("x1b", report)
