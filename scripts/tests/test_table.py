"""Several solutions in one run of judge."""

import os
import pty
import subprocess

from support import SCRIPTS, ScriptTest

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
        done = self.script("judge", "words", "--source=all", "--time-limit=1", status=1)
        rows = [
            "file +verdict +slowest +first failure",
            "broken.py +CE +SyntaxError.*",
            "deep/slow.py +TLE +stopped at 1 s, unfinished +words/a.in, case 1: bad",
            "empty.py +-- +all/empty.py has no main.*",
            r"right.py +AC +[\d.]+ s a word",
            r"wrong.py +WA +[\d.]+ s a word +words/b.in, case 1: aaa",
            "1 of 5 solutions pass",
            "note: not judged.*notes.txt, in all",
        ]
        self.assertRegex(done.stdout, "^" + "\n".join(rows) + "\n$")
        self.assertEqual((self.folder / "log").read_text(), "bad\naaa\n")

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
        self.assertRegex(report, "right.py +-- .* words/a.in: 1 cases but 2 answers")

    def test_progress_shows_on_a_terminal_alone(self):
        words = SCRIPTS / "judge", "words", "--source=all"
        self.assertEqual(self.command(*words).stderr, "")
        screen, terminal = pty.openpty()
        subprocess.run(words, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=terminal)
        self.assertIn(b"right.py: 2 of 3 tests", os.read(screen, 4096))
        os.close(screen)
        os.close(terminal)
