"""Promises that need more than Rust to check."""

import re
from pathlib import Path

from support import ScriptTest, whowins


class Project(ScriptTest):
    def test_every_script_answers_help(self):
        for name in "bench", "bundle", "gen", "judge":
            self.assertIn(f"usage: {name}", self.script(name, "--help").stdout)

    def test_debians_word_list_gives_a_line_for_each_line(self):
        path = Path("/usr/share/dict/american-english")
        words = path.read_text(encoding="utf-8").splitlines()
        answers = self.command(whowins(), path, status=1).stdout.splitlines()
        self.assertEqual(len(answers), len(words))
        for word, answer in zip(words, answers):
            self.assertIn(answer, ("0", "1") if re.fullmatch("[A-Za-z]+", word) else ("?",), word)
