"""The files in solutions/, each a way in which people save a solution. None needs an option."""

from concurrent.futures import ThreadPoolExecutor

from support import SCRIPTS, TESTDATA, ScriptTest

SOLUTIONS = SCRIPTS / "tests" / "solutions"
STONES = TESTDATA / "stones/sample.in"


class Solutions(ScriptTest):
    def each(self, folder, count, check):
        files = sorted((SOLUTIONS / folder).iterdir())
        self.assertEqual(len(files), count)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(check, files))

    def judge(self, name, *args, status=0):
        return self.script("judge", "--source", SOLUTIONS / name, *args, status=status)

    def test_the_right_ones_pass(self):
        options = "--size=2-9", "--seconds=0.1", "--time-limit=30"
        self.each("right", 31, lambda path: self.script("stress", "--source", path, *options))

    def test_the_wrong_ones_fail(self):
        def check(path):
            verdict = "RE" if path.stem in crashing else "WA"
            report = self.judge(path, "--time-limit=30", status=1).stdout
            self.assertRegex(report, rf"AC, \d+ {verdict}\n", path)

        crashing = "main-lacks-an-import", "narrow-memo", "reads-past-the-end", "signed-overflow"
        crashing += ("crashes-on-the-second",)
        self.each("wrong", 12, check)

    def test_those_that_do_not_build_show_why(self):
        def check(path):
            done = self.judge(path, "--time-limit=30", status=2)
            self.assertIn(causes[path.stem], done.stderr)
            was_run = "added to your file, unlike on" in done.stdout
            self.assertEqual(was_run, "header" in path.stem or "import" in path.stem)

        causes = {
            "lacks-a-header": "memset",
            "lacks-a-return": "return-type",
            "link-error": "undefined reference",
            "program-lacks-an-import": "Scanner",
        }
        self.each("no-build", 4, check)

    def test_a_wrong_file_that_does_not_build_as_saved_shows_both(self):
        text = (SOLUTIONS / "no-build/lacks-a-header.cpp").read_text()
        done = self.judge(self.write("a.cpp", text.replace("> last", ">= last")), status=1)
        self.assertRegex(done.stdout + done.stderr, r"(?s)WA.*memset")

    def test_the_report_names_the_cause(self):
        for name, test, shown in [
            ("endless-recursion.py", STONES, r"^RE.*recursion went too deep"),
            ("throws.java", STONES, r"^RE.*OutOfBounds[^\n]*\n +at Solution[^\n]*java:2\)\n0 of"),
            ("thread-throws.py", TESTDATA / "permutation/largest.in", r"^WA.*IndexError"),
            ("labelled-main.py", TESTDATA / "words/sample.in", r"^WA.*who itself.*--as function"),
        ]:
            self.assertRegex(self.judge(f"explained/{name}", test, status=1).stdout, f"(?s){shown}")
        self.judge("explained/labelled-main.py", TESTDATA / "words/sample.in", "--as=function")
        report = self.judge("explained/games-add-up.py", STONES).stdout
        self.assertRegex(report, r"\nslowest game: .*\ngreatest total: .*\njudged: ")

    def test_a_crash_on_the_second_word_is_the_verdict(self):
        source = SOLUTIONS / "wrong/crashes-on-the-second.cpp"
        for script in "judge", "stress":
            report = self.script(script, "--source", source, status=1).stdout
            self.assertRegex(report, r"(?s)^RE.*many words a run.*use --each")
        self.judge(source, "--each")

    def test_a_program_that_crashes_is_still_given_its_count(self):
        report = self.judge("explained/counts-then-crashes.cpp", status=1).stdout
        self.assertRegex(report, r"(?s)case 1: aa\n.*\n12 of 13 AC, 1 RE\n.*a count, then many")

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
        done = self.script("stress", "--source", self.write("a.cpp", text), status=1)
        self.assertRegex(done.stdout, r"^TLE.*\n    case: [a-z]{15}\n")
        self.assertIn("strcpy", done.stderr)

    def test_garbage_is_not_the_solutions_memory(self):
        limits = "--memory-limit=100", "--time-limit=60"
        self.judge("right/makes-garbage.java", TESTDATA / "permutation/largest.in", *limits)
        self.judge("right/copies-a-vector.cpp", TESTDATA / "stones/all-equal.in", *limits)

    def test_hackerranks_template_builds_with_clangs_library(self):
        source = SOLUTIONS / "right/hackerrank-template.cpp"
        words = SCRIPTS / "judge", TESTDATA / "permutation/sample.in", "--source", source
        self.command("env", "CXX=clang++ -stdlib=libc++", *words)
