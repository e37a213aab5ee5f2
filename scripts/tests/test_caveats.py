"""The last line of a report says what its verdict leaves out, and a note gives the details."""

from samples import STONES, STRING, WHO, WHO_CPP, WORDS
from support import SOLUTIONS, TESTDATA, SolutionsTest

PILES = TESTDATA / "stones/sample.in"
MARKERS = "only the code between the editor's markers was judged"
FOR_LEETCODE = "the file needs a change for LeetCode"
WHO_JAVA = 'class Test { boolean who(String word) { return word.equals("bad"); } }'
RUST_BODY = "{ if piles[0] == 2 { 10 } else { 104 } }"


class Caveats(SolutionsTest):
    def ends_with(self, source, test, last_line, *options, status=0):
        """Checks the last line of `judge`, and returns the lines before it."""
        *lines, last = self.judge(source, test, *options, status=status).stdout.splitlines()
        self.assertEqual(last, last_line)
        return "\n".join(lines)

    def test_a_main_that_is_not_run(self):
        for source in [
            "explained/java-demo.java",
            self.write("a.cpp", f"{STRING}{WHO_CPP}int main() {{}}"),
            self.write("a.rs", 'fn who(w: &str) -> bool { w == "bad" }\nfn main() {}'),
        ]:
            report = self.ends_with(source, WORDS, "1 of 1 AC; main was not run")
            self.assertRegex(report, "note: main was not run.*--as program")
        report = self.ends_with(source, WORDS, "1 of 1 AC; main was not run", "--as=function")
        self.assertNotIn("--as program", report)

    def test_a_python_demo_that_is_not_run_has_its_line_in_a_note(self):
        last = "1 of 1 AC; the demo was not run"
        report = self.ends_with("explained/demo-would-crash.py", PILES, last)
        self.assertIn("note: the code from line 13 on was not run, because that line calls", report)
        source = self.write("a.py", f"{WHO}if __name__ == '__main__':\n    print(1)")
        self.assertIn("block at line 5 was not run", self.ends_with(source, WORDS, last))

    def test_a_file_that_is_judged_whole_and_as_saved_has_no_caveat(self):
        rust = f"impl Solution {{ fn stone_game_ii(piles: Row) -> i32 {RUST_BODY} }}"
        rust += "type Row = Vec<i32>;"
        for source, test in [
            ("explained/has-no-main.rs", WORDS),
            ("right/names-its-encoding.py", WORDS),
            (self.write("a.rs", rust), PILES),
            (self.write("a.py", f"{STONES}print(7)".encode("utf-8-sig")), PILES),
            (self.write("b.py", f"{STONES}def never_called(): input()"), PILES),
            (self.write("a.cpp", (STRING + WHO_CPP).encode("utf-8-sig")), WORDS),
        ]:
            self.assertNotIn("note:", self.ends_with(source, test, "1 of 1 AC"))

    def test_the_markers_are_named_whatever_the_verdict(self):
        source = "explained/helper-outside-the-markers.py"
        self.ends_with(source, PILES, f"0 of 1 AC, 1 RE (a crash); {MARKERS}", status=1)
        source = self.write("a.py", "# @lc code=start\ndef who(\n# @lc code=end")
        self.assertRegex(self.judge(source, status=2).stdout, f"^CE: .*; {MARKERS}\n$")
        source = self.write("a.py", f"# @lc code=start\n# @lc code=end{WHO}")
        self.assertIn(MARKERS, self.judge(source, status=2).stderr)

    def test_a_rust_function_that_leetcode_cannot_call(self):
        method = f"impl Solution {{ fn stone_game_ii(&self, piles: Vec<i32>) -> i32 {RUST_BODY} }}"
        for source in [
            "explained/other-signature.rs",
            self.write("method.rs", method),
            self.write("free.rs", f"fn stone_game_ii(piles: Vec<i32>) -> i32 {RUST_BODY}"),
        ]:
            report = self.ends_with(source, PILES, f"1 of 1 AC; {FOR_LEETCODE}")
            self.assertIn("stone_game_ii(piles: Vec<i32>) -> i32` inside `impl Solution`", report)
            self.assertNotIn("class", report)

    def test_a_java_method_that_leetcode_cannot_call(self):
        method = "int stoneGameII(int[] piles) { return piles[0] == 2 ? 10 : 104; }"
        with_a_list = method.replace("int[]", "List<Integer>").replace("[0]", ".get(0)")
        for text, last in [
            (f"class Solution {{ {method} }}", "1 of 1 AC"),
            (f"class Solution {{ private {method} }}", f"1 of 1 AC; {FOR_LEETCODE}"),
            (f"class Solution {{ {with_a_list} }}", f"1 of 1 AC; {FOR_LEETCODE}"),
            (f"class Lc {{ class Solution {{ {method} }} }}", f"1 of 1 AC; {FOR_LEETCODE}"),
        ]:
            report = self.ends_with(self.write("a.java", text), PILES, last)
            self.assertEqual("stoneGameII(int[] piles)` in a top" in report, FOR_LEETCODE in last)

    def test_other_files_that_leetcode_would_refuse(self):
        main = "for line in open(0): print(10 if line[0] == '2' else 104)"
        for text, not_run, note in [
            (STONES.replace("stoneGameII", "stone_game_ii"), "", "put stoneGameII in a class"),
            (STONES.replace("Solution", "Game"), "", "put stoneGameII in a class"),
            (main, "", "put stoneGameII in a class"),
            (STONES + main, "main was not run; ", "has its own code to read the input"),
        ]:
            last = f"1 of 1 AC; {not_run}{FOR_LEETCODE}"
            self.assertIn(note, self.ends_with(self.write("a.py", text), PILES, last))

    def test_what_the_scripts_mend_is_named(self):
        for name, content, note in [
            ("a.py", WHO.replace("\n", "\n  "), "indented as a whole"),
            ("a.py", WHO.encode("utf-16"), "UTF-16"),
            ("a.py", f"# caf\xe9{WHO}".encode("latin-1"), "cannot tell the file's encoding"),
            ("a.cpp", (STRING + WHO_CPP).encode("utf-16"), "UTF-16"),
            ("a.java", WHO_JAVA.encode("utf-8-sig"), "byte order mark"),
        ]:
            last = "1 of 1 AC; the file needs a change for the contest"
            report = self.ends_with(self.write(name, content), WORDS, last)
            self.assertEqual(report.count("note: "), 1)
            self.assertIn(note, report)

    def test_stress_ends_with_the_caveats_after_a_pass_and_after_a_failure(self):
        for name, last, status in [
            ("demo-would-crash.py", r"AC: \d+ cases passed; the demo was not run", 0),
            ("helper-outside-the-markers.py", f"RE; {MARKERS}", 1),
        ]:
            words = "--source", SOLUTIONS / "explained" / name, "--seconds=0.1", "--size=1-9"
            self.assertRegex(self.script("stress", *words, status=status).stdout, f"\n{last}\n$")

    def test_a_row_of_the_table_ends_with_the_caveats(self):
        self.write("all/demo.py", f"{STONES}Solution().stoneGameII([1])")
        self.write("all/marked.py", "# @lc code=start\ndef who(\n# @lc code=end")
        self.write("all/renamed.py", STONES.replace("Solution", "Game"))
        self.write("all/whole.py", STONES)
        report = self.script("judge", PILES, "--source=all", status=1).stdout
        self.assertRegex(report, r"\ndemo.py +AC .* a game +\(the demo was not run\)\n")
        self.assertRegex(report, rf"\nmarked.py +CE +does not build \({MARKERS}\)\n")
        self.assertRegex(report, rf"\nrenamed.py +AC .*\({FOR_LEETCODE}\)\n +note: to submit")
        self.assertRegex(report, r"\nwhole.py +AC .* a game\n")
