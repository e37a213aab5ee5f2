"""Every file in solutions/wrong and solutions/no-build fails, under a long time limit.

No option tells the scripts how to run a file.
"""

from support import SOLUTIONS, TESTDATA, SolutionsTest


class Wrong(SolutionsTest):
    def test_the_wrong_ones_fail(self):
        def check(path):
            verdict = "RE" if path.stem in crashing else "WA"
            # Given twice, a file gets a row of the table, which ends at the first failure.
            report = self.judge(path, path, status=1).stdout
            self.assertRegex(report, rf"\n{path.name} +{verdict} ")

        crashing = "main-lacks-an-import", "narrow-memo", "reads-past-the-end", "signed-overflow"
        crashing += "crashes-on-the-second", "recursion-limit-is-a-float"
        self.each("wrong", check)

    def test_a_wrong_main_that_reads_through_a_neighbour_fails(self):
        for name in "reads-in-a-header.cpp", "reads-in-a-module.py":
            done = self.judge(f"with-neighbours/{name}", TESTDATA / "words/sample.in", status=1)
            self.assertRegex(done.stdout, "^judging main in .*\nWA")

    def test_those_that_do_not_build_show_why(self):
        def check(path):
            game = games.get(path.stem, "words")
            done = self.judge(path, TESTDATA / game / "sample.in", status=2)
            self.assertRegex(done.stdout, r"CE: the file does not build as saved.*\n$")
            self.assertIn(causes[path.stem], done.stderr)
            was_run = "does not build as saved" in done.stderr
            self.assertEqual(was_run, "header" in path.stem or "import" in path.stem)

        games = {"lacks-a-return": "stones", "program-lacks-an-import": "permutation"}
        causes = {
            "lacks-a-header": "memset",
            "lacks-a-return": "return-type",
            "link-error": "undefined reference",
            "program-lacks-an-import": "Scanner",
        }
        self.each("no-build", check)

    def test_a_wrong_file_that_does_not_build_as_saved_shows_both(self):
        text = (SOLUTIONS / "no-build/lacks-a-header.cpp").read_text()
        done = self.judge(self.write("a.cpp", text.replace("> last", ">= last")), status=1)
        self.assertRegex(done.stdout + done.stderr, r"(?s)WA.*memset")
