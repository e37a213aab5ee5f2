"""Which way into a solution is taken, for which game, and what is said about it."""

import os
import signal
import subprocess
import sys
import time
from itertools import product

from support import ONE_WORD, SCRIPTS, TESTDATA, ScriptTest, heed_signals, whowins, wrong

WHO = """
def who(word):
    over = list(word) == sorted(set(word))
    return not over and not all(who(word[:i] + word[i + 1 :]) for i in range(len(word)))
"""
STONES = """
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
EACH_WORD = "import sys\nfor word in sys.stdin.read().split():\n    print({})\n"
WORDS = TESTDATA / "words/sample.in"


class Ways(ScriptTest):
    def judge(self, text, *args, status=0):
        return self.script("judge", "--source", self.write("mine.py", text), *args, status=status)

    def test_each_bundle_is_judged_and_stressed_with_no_option(self):
        languages = ("cpp", "mine.cpp"), ("rust", "mine.rs"), ("py", "mine.py")
        for game, (lang, name) in product(("words", "permutation", "stones"), languages):
            self.write(name, self.script("bundle", game, "--lang", lang).stdout)
            done = self.script("judge", "--source", name)
            self.assertIn(f"{game}/largest.in", done.stdout)
            way = "a driver" if game == "stones" else "its own main"
            self.assertRegex(done.stderr, rf"^judge: {game}.*; by {way}.*; .*\d\.\d.*\n$")
            if lang == "rust":
                self.script("stress", "--seconds=0.2", "--source", name)
            self.assertEqual([path.name for path in self.folder.iterdir()], [name])
            (self.folder / name).unlink()

    def test_a_pasted_leetcode_answer(self):
        self.write("mine.py", STONES.replace("\n", "\r\n").encode("utf-8-sig"))
        self.script("stress", "--seconds=0.2", "--size=1-30", "--source=mine.py")
        self.write("mine.py", STONES.replace("max(m, x)", "x"))
        report = self.script("stress", "--size=1-30", "--source=mine.py", status=1).stdout
        self.assertRegex(report, "^WA")

    def test_a_main_that_does_not_answer_each_case_gives_way_to_the_driver(self):
        for main in [
            "print(1)\nprint(0)\nprint(1)",
            "print(int(who(input())))",
            "for _ in range(int(input())):\n    print(int(who(input())))",
            "import unittest\nclass Test(unittest.TestCase):\n    pass\n"
            "if __name__ == '__main__':\n    unittest.main()",
        ]:
            said = self.judge(WHO + main, WORDS).stderr
            self.assertIn("by a driver that calls who, since its main does not answer", said)

    def test_a_main_that_answers_each_case_is_judged_right_or_wrong(self):
        for printed in "int(not who(word))", "who(word)", "int(who(word)), end=' '", "1":
            done = self.judge(WHO + EACH_WORD.format(printed), WORDS, status=1)
            self.assertIn("by its own main", done.stderr)
            self.assertRegex(done.stdout, "(?s)^WA.*note: who itself passes .* fault is in main")
        done = self.judge(WHO + EACH_WORD.format("int(who(word))") + "exit(3)", WORDS, status=1)
        self.assertRegex(done.stdout, "(?s)^RE.*fault is in main")
        self.write("mine.py", WHO + EACH_WORD.format("int(not who(word))"))
        report = self.script("stress", "--source=mine.py", "--size=2-5", status=1).stdout
        self.assertIn("note: who itself is right here", report)

    def test_a_main_that_prints_too_much_is_judged_too(self):
        right = EACH_WORD.format("int(who(word))")
        chatty = EACH_WORD.format("'thinking', int(who(word)), sep='\\n'")
        for main in "print('Ready')\n" + right, right + "print(int(who(word)))", chatty:
            report = self.judge(WHO + main, WORDS, status=1).stdout
            self.assertRegex(report, "(?s)^WA.*an extra line of output.*fault is in main")

    def test_a_main_that_is_too_slow_is_judged_too(self):
        slow = "if __name__ == '__main__':\n    __import__('time').sleep(3.2)\n"
        done = self.judge(WHO + slow + EACH_WORD.format("int(who(word))"), WORDS, status=1)
        self.assertRegex(done.stderr + done.stdout, "by its own main.*\nTLE")

    def test_main_is_not_blamed_for_its_entry_point(self):
        text = "def who(word):\n    return 1\n" + EACH_WORD.format("who(word)")
        self.assertNotIn("is in main", self.judge(text, WORDS, status=1).stdout)
        self.assertNotIn("is in main", self.script("stress", "--source=mine.py", status=1).stdout)

    def test_a_main_may_set_up_what_its_entry_point_needs(self):
        main = "def main():\n    global one\n    one = 1\n    for word in open(0):\n"
        main += "        print(who(word.strip()) * one)\nif __name__ == '__main__':\n    main()"
        self.judge(WHO + main, WORDS)

    def test_without_an_entry_point_it_is_a_program(self):
        for name, text in [
            ("mine.cpp", '// class Test { who()\n#include <cstdio>\nint main() { puts("1\\n0"); }'),
            ("mine.py", "def who(word, memo): pass\nprint(1)\nprint(0)"),
            ("mine.rs", 'fn main() { println!("1\\n0") }'),
        ]:
            done = self.script("judge", WORDS, "--source", self.write(name, text))
            self.assertIn("words; by its own main", done.stderr)

    def test_a_helper_with_the_name_of_an_entry_point_names_no_game(self):
        text = self.script("bundle", "permutation", "--lang=cpp").stdout
        self.write("mine.cpp", text + "int who(int mask, int turn) { return mask ^ turn; }\n")
        self.assertIn("judge: permutation", self.script("judge", "--source=mine.cpp").stderr)

    def test_the_game_is_the_first_whose_small_cases_it_answers(self):
        for game in "permutation", "stones":
            program = "--", wrong(), game, "none"
            done = self.script("judge", *program)
            self.assertEqual(done.stderr, f"judge: {game}, whose small cases it answers\n")
            self.assertIn(f"{game}/largest.in", done.stdout)
            self.assertIn(game, self.script("stress", "--seconds=0.01", *program).stderr)
        # This finds no piles in a word, and prints 0 for each.
        lenient = "sh", "-c", 'sed "s/[a-z][a-z]*/[]/" | "$0" --game stones', whowins()
        self.assertIn("stones/largest.in", self.script("judge", "--", *lenient).stdout)
        one_game = "sh", "-c", 'head -1 | "$0" --game stones', whowins()
        self.write("a.in", "1 2\n3 4\n")
        self.write("a.out", "3\n7\n")
        self.script("judge", "a.in", "--each", "--", *one_game)
        done = self.script("judge", "--", "true", status=1)
        self.assertIn("words, as it answers the small cases of no game", done.stderr)
        self.assertIn("words/largest.in", done.stdout)

    def test_an_option_or_a_folder_spares_the_trial(self):
        counted = "--", "sh", "-c", 'echo >>runs; "$0"', whowins()
        self.write("a.in", "bad\n")
        self.write("a.out", "1\n")
        self.script("judge", WORDS, *counted)
        self.script("judge", "a.in", "--game=words", *counted)
        self.assertEqual((self.folder / "runs").read_text(), "\n\n")

    def test_of_two_entry_points_the_option_or_the_folder_picks_one(self):
        self.assertIn("calls who", self.judge(WHO + STONES, WORDS).stderr)
        for args in [TESTDATA / "stones/sample.in"], ["--game=stones"]:
            self.assertIn("calls Solution.stoneGameII", self.judge(WHO + STONES, *args).stderr)

    def test_with_no_way_in_the_entry_points_are_named(self):
        for name, text, flags in [
            ("mine.py", "def solve(word):\n    return 1", []),
            ("mine.py", "import sys\nsys.setrecursionlimit(99)\ndef solve(word): pass", []),
            ("mine.py", WHO, ["--game=stones"]),
            ("mine.cpp", "class Solution { int stoneGame2(vector<int>& piles); };", []),
            ("mine.cpp", "#ifdef LOCAL\nint main() {}\n#endif", []),
            (
                "mine.cpp",
                'int who(int, int) { return 0; }\nint main() { __builtin_puts("1"); }',
                [],
            ),
            ("mine.rs", "fn solve() {}", []),
            ("mine.rs", "fn who(_: u8, _: u8) {}", []),
            ("mine.java", "class Test { int who(int mask) { return 0; } }", []),
        ]:
            done = self.script("judge", "--source", self.write(name, text), *flags, status=2)
            last = done.stderr.splitlines()[-1]
            self.assertRegex(last, "who for words; permutationGame .* stoneGameII or stone_game_ii")
            self.assertNotIn("--", last)

    def test_no_option_is_advised_that_was_given(self):
        first_only = "print(int(input() == 'bad'))"
        self.assertIn("use --each", self.judge(first_only, WORDS, status=1).stdout)
        silent_on_some = "import sys\nif len(sys.stdin.read()) > 8:\n    print(1)"
        self.assertNotIn("use --", self.judge(silent_on_some, WORDS, status=1).stdout)
        slow = "--each", "--time-limit=0.2", "--", "sleep", "900"
        self.assertNotIn("use --", self.script("judge", WORDS, *slow, status=1).stdout)
        self.script("judge", WORDS, "--each", "--", *ONE_WORD, whowins())

    def test_the_editors_markers_bound_the_solution(self):
        text = f"import not_here\n# @lc code=start{WHO}# @lc code=end\nthis is no Python"
        self.judge(text, WORDS)
        broken = self.judge("import x\n# @lc code=start\ndef who(\n# @lc code=end", status=2)
        self.assertIn("line 3", broken.stderr)

    def test_the_entry_point_gets_bare_cases(self):
        self.write("words.py", WHO)
        self.write("stones.py", STONES)
        for name, given, stored in [
            ("words.py", '2\r\n"Bad",\r\n\r\naAa\r\n', "1\n0\n"),
            ("stones.py", "piles = [2,7,9,4,4]\n[]\n1.0;2.0\n", "10\n0\n3\n"),
        ]:
            self.write("a.in", given.encode("utf-16"))
            self.write("a.out", stored)
            for flags in [], ["--each"]:
                self.script("judge", "a.in", "--source", name, *flags)

    def test_a_line_that_whowins_refuses_gets_no_verdict(self):
        self.write("a.out", "3\n10000\n")
        for line, flags in product(("10,000", "2.5"), ([], ["--each"])):
            self.write("a.in", f"1 2\n{line}\n")
            report = self.judge(STONES, "a.in", *flags, status=1).stdout
            self.assertRegex(report, r"^-- +a.in: line 2: a .*\n0 of 1 AC, 1 malformed")

    def test_a_build_error_is_shown_at_its_own_line_with_the_compiler(self):
        for name, text, shown, compiler in [
            ("mine.cpp", "class Test {\n int who(string w) { oops; } };", "mine.cpp:2", r"g\+\+"),
            ("mine.rs", "fn main() {\n oops }", "mine.rs:2", "rustc"),
            ("mine.rs", "fn who(_: &str) -> i32 {\n oops }", "mine.rs:2", "rustc"),
            ("mine.py", "pass\nprint 'Python 2'", 'mine.py", line 2', "Python"),
            ("mine.java", "class T {\n int who(String w) { oops; } }", "mine.java:2", "javac"),
        ]:
            said = self.script("judge", "--source", self.write(name, text), status=2).stderr
            self.assertIn(shown, said)
            self.assertRegex(said, rf"does not build with {compiler}.* \d+\.\d+")
            self.assertNotIn("has not been declared", said)
        for args, cause in [
            (["--source=absent.py"], "absent.py"),
            (["--source", self.write("mine.go", "")], "takes a .cpp, .java, .py or .rs file"),
            (["--source=a.py", "--", "cat"], "not both"),
        ]:
            self.assertIn(cause, self.script("stress", *args, status=2).stderr)

    def test_a_solution_leaves_no_file(self):
        self.judge(WHO + "open('user.out', 'w').close()\nimport beside", WORDS, status=1)
        self.write("beside.py", "")
        self.script("judge", "--source=mine.py", WORDS)
        self.assertEqual(sorted(os.listdir(self.folder)), ["beside.py", "mine.py"])

    def test_an_interrupted_build_leaves_no_file(self):
        # A compiler whose helper keeps writing temporary files.
        busy = '(while touch "$TMPDIR/part"; do :; done; touch "$MARK.late") & touch "$MARK"; wait'
        compiler = self.write("cxx", f'#!/bin/sh\n[ "$1" = --version ] && exit\n{busy}\n')
        compiler.chmod(0o755)
        temporary = self.folder / "tmp"
        temporary.mkdir()
        mark = self.folder / "mark"
        env = {**os.environ, "CXX": "./cxx", "TMPDIR": str(temporary), "MARK": str(mark)}
        words = [sys.executable, SCRIPTS / "judge", "--source", self.write("a.cpp", "int main(){}")]
        with subprocess.Popen(words, cwd=self.folder, env=env, preexec_fn=heed_signals) as judge:
            while not mark.exists() and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
        self.assertEqual((judge.returncode, os.listdir(temporary)), (130, []))
        time.sleep(0.5)
        self.assertFalse(mark.with_suffix(".late").exists())


class Limits(ScriptTest):
    def judge(self, game, text, given, stored, status):
        self.write("mine.py", "import time\n" + text)
        self.write(f"{game}/a.in", given)
        self.write(f"{game}/a.out", stored)
        return self.script(
            "judge", game, "--source=mine.py", "--time-limit=2", status=status
        ).stdout

    def test_the_limit_is_for_one_word_or_one_game_but_for_all_permutations(self):
        text = "def {}(case):\n    time.sleep(0.25)\n    return {}"
        self.judge("words", text.format("who", 1), "aa\n" * 10, "1\n" * 10, 0)
        self.judge("stones", text.format("stoneGameII", 3), "1 2\n" * 10, "3\n" * 10, 0)
        solution = text.format("permutationGame", "'Alice'")
        report = self.judge("permutation", solution, "10\n" + "2\n2 1\n" * 10, "Alice\n" * 10, 1)
        self.assertRegex(report, "^TLE")

    def test_the_case_that_hangs_or_crashes_is_named(self):
        for fault, verdict in ("time.sleep(900)", "TLE"), ("1 / 0", "RE"):
            text = f"def who(word):\n    return {fault} if word == 'ba' else 1"
            report = self.judge("words", text, "aa\nba\naa\n", "1\n1\n1\n", 1)
            self.assertRegex(report, rf"^{verdict}.*\n    case 2: ba\n")
            self.assertNotIn("--each", report)

    def test_cases_share_a_process(self):
        stale = "def who(word, seen=[]):\n    seen.append(word)\n    return len(seen)"
        self.assertIn("case 2: aa", self.judge("words", stale, "aa\naa\n", "1\n1\n", 1))
