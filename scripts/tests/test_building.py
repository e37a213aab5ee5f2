"""How a source file is read and built, and what is said when that fails."""

import os
import signal
import subprocess
import sys
import time

from samples import WHO, WORDS, stones_cpp
from support import SCRIPTS, SourceTest, heed_signals, needs


class Building(SourceTest):
    def test_the_editors_markers_bound_the_solution(self):
        for start, end in [
            ("@lc code=start", "@lc code=end"),
            ("@lc code=begin", "@lc code=end"),
            ("leetcode submit region begin(a remark)", "leetcode submit region end(a remark)"),
            ("@leet start", "@leet end"),
        ]:
            self.judge(f"import not_here\n# {start}{WHO}# {end}\nthis is no Python", WORDS)
        broken = self.judge("import x\n# @lc code=start\ndef who(\n# @lc code=end", status=2)
        self.assertIn("line 3", broken.stderr)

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

    def test_a_build_that_cannot_succeed_is_tried_twice_at_most(self):
        needs("g++")
        counting = '#!/bin/sh\ncase "$*" in *solution.cpp*) echo >>builds; esac\nexec g++ "$@"'
        self.write("cxx", counting).chmod(0o755)
        for text, most in [
            ("extern int absent; int who(char*) { return absent; } int main() { who(0); }", 1),
            ("extern int absent; int who(char*) { return absent; }", 1),
            ("int who(char*) { return 0 }", 1),
            ("int who(char*) { return 0;", 1),
            ("int who(char*) { return absent; }", 2),
            ("class Test { int who(char*) { return 0; } };", 2),
        ]:
            builds = self.write("builds", "")
            source = self.write("a.cpp", text)
            self.command("env", "CXX=./cxx", SCRIPTS / "judge", "--source", source, status=2)
            self.assertEqual(len(builds.read_text()), most, text)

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

    def test_a_build_error_names_nothing_of_ours_and_blames_no_compiler(self):
        for name, text in [
            ("a.cpp", stones_cpp() + "int main() { int a = 1 }"),
            ("a.rs", "fn stone_game_ii(_: Vec<i32>) -> i32 { 0 }\nfn main() { let a = 1 }"),
        ]:
            with self.subTest(name):
                said = self.script("judge", "--source", self.write(name, text), status=2).stderr
                self.assertIn("main()", said)
                self.assertNotRegex(said, "unused_main|older")

    def test_a_compilers_colours_are_removed(self):
        source = self.write("a.cpp", "int main() { oops }")
        words = "env", "CXX=g++ -fdiagnostics-color=always", SCRIPTS / "judge", "--source", source
        said = self.command(*words, status=2).stderr
        self.assertIn("a.cpp:1:14: error: ", said)
        self.assertNotRegex(said, r"\x1b|\\x1b")
