"""What the reports show for the files in solutions/explained, and for a few others."""

from support import LONG_LIMIT, SCRIPTS, SOLUTIONS, TESTDATA, SolutionsTest, needs

BRIEF = "--time-limit=1", "--seconds=0.2"
STONES = TESTDATA / "stones/sample.in"


class Explained(SolutionsTest):
    def test_the_report_names_the_cause(self):
        for name, test, shown in [
            ("endless-recursion.py", STONES, r"^RE.*recursion went too deep"),
            ("throws.java", STONES, r"^RE.*OutOfBounds[^\n]*\n +at Solution[^\n]*java:2\)\n0 of"),
            ("thread-throws.py", TESTDATA / "permutation/largest.in", r"^WA.*IndexError"),
            (
                "labelled-main.py",
                TESTDATA / "words/sample.in",
                r"^WA.*who\(\) itself.*--as function",
            ),
        ]:
            self.assertRegex(self.judge(f"explained/{name}", test, status=1).stdout, f"(?s){shown}")
        self.judge("explained/labelled-main.py", TESTDATA / "words/sample.in", "--as=function")
        report = self.judge("explained/games-add-up.py", STONES).stdout
        self.assertRegex(report, r"\nslowest game: .*\ngreatest total: .*\njudged: ")

    def test_a_crash_on_the_second_word_is_the_verdict(self):
        source = SOLUTIONS / "wrong/crashes-on-the-second.cpp"
        for script in "judge", "stress":
            report = self.script(script, "--source", source, status=1).stdout
            self.assertRegex(report, r"(?s)^RE.*many words in each run.*use --each")
        self.judge(source, "--each")

    def test_a_program_that_crashes_is_still_given_its_count(self):
        report = self.judge("explained/counts-then-crashes.cpp", status=1).stdout
        self.assertRegex(report, r"(?s)case 1: aa\n.* AC, 1 RE \(a crash\)\n.*a count line and")
        self.assertNotIn("the program crashed", report)

    def test_two_versions(self):
        said = self.judge("explained/two-versions.py", STONES, status=2).stderr
        self.assertIn("--entry First or --entry Greedy", said)
        self.judge("explained/two-versions.py", STONES, "--entry=First")
        self.judge("explained/two-versions.py", STONES, "--entry=Greedy", status=1)

    def test_a_wrong_answer_on_a_tiny_case_comes_before_a_timeout(self):
        done = self.script(
            "stress", "--source", SOLUTIONS / "explained/wrong-and-slow.py", status=1
        )
        self.assertRegex(done.stdout, r"^WA.*\n    case: 1\n")

    def test_a_minimax_as_its_author_saved_it_shows_its_slow_word(self):
        text = (SCRIPTS / "steps/1-minimax.cpp").read_text()
        text += 'int main() { char w[9]; strcpy(w, "bad"); return Test::who(w) - 1; }'
        done = self.script("stress", "--source", self.write("a.cpp", text), *BRIEF, status=1)
        self.assertRegex(done.stdout, r"^TLE.*\n    case: [a-z]{15}\n")
        self.assertIn("strcpy", done.stderr)

    def test_garbage_is_not_the_solutions_memory(self):
        limits = ["--memory-limit=100"]
        self.judge("right/makes-garbage.java", TESTDATA / "permutation/largest.in", *limits)
        self.judge("right/copies-a-vector.cpp", TESTDATA / "stones/all-equal.in", *limits)

    def test_hackerranks_template_builds_with_clangs_library(self):
        needs("libc++")
        source = SOLUTIONS / "right/hackerrank-template.cpp"
        words = (
            SCRIPTS / "judge",
            LONG_LIMIT,
            TESTDATA / "permutation/sample.in",
            "--source",
            source,
        )
        self.command("env", "CXX=clang++ -stdlib=libc++", *words)

    def test_the_small_cases_get_the_stack_that_the_tests_get(self):
        self.judge("explained/large-local-array.cpp", "--memory-limit=512")

    def test_a_main_that_is_not_compiled_gets_no_note(self):
        self.assertNotIn("note", self.judge("explained/main-only-if-local.cpp", STONES).stdout)

    def test_even_the_shortest_search_finds_that_a_game_of_100_piles_is_too_slow(self):
        source = SOLUTIONS / "explained/no-memo.py"
        report = self.script("stress", "--source", source, *BRIEF, status=1).stdout
        self.assertRegex(report, r"^TLE.*\n    case: \d+( \d+){24,99}\n")

    def test_stress_finds_an_infinity_that_is_too_small(self):
        for name in "explained/small-infinity.py", "wrong/floor-too-high.py":
            words = "--source", SOLUTIONS / name, "--seconds=1"
            self.assertRegex(self.script("stress", *words, status=1).stdout, "^WA")
