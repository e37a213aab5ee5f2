"""What the drivers of all the languages have in common."""

from samples import STRING, WORDS, stones_cpp
from support import SampleTest


class Drivers(SampleTest):
    def test_text_is_no_number(self):
        for name, game, text in [
            ("a.py", "words", "def who(word): return '1'"),
            ("a.py", "stones", "def stoneGameII(piles): return '10'"),
            ("a.cpp", "words", STRING + 'std::string who(std::string) { return "1"; }'),
            ("a.rs", "words", "fn who(_: &str) -> char { '1' }"),
            ("a.rs", "words", 'fn who(_: &str) -> String { "true".into() }'),
            ("a.java", "stones", 'class Solution { String stoneGameII(int[] p) { return "10"; } }'),
        ]:
            report = self.judge(game, text, name=name, status=1).stdout
            self.assertRegex(report, r"""\nWA.*\n    case 1: .*\n.*\n    got: +["']""", text)

    def test_the_entry_point_of_the_chosen_class_is_called(self):
        for name, pattern in [
            ("a.py", "class {}:\n    def who(self, word): return word == '{}'\n"),
            ("a.cpp", 'struct {} {{ bool who(char* w) {{ return *w == *"{}"; }} }};\n'),
            ("a.rs", 'struct {0}; impl {0} {{ fn who(w: &str) -> bool {{ w == "{1}" }} }}\n'),
            ("a.java", 'class {} {{ boolean who(String w) {{ return w.equals("{}"); }} }}\n'),
        ]:
            two = pattern.format("Wrong", "aaa") + pattern.format("Test", "bad")
            report = self.judge("words", two, name=name).stdout
            self.assertIn("another solution, Wrong, which was not judged", report)
            self.script("judge", WORDS, "--source", name, "--entry=Wrong", status=1)

    def test_a_file_that_does_not_load_is_blamed_on_no_case(self):
        java = "class T { static int n = 1 / 0; int who(String w) { return n; } }"
        for name, text in [
            ("a.py", "1 / 0\ndef who(word): pass"),
            ("a.cpp", "int n = (__builtin_abort(), 0);\nint who(char*) { return n; }"),
            ("a.java", java),
        ]:
            report = self.script("judge", "--source", self.write(name, text), status=1).stdout
            self.assertRegex(report, "\nRE .*\n    the file did not load, so no case was run\n")
            self.assertRegex(report, r"1 RE .*, \d+ not run because the file did not load\n$")
        report = self.script("stress", "--source=a.py", status=1).stdout
        self.assertIn("\nRE: a crash\n    the file did not load, so no case was run\n", report)

    def test_what_leetcode_has_of_its_own_is_to_be_left_out(self):
        rust = "impl Solution { fn stone_game_ii(p: Vec<i32>) -> i32 { [104, 10][p.len() % 2] } }"
        python = "class Solution:\n  def stoneGameII(_, piles): return [104, 10][len(piles) % 2]\n"
        for name, text, extra, own in [
            ("a.cpp", stones_cpp(), "int main() {}", "main"),
            ("a.rs", rust, "struct Solution; fn main() {}", "main and struct Solution"),
            ("a.py", python, "print(input())", "code to read the input"),
        ]:
            report = self.judge("stones", text + extra, name=name).stdout
            self.assertIn(f"note: LeetCode has its own {own}, so submit without yours", report)
            self.assertNotIn("note", self.judge("stones", text, name=name).stdout)

    def test_what_is_not_compiled_need_not_be_left_out(self):
        rust = "impl Solution { fn stone_game_ii(p: Vec<i32>) -> i32 { [104, 10][p.len() % 2] } }"
        local = "\n#[cfg(local)] struct Solution;\n#[cfg(local)]\nfn main() {}"
        self.assertNotIn("note", self.judge("stones", rust + local, name="a.rs").stdout)

    def test_leetcode_needs_the_class_solution(self):
        body = "def stoneGameII(piles): return [104, 10][len(piles) % 2]"
        for start, has_it in ("", False), ("class Mine:\n ", False), ("class Solution:\n ", True):
            report = self.judge("stones", start + body, name="a.py").stdout
            self.assertEqual("put stoneGameII in a class Solution" in report, not has_it)
