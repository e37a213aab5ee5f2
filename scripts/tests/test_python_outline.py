"""What the outline of a Python file finds by following its names."""

from support import ScriptTest

from kit.source import languages

WHO = "def who(w): return who(w[1:]) if w else 1\n"
HELPERS = """
import sys
def rises(w): return sorted(w) == w
def words(): return sys.stdin.read().split()
def main(): print(words())
if __name__ == "__main__": main()
"""


class PythonOutline(ScriptTest):
    def outline(self, text):
        return languages.load(self.write("mine.py", text), self.folder).outline

    def test_a_name_for_the_input_counts_only_where_it_is_used(self):
        for naming, use in [
            ("input = sys.stdin.readline", "input()"),
            ("ask = input", "list(iter(ask, ''))"),
            ("ask = lambda: int(input())", "ask()"),
            ("ask: Callable = input; again = ask", "again()"),
            ("ask, say = sys.stdin.readline, sys.stdout.write; say('')", "ask()"),
            ("from sys import stdin as lines", "for w in lines: pass"),
            ("from sys import stdin", "def main(stdin=stdin): list(stdin)"),
            ("from sys import *\ndef main(stdin): list(stdin)", "main(stdin)"),
            ("def who(input): return input", "list(iter(input, ''))"),
            ("lines = sys.stdin", "lines = map(str.strip, lines)"),
            ("import fileinput as fi", "fi.FileInput()"),
            ("from fileinput import FileInput as Lines", "Lines()"),
            ("class Reader: lines = sys.stdin", "list(Reader.lines)"),
        ]:
            self.assertFalse(self.outline(naming).reads_input, naming)
            self.assertTrue(self.outline(f"{naming}\n{use}").reads_input, use)

    def test_a_variable_that_is_called_input_reads_nothing(self):
        for text in [
            "for case in cases: print(case.input)",
            "input = 'bad'\nprint(input)",
            "for input in 'bad', 'aaa': print(input)",
            "input = sys.stdin.readline\ndef who(input): return len(input)",
        ]:
            self.assertFalse(self.outline(text).reads_input, text)

    def test_a_file_that_is_opened_for_writing_is_no_input(self):
        self.assertFalse(self.outline("open('log', 'w'); open('log', mode='a')").reads_input)
        self.assertTrue(self.outline("open('w', 'r+')").reads_input)

    def test_names_are_followed_into_the_users_own_modules(self):
        self.write("helpers.py", HELPERS)
        self.write("lib/data.py", "from .raw import TEXT\nWORDS = TEXT.split()")
        self.write("lib/raw.py", "import lib.data\nTEXT = open(0).read()")
        self.write("string.py", "input()")
        self.write("broken.py", "def (")
        for text, reads in [
            ("from helpers import words as w\nw()", True),
            ("import helpers\nhelpers.main()", True),
            ("from helpers import *\nwords()", True),
            ("from lib.data import WORDS\nprint(WORDS)", True),
            ("from lib import data\nprint(data.WORDS)", True),
            ("from helpers import words", False),
            ("from helpers import rises\ndef main(): rises('a')\nmain()", False),
            ("import string, broken, absent\nprint(string.digits)", False),
        ]:
            self.assertEqual(self.outline(text).reads_input, reads, text)

    def test_an_entry_point_is_a_function_or_a_name_for_one(self):
        self.write("helpers.py", HELPERS)
        for text, is_found in [
            ("def solve(w): pass\nwho = solve", True),
            ("def slow(w): pass\nfast = cache(slow)\nwho = fast", True),
            ("class Game:\n def solve(self, w): pass\nwho = Game().solve", True),
            ("from helpers import rises\nwho = rises", True),
            ("ALICE = 'Alice'\nwho = ALICE", False),
            ("class Player: ALICE = 1\nwho = Player.ALICE", False),
            ("for player in 0, 1: who = player", False),
            ("other = who\nwho = other", False),
        ]:
            self.assertEqual(bool(self.outline(text).functions), is_found, text)

    def stop(self, text):
        (who,) = self.outline(WHO + text).functions
        return who.stop and who.stop.line

    def test_loading_stops_at_a_last_line_that_starts_a_demo(self):
        for text in [
            "def ask(): return input()\ndef main(): ask()\nmain()",
            "def main(): who('a')\nthreading.Thread(target=main).start()",
            "class App:\n def __init__(self): input()\nApp()",
            "class App:\n def show(self): who('a')\napp = App()\napp.show()",
            "ask = sys.stdin.readline\nword = ask()",
            "solve = who\nsolve('a')",
            "import unittest\nunittest.main()",
            "from unittest import main as run\nrun()",
        ]:
            self.assertEqual(self.stop(text), text.count("\n") + 2, text)

    def test_loading_goes_on_past_what_only_sets_up(self):
        for text in [
            "input = sys.stdin.readline",
            "from sys import stdin",
            "who = cache(who)\nwho.cache_clear()",
            "def wins(w): return who(w)\nwins = cache(wins)",
            "def main(): table.clear()\nmain()",
            "if __name__ == '__main__': who(input())",
        ]:
            self.assertIsNone(self.stop(text), text)
