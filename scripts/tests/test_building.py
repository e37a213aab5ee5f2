"""How a source file is read and built, and what is said when that fails."""

import os
import signal
import subprocess
import sys
import time

from samples import WHO, WORDS, stones_cpp
from support import SCRIPTS, SourceTest, heed_signals, needs

from kit.source import languages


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
            ("mine.rs", "fn main() { std::io::stdin();\n oops }", "mine.rs:2", "rustc"),
            ("mine.rs", "fn who(_: &str) -> i32 {\n oops }", "mine.rs:2", "rustc"),
            ("mine.py", "pass\nprint(1 +)", 'mine.py", line 2', "Python"),
            ("mine.java", "class T {\n int who(String w) { oops; } }", "mine.java:2", "javac"),
        ]:
            said = self.script("judge", "--source", self.write(name, text), status=2).stderr
            self.assertIn(shown, said)
            self.assertRegex(said, rf"does not build with {compiler}.* \d+\.\d+")
            # Without the usual headers, g++ would blame `string` first.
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
        writes = "open('user.out', 'w').close()\nimport beside\n"
        self.write("beside.py", "")
        self.judge(writes + WHO, WORDS, "--as=function")
        self.judge(f"{writes}{WHO}for word in open(0): print(int(who(word.strip())))", WORDS)
        self.assertEqual(sorted(os.listdir(self.folder)), ["beside.py", "mine.py"])

    def test_an_interrupted_build_leaves_no_file(self):
        # A compiler whose helper keeps writing temporary files.
        busy = '(while touch "$TMPDIR/part"; do :; done; touch "$MARK.late") & touch "$MARK"; wait'
        # The pause lets judge finish starting the compiler before the signal comes.
        busy = f"sleep 0.5; {busy}"
        compiler = self.write("cxx", f'#!/bin/sh\n[ "$1" = --version ] && exit\n{busy}\n')
        compiler.chmod(0o755)
        temporary = self.folder / "tmp"
        temporary.mkdir()
        mark = self.folder / "mark"
        env = {**os.environ, "CXX": "./cxx", "TMPDIR": str(temporary), "MARK": str(mark)}
        words = [
            sys.executable,
            SCRIPTS / "judge",
            "--source",
            self.write("a.cpp", "int who(char*) {}"),
        ]
        with subprocess.Popen(words, cwd=self.folder, env=env, preexec_fn=heed_signals) as judge:
            while not mark.exists() and judge.poll() is None:
                time.sleep(0.01)
            judge.send_signal(signal.SIGINT)
        self.assertEqual((judge.returncode, os.listdir(temporary)), (130, []))
        time.sleep(0.5)
        self.assertFalse(mark.with_suffix(".late").exists())

    def test_an_entry_point_that_the_compiler_cannot_call_is_named_with_the_reason(self):
        for name, text, why in [
            ("a.cpp", "class Test { int who(char*) { return 0; } };", "private"),
            ("a.rs", "struct Word; fn who(_: Word) -> u8 { 0 }", "mismatched types"),
            ("a.java", "class T { int who(Thread word) { return 0; } }", "must be a String"),
        ]:
            with self.subTest(name):
                said = self.script("judge", "--source", self.write(name, text), status=2).stderr
                self.assertRegex(said, rf"who\(\), but the scripts cannot call it: .*{why}")

    def test_a_main_that_the_preprocessor_removes_is_no_main(self):
        main = 'int main() { char w[9]; scanf("%s", w); }'
        who = "#include <cstdio>\nint who(char* w) { return *w == 'b'; }\n"
        for directive, judged in ("ifdef LOCAL", "who()"), ("ifndef LOCAL", "main"):
            source = self.write("a.cpp", f"{who}#{directive}\n{main}\n#endif")
            done = self.script("judge", WORDS, "--source", source, status=int(judged == "main"))
            self.assertIn(f"judging {judged} in ", done.stdout)

    def test_the_preprocessor_keeps_what_a_standard_macro_gives(self):
        text = "#include <cstdio>\n#ifdef LOCAL\nvoid main() {}\n#endif\n"
        text += "int who(char*) { return 0; }\nint main() { return fgetc(stdin) == EOF; }"
        done = self.script("judge", WORDS, "--source", self.write("a.cpp", text), status=1)
        self.assertIn("judging main in ", done.stdout)

    def test_what_a_header_defines_counts_as_reading_only_where_it_is_used(self):
        needs("g++")
        for header, use in [
            ("template <class T> T ask() { T x; cin >> x; return x; }", "ask<int>();"),
            ("namespace io { int a() { return getchar(); } int b() { return a(); } }", "io::b();"),
            ("struct Reader { int n; Reader() { cin >> n; } };", "Reader reader;"),
            ("#define ASK(n) cin >> n", "ASK(n);"),
        ]:
            self.assertFalse(self.reads_with(header, ""), header)
            self.assertTrue(self.reads_with(header, use), header)
        for header in [
            "struct Reader { Reader() { cin >> n; } } reader;",
            "void operator>>(Fast&, int& n) { n = getchar(); }",
            "int first = run([] { cin >> n; });",
            "int main() { cin >> n; }",
            "__attribute__((constructor)) void start() { cin >> n; }",
        ]:
            self.assertTrue(self.reads_with(header, ""), header)

    def reads_with(self, header, use):
        self.write("common.h", header)
        source = self.write("a.cpp", f'#include "common.h"\nvoid demo() {{ {use} }}')
        return languages.load(source, self.folder).outline.reads_input

    def test_python_2_is_named_with_the_way_to_run_it(self):
        for text in "print 'a'", "try: pass\nexcept KeyError, e: pass", "raw_input()\nx = 0777":
            done = self.script("judge", "--source", self.write("my file.py", text).name, status=2)
            self.assertRegex(done.stdout, r"^CE: Python 3\S+ rejects .* looks like Python 2\n$")
            self.assertIn("-- python2 'my file.py'", done.stderr)
        report = self.script("judge", "--source", "my file.py", "my file.py", status=1).stdout
        self.assertRegex(report, "looks like Python 2\n.*-- python2")
        done = self.judge('"""Read a word, and\nprint the answer."""\nprint(1 +)', status=2)
        self.assertNotIn("Python 2", done.stdout + done.stderr)

    def test_a_build_error_names_nothing_of_ours(self):
        for name, text in [
            ("a.cpp", stones_cpp() + "int main() { int a = 1 }"),
            ("a.rs", "fn stone_game_ii(_: Vec<i32>) -> i32 { 0 }\nfn main() { let a = 1 }"),
        ]:
            with self.subTest(name):
                said = self.script("judge", "--source", self.write(name, text), status=2).stderr
                self.assertIn("main()", said)
                self.assertNotIn("unused_main", said)

    def test_a_compilers_colours_are_removed(self):
        source = self.write("a.cpp", "int main() { oops }\nint who(char*) { return 0; }")
        words = "env", "CXX=g++ -fdiagnostics-color=always", SCRIPTS / "judge", "--source", source
        said = self.command(*words, status=2).stderr
        self.assertIn("a.cpp:1:14: error: ", said)
        self.assertNotRegex(said, r"\x1b|\\x1b")
