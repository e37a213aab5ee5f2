"""What the reports show for the files in solutions/explained, and for a few others."""

from samples import WORDS
from support import LONG_LIMIT, SCRIPTS, SOLUTIONS, TESTDATA, SolutionsTest, needs

BRIEF = "--time-limit=1", "--seconds=0.2"
STONES = TESTDATA / "stones/sample.in"


class Explained(SolutionsTest):
    def test_the_report_names_the_cause(self):
        for name, test, shown in [
            ("endless-recursion.py", STONES, r"\nRE.*recursion went too deep"),
            ("throws.java", STONES, r"\nRE.*OutOfBounds[^\n]*\n +at Solution[^\n]*java:2\)\nslow"),
            ("past-the-end.cpp", STONES, r"\nRE.*stl_vector.*in your file: past-the-end.cpp:6\n"),
            ("../wrong/freopen-left-in.cpp", WORDS, r"\nWA.*gives the input on standard input"),
            ("thread-throws.py", TESTDATA / "permutation/largest.in", r"\nWA.*IndexError"),
            (
                "labelled-main.py",
                TESTDATA / "words/sample.in",
                r"\nWA.*who\(\) itself.*--as function",
            ),
        ]:
            self.assertRegex(self.judge(f"explained/{name}", test, status=1).stdout, f"(?s){shown}")
        self.judge("explained/labelled-main.py", TESTDATA / "words/sample.in", "--as=function")
        report = self.judge("explained/games-add-up.py", STONES).stdout
        self.assertRegex(report, r"\nslowest game: .*\ngreatest total: ")

    def test_a_crash_on_the_second_word_is_the_verdict(self):
        source = SOLUTIONS / "wrong/crashes-on-the-second.cpp"
        for script in "judge", "stress":
            report = self.script(script, "--source", source, status=1).stdout
            self.assertRegex(report, r"(?s)on words, with a limit.*use --each")
            self.assertIn("\nRE", report)
        self.judge(source, TESTDATA / "words/sample.in", "--each")

    def test_a_program_that_crashes_is_still_given_its_count(self):
        report = self.judge("explained/counts-then-crashes.cpp", status=1).stdout
        self.assertRegex(report, r"(?s)a count line.*case 1: aa\n.* AC, 1 RE \(a crash\)\n$")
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
        self.assertRegex(done.stdout, r"\nWA.*\n    case: 1\n")

    def test_stress_shows_the_failing_case_of_a_file_that_does_not_build_as_saved(self):
        text = "#include <string>\nint who(char* word) { return strlen(word) > 0; }\nint main() {}"
        done = self.script("stress", "--source", self.write("a.cpp", text), *BRIEF, status=1)
        self.assertRegex(done.stdout, r"\nWA.*\n    case: [a-z]+\n")
        self.assertRegex(done.stdout, "\nCE: the file does not build as saved.*\n$")
        self.assertIn("strlen", done.stderr)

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
        self.assertRegex(report, r"\nTLE.*\n    case: \d+( \d+){24,99}\n")

    def test_stress_finds_an_infinity_that_is_too_small(self):
        for name in "explained/small-infinity.py", "wrong/floor-too-high.py":
            words = "--source", SOLUTIONS / name, "--seconds=1"
            self.assertRegex(self.script("stress", *words, status=1).stdout, "\nWA")

    def test_a_demo_that_crashes_does_not_keep_stress_from_the_failing_case(self):
        for name, shown in [
            ("fails-its-own-test.py", r"\nWA.*\n    case: \d+( \d+)+\n    expected: "),
            ("demo-crashes.cpp", r"\nRE.*\n    case: [a-z]{15}\n"),
        ]:
            words = "--source", SOLUTIONS / "explained" / name, "--seconds=0.5"
            self.assertRegex(self.script("stress", *words, status=1).stdout, shown)

    def test_a_file_that_is_slow_to_load_is_blamed_on_no_case(self):
        report = self.judge("explained/slow-to-load.py", "--time-limit=0.5", status=1).stdout
        self.assertRegex(report, r"\nTLE.*\n    the file did not load, so no case was run\n")
        self.assertNotRegex(report, r"case \d")

    def test_stones_with_no_entry_point_need_their_game_and_layout(self):
        name = "explained/unnamed-stones.py"
        self.assertIn("--game", self.judge(name, status=2).stderr)
        words = "--source", SOLUTIONS / name, "--game=stones", "--layout=sizes", "--each"
        self.script("stress", *words, "--seconds=0.1", "--size=1-30")

    def test_of_two_mains_none_is_run_in_silence(self):
        said = self.judge("explained/two-mains.java", status=2).stderr
        self.assertRegex(said, r"\(Helper, Contest\); make .* a public class")

    def test_a_file_that_cannot_be_run_gets_advice_that_leads_somewhere(self):
        said = self.judge("explained/stray-self.py", status=2).stderr
        self.assertIn("it needs 2 arguments", said)
        self.assertNotIn("--as program", said)
        done = self.judge("explained/python-2.py", status=2)
        self.assertIn("looks like Python 2", done.stdout)
        self.assertNotIn("judge", done.stdout)
