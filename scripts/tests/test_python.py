"""How a file in Python is built and run. Most of these solutions know only the samples."""

import sys

from samples import WORDS
from support import SCRIPTS, SampleTest


class Python(SampleTest):
    name = "mine.py"

    def test_leetcodes_imports(self):
        uses = (
            "maxsize, randint, mean, timedelta, StringIO, loads, inf, bisect.bisect, pow(2, 3, 5)"
        )
        uses += (
            ", array('i'), array.array('i'), random.random, datetime.date, json.dumps, sys.stdin"
        )
        answer = "return 10 if piles[0] == 2 else 104"
        self.judge("stones", f"def stoneGameII(piles: List[int]):\n    {uses}\n    {answer}")

    def test_an_entry_point_in_any_place_and_shape(self):
        for text in [
            "class Game:\n    def who(self, word, depth=0):\n        return word == 'bad'",
            "class Test:\n    def who(word):\n        return word == 'bad'",
            "from functools import cache\n"
            "class Test:\n    @staticmethod\n    @cache\n    def who(w): return w == 'bad'",
            "class Test:\n    @classmethod\n    def who(cls, word):\n        return word == 'bad'",
            "who = lambda word: word == 'bad'",
            "# indented\n  def who(word):\n      return word == 'bad'",
        ]:
            self.judge("words", text)
        self.judge("stones", "def stone_game_ii(piles):\n    return 10 if piles[0] == 2 else 104")

    def test_it_is_a_real_module(self):
        text = "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        text += "@dataclass\nclass Spot:\n    at: Later\n"
        self.judge("words", text + "def who(word: Unknown):\n    return Spot(word).at == 'bad'")

    def test_it_may_read_the_input_while_it_loads(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for reading in "input()", "sys.stdin.readline()", "open(0).read()":
            text = f"import sys\nn = int({reading})\n{who}for _ in range(n):\n    pass"
            self.script("judge", "--as=function", WORDS, "--source", self.write(self.name, text))

    def test_what_fails_otherwise_shows_its_cause(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for text, cause in [
            ("from utils.helpers import *\n", "No module named 'utils'"),
            ("input()\nimport utils\n", "No module named 'utils'"),
            ("limit = xrange(3)\n", "xrange"),
        ]:
            self.assertIn(cause, self.judge("words", text + who, status=1).stdout)

    def test_an_error_in_loading_is_re_through_a_driver_too(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for fault in "limit = xrange(3)", "1 / 0", "open('absent')", "exit(3)", "import absent":
            for main in "", "print(who('bad'))\n", "if __name__ == '__main__': ":
                source = self.write(self.name, f"{who}{main}{fault}")
                done = self.script("judge", "--as=function", WORDS, "--source", source, status=1)
                self.assertRegex(done.stdout, "(?s)^RE.*fails before it reads", (main, fault))

    def test_a_driver_passes_over_what_fails_only_because_it_skipped_a_statement(self):
        who = "def who(word):\n    return word == 'bad'\n"
        for main in [
            "seen = []\nseen.append(who('bad'))\nassert seen[0]",
            "words = {}\nwords.update(enumerate(open(0)))\nwords[0]",
            "count = 0\nfor line in open('/dev/stdin'): count += 1\nprint(1 / count)",
            "ok = False\nok = who('bad')\nexit(not ok)",
        ]:
            source = self.write(self.name, who + main)
            self.script("judge", "--as=function", WORDS, "--source", source)

    def test_an_endless_recursion_gets_a_short_traceback(self):
        """From Python 3.13 on, a whole traceback takes so long that the verdict would be TLE."""
        text = "import sys\nsys.setrecursionlimit(10**6)\ndef f(): g()\ndef g(): f()\nf()"
        launcher = SCRIPTS / "kit/source/drivers/whowins_launcher.py"
        source = self.write(self.name, text)
        stack = "sh", "-c", 'ulimit -s 65520; exec "$@"', "sh"
        said = self.command(*stack, sys.executable, launcher, source, source, "", status=1).stderr
        self.assertIn("RecursionError", said)
        self.assertLess(said.count("\n"), 500)

    def test_neighbours_hide_none_of_pythons_modules(self):
        for name in "string", "array", "random":
            self.write(f"{name}.py", "raise SystemExit(9)")
        self.write("solution.py", "WON = 'bad'")
        imports = "import string\nfrom solution import WON\n"
        self.judge("words", imports + "def who(word):\n    return word == WON", name="json.py")
        self.judge("words", imports + "for word in open(0):\n    print(int(word.strip() == WON))")
