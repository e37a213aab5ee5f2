"""Solutions as people write them, given to --source."""

from support import SCRIPTS, TESTDATA, ScriptTest

LEETCODE_PY = """
class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        rest = list(accumulate(reversed(piles), initial=0))[::-1]
        print("thinking about", piles, pow(2, 3, 5))

        @cache
        def best(i, m):
            if i + 2 * m >= len(piles):
                return rest[i]
            return rest[i] - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(0, 1)
"""
LEETCODE_CPP = """
class Solution {
    map<pair<int, int>, int> memo;
    int best(vector<int>& piles, int i, int m) {
        int n = piles.size(), rest = accumulate(piles.begin() + i, piles.end(), 0), least = rest;
        if (i + 2 * m >= n) return rest;
        if (memo.contains({i, m})) return memo[{i, m}];
        for (int x = 1; x <= 2 * m; x++) least = min(least, best(piles, i + x, max(m, x)));
        return memo[{i, m}] = rest - least;
    }

public:
    int stoneGameII(vector<int>& piles) { return best(piles, 0, 1); }
};
"""
WHO_PY = """
class Test:
    @staticmethod
    def who(word):
        over = list(word) == sorted(set(word))
        return not over and not all(Test.who(word[:i] + word[i + 1 :]) for i in range(len(word)))

print(Test.who(input()))
"""


class Sources(ScriptTest):
    def test_each_bundle_is_judged_and_stressed_in_one_command(self):
        for game in "words", "permutation", "stones":
            for lang, name in ("cpp", "mine.cpp"), ("rust", "mine.rs"):
                self.write(name, self.script("bundle", game, "--lang", lang).stdout)
                flags = ["--source", name, *(["--game", game] if game == "permutation" else [])]
                self.assertIn(f"{game}/largest.in", self.script("judge", *flags).stdout)
                self.script("stress", "--seconds=0.2", *flags)
                self.assertEqual([path.name for path in self.folder.iterdir()], [name])
                (self.folder / name).unlink()

    def test_a_pasted_leetcode_answer(self):
        for name, text in ("mine.py", LEETCODE_PY), ("mine.cpp", LEETCODE_CPP):
            self.write(name, text.replace("\n", "\r\n").encode("utf-8-sig"))
            self.script("stress", "--seconds=0.2", "--size=1-30", "--source", name)
            self.write(name, text.replace("max(m, x)", "x"))
            self.assertRegex(self.script("stress", "--source", name, status=1).stdout, "^WA")

    def test_its_own_main_is_ignored(self):
        cpp = (SCRIPTS / "rivals" / "minimax.cpp").read_text() + 'int main() { puts("7"); }'
        rust = 'fn who(word: String) -> i32 { (word == "bad") as i32 }\nfn main() { panic!() }'
        for name, text in ("mine.cpp", cpp), ("mine.py", WHO_PY), ("mine.rs", rust):
            self.script("judge", TESTDATA / "words/sample.in", "--source", self.write(name, text))

    def test_without_an_entry_point_it_is_a_program(self):
        for name, text in [
            ("mine.cpp", '// class Test { who()\n#include <cstdio>\nint main() { puts("1\\n0"); }'),
            ("mine.py", "def who(word, memo): pass\nprint(1)\nprint(0)"),
            ("mine.rs", 'fn main() { println!("1\\n0") }'),
        ]:
            self.script("judge", TESTDATA / "words/sample.in", "--source", self.write(name, text))

    def test_the_entry_point_gets_bare_cases(self):
        self.write("words.py", WHO_PY)
        self.write("stones.py", LEETCODE_PY)
        for name, given, stored, status in [
            ("words.py", '2\r\n"Bad",\r\n\r\naAa\r\n', "1\n0\n", 0),
            ("stones.py", "piles = [2,7,9,4,4]\n1.0;2.0\n", "10\n3\n", 0),
            ("stones.py", "2.5\n", "7\n", 1),
        ]:
            self.write("a.in", given.encode("utf-16"))
            self.write("a.out", stored)
            for flags in [], ["--each"]:
                self.script("judge", "a.in", "--source", name, *flags, status=status)

    def test_a_build_error_is_shown_at_its_own_line(self):
        for name, text, shown in [
            ("mine.cpp", "class Test {\n int who(string w) { oops; } };", "mine.cpp:2"),
            ("mine.rs", "fn main() {\n oops }", "mine.rs:2"),
            ("mine.py", "pass\ndef who(word)", 'mine.py", line 2'),
            ("mine.java", "", "takes a .cpp, .rs or .py file"),
        ]:
            self.write(name, text)
            for script in "judge", "stress":
                self.assertIn(shown, self.script(script, "--source", name, status=2).stderr)
        self.assertIn("absent.py", self.script("stress", "--source=absent.py", status=2).stderr)
        self.assertIn(
            "not both", self.script("judge", "--source=a.py", "--", "cat", status=2).stderr
        )
