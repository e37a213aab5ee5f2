"""How a file in Python is built and run. Most of these solutions know only the samples."""

import sys

from samples import WORDS
from support import SCRIPTS, SampleTest

WHO = "def who(word):\n    return word == 'bad'\n"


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

    def by_driver(self, text, status=0):
        source = self.write(self.name, text)
        return self.script(
            "judge", "--as=function", WORDS, "--source", source, status=status
        ).stdout

    def test_the_input_is_empty_while_the_file_loads(self):
        self.by_driver(f"import sys\nassert sys.stdin.read() == ''\n{WHO}")

    def test_loading_stops_at_a_statement_that_calls_the_entry_point_or_reads(self):
        for stop in "print(who('bad'))", "for line in open(0): pass", "word = input()":
            self.by_driver(f"{WHO}{stop}\n1 / 0")
        self.by_driver(f"{WHO}if __name__ == '__main__': 1 / 0")

    def test_a_def_or_a_class_does_not_stop_the_loading(self):
        later = "def main(): who(input())\nclass Demo:\n def run(_): who('a')\nWON = 'bad'"
        self.by_driver(f"def who(word): return word == WON\n{later}")

    def test_a_crash_after_a_stop_says_how_much_was_loaded(self):
        report = self.by_driver("def who(word): return word == WON\ninput()\nWON = 'bad'", 1)
        self.assertIn("the code from line 2 on was not run", report)

    def test_an_error_in_loading_is_re_with_its_line_and_no_case(self):
        for fault, cause in [
            ("limit = xrange(3)", "xrange"),
            ("import absent", "No module named 'absent'"),
            ("exit(0)", "SystemExit"),
        ]:
            report = self.by_driver(WHO + fault, status=1)
            shown = rf"\nRE.*\n    the file did not load, so no case(?s:.*)line 3(?s:.*){cause}"
            self.assertRegex(report, shown)
            self.assertIn('move it under `if __name__ == "__main__"', report)

    def test_the_file_runs_as_under_plain_python(self):
        checks = "import sys\nassert __builtins__.len and sys.getprofile() is None\n"
        checks += "sys.setrecursionlimit(10**6)\nassert sys.getrecursionlimit() == 10**6\n"
        for start, verdict in [
            (checks, "AC"),
            ("import sys\nsys.setrecursionlimit(1e6)\n", "RE"),
            ("import sys\nsys.setrecursionlimit(10**10)\n", "RE"),
        ]:
            status = int(verdict != "AC")
            text = f"{start}{WHO}for word in open(0): print(int(who(word.strip())))"
            self.command(sys.executable, self.write("plain.py", text), status=status)
            self.assertIn(f"\n{verdict} ", self.judge("words", text, status=status).stdout)
            self.assertIn(f"\n{verdict} ", self.by_driver(text, status))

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
