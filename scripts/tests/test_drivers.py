"""What the drivers of all the languages have in common."""

from samples import STRING, WHO_CPP, WORDS, stones_cpp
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
            self.assertRegex(report, r"""^WA.*\n    case 1: .*\n.*\n    got: +["']""", text)

    def test_of_several_entry_points_none_is_chosen_in_silence(self):
        for name, pattern in [
            ("a.py", "class {}:\n    def who(self, word): return word == '{}'\n"),
            ("a.cpp", 'struct {} {{ bool who(std::string w) {{ return w == "{}"; }} }};\n'),
            ("a.rs", 'struct {0}; impl {0} {{ fn who(w: &str) -> bool {{ w == "{1}" }} }}\n'),
            ("a.java", 'class {} {{ boolean who(String w) {{ return w.equals("{}"); }} }}\n'),
        ]:
            two = pattern.format("Right", "bad") + pattern.format("Wrong", "aaa")
            two = STRING + two if name == "a.cpp" else two
            said = self.judge("words", two, name=name, status=2).stderr
            self.assertIn("several entry points; choose with --entry Right or --entry Wrong", said)
            self.script("judge", WORDS, "--source", name, "--entry=Wrong", status=1)
            report = self.judge("words", two + pattern.format("Test", "bad"), name=name).stdout
            for other in "Right", "Wrong":
                self.assertIn(f"another solution, {other}, which was not judged", report)
        said = self.script("judge", "--source=a.py", "--entry=Absent", status=2).stderr
        self.assertIn("no entry point in Absent; choose with --entry Right or", said)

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

    def test_a_function_that_cannot_be_judged_is_not_called_another_solution(self):
        text = f"{STRING}struct Test {{ {WHO_CPP} }};\nstruct Helper {{ int who(int, int); }};"
        self.assertNotIn("note", self.judge("words", text, name="a.cpp").stdout)

    def test_leetcode_needs_the_class_solution(self):
        body = "def stoneGameII(piles): return [104, 10][len(piles) % 2]"
        for start, has_it in ("", False), ("class Mine:\n ", False), ("class Solution:\n ", True):
            report = self.judge("stones", start + body, name="a.py").stdout
            self.assertEqual("LeetCode calls a method of the class Solution" in report, not has_it)
