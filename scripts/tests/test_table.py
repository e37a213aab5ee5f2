"""Several solutions in one run of judge."""

import os
import pty
import re
import subprocess

from support import LONG_LIMIT, SCRIPTS, ScriptTest

RIGHT = "def who(word): return word != 'aaa'"


class Table(ScriptTest):
    def setUp(self):
        super().setUp()
        for name, word, answer in ("a", "bad", 1), ("b", "aaa", 0), ("c", "aa", 1):
            self.write(f"words/{name}.in", f"{word}\n")
            self.write(f"words/{name}.out", f"{answer}\n")
        self.write("all/right.py", RIGHT)

    def test_each_file_of_a_folder_gets_a_row(self):
        log = str(self.folder / "log")
        self.write(
            "all/wrong.py", f"def who(word): return print(word, file=open({log!r}, 'a')) or 1"
        )
        self.write("all/deep/slow.py", "def who(word):\n    while True: pass")
        self.write("all/broken.py", "def who(")
        self.write("all/empty.py", "")
        self.write("all/notes.txt", "")
        words = "words", "--source=all", "--as=function", "--time-limit=1"
        done = self.script("judge", *words, status=1)
        rows = [
            "judging 5 solutions, each with the limit in its row",
            "file +verdict +judged +slowest +limit +first failure",
            "broken.py +CE +does not build",
            "    SyntaxError.*",
            r"deep/slow.py +TLE +who\(\) +stopped +1 s a word +words/a.in, case 1: bad"
            r"(\n.*busy.*)?",
            "empty.py +-- +not judged",
            "    all/empty.py has no function.*",
            r"right.py +AC +who\(\) +[\d.]+ s +1 s a word",
            r"wrong.py +WA +who\(\) +[\d.]+ s +1 s a word +words/b.in, case 1: aaa",
            "    expected 0, got 1",
            "note: only .* can be judged, so not all/notes.txt",
            "1 of 5 solutions pass; 2 files could not be judged; 1 file did not build as saved",
        ]
        self.assertRegex(done.stdout, "^" + "\n".join(rows) + "\n$")
        self.assertEqual((self.folder / "log").read_text(), "bad\naaa\n")

    def test_a_row_says_what_was_judged(self):
        self.write("one.py", f"{RIGHT}\nprint(int(who(input())))")
        self.write("demo.py", f"{RIGHT}\nprint(1)")
        report = self.script("judge", "words", "--source", "one.py", "demo.py").stdout
        self.assertRegex(report, r"one.py +AC +main +\d.*\ndemo.py +AC +who\(\) ")
        report = self.script("judge", "--source", "one.py", "demo.py", status=1).stdout
        self.assertRegex(report, r"one.py +WA +main, one word a run ")

    def test_no_source_takes_the_place_of_another(self):
        self.write("wrong.py", "def who(word): return 1")
        self.script("judge", "words", "--source=wrong.py", "--source=all/right.py", status=1)
        self.write("same.py", RIGHT)
        done = self.script("judge", "words", "--source=same.py", "--source=all")
        self.assertIn("2 of 2 solutions pass", done.stdout)
        self.assertIn("no .cpp", self.script("judge", "--source=words", status=2).stderr)

    def test_a_test_with_no_verdict_is_no_pass(self):
        self.write("words/a.out", "1\n1\n")
        report = self.script("judge", "words", "--source=all", status=1).stdout
        self.assertRegex(
            report, "right.py +-- .* words/a.in\n    1 case but 2 answers\n.*1 file could"
        )

    def test_progress_shows_on_a_terminal_alone(self):
        words = SCRIPTS / "judge", LONG_LIMIT, "words", "--source=all"
        self.assertEqual(self.command(*words).stderr, "")
        screen, terminal = pty.openpty()
        subprocess.run(words, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=terminal)
        self.assertIn(b"right.py: 2 of 3 tests", os.read(screen, 4096))
        os.close(screen)
        os.close(terminal)

    def under_the_row(self, name, text, status=1):
        self.write(name, text)
        report = self.script("judge", "words", "--source", name, "all/right.py", status=status)
        return re.findall(r"(?m)^    (.*)", report.stdout)

    def test_a_failing_row_has_its_cause_and_its_hint(self):
        self.write("words/a.in", "bad\naaa\n")
        self.write("words/a.out", "1\n0\n")
        stale = "def who(word, seen=[]):\n    seen.append(word)\n    return int(seen[0] == 'bad')"
        for text, *shown in [
            ("for word in open(0): print('Word?', 1)", "expected 1, got Word. 1"),
            ("print(int(input() == 'bad'))", r"expected 0, got \(nothing\)", "note: .*use --each"),
            ("def who(word): return 1 // 0", "exit status 1: ZeroDivisionError: .*"),
            (stale, "expected 0, got 1", "note: this case is right when run alone.*"),
        ]:
            lines = self.under_the_row("mine.py", text)
            self.assertRegex("\n".join(lines), "^" + "\n".join(shown) + "$")

    def test_the_compilers_first_error_shows_whatever_the_path(self):
        for name, text, error in [
            ("a.py", "def who(", "SyntaxError"),
            ("a.cpp", "int who(char*) {\n error; }", ".*a.cpp:2:2: error: "),
            ("a.rs", "fn who(_: &str) { oops }", r"error\[E0425\]"),
            ("a.java", "class T { int who(String w) { oops; } }", ".*a.java:1: error: "),
        ]:
            with self.subTest(name):
                (line,) = self.under_the_row(f"error/run_time_error/undefined/{name}", text)
                self.assertRegex(line, f"^{error}")

    def test_a_note_that_asks_nothing_is_left_out(self):
        self.assertEqual(self.under_the_row("demo.py", f"{RIGHT}\nprint('hello')", status=0), [])

    def test_every_file_that_the_shell_names_is_a_solution(self):
        self.write("all/second.py", RIGHT)
        self.write("all/third.py", "def who(word): return 1")
        for line in '"$@" --source all/*.py words', '"$@" words --source all/*.py':
            done = self.command("sh", "-c", line, "sh", SCRIPTS / "judge", LONG_LIMIT, status=1)
            self.assertRegex(
                done.stdout, "third.py +WA.*words/b.in.*\n.*\n2 of 3 solutions pass\n$"
            )

    def test_what_is_wrong_with_the_tests_is_said_once(self):
        self.write("all/same.py", RIGHT)
        (self.folder / "words/a.out").unlink()
        report = self.script("judge", "words", "--source=all").stdout
        self.assertEqual(report.count("whowins' answers were used for words/a.in"), 1)
        self.write("words/b.out", "1\n")
        report = self.script("judge", "words", "--source=all", status=1).stdout
        self.assertEqual(report.count("words/b.out is wrong"), 1)
        self.assertRegex(report, "this run does not pass.*\n$")
