"""What the tests of the submissions in all four languages share."""

import os
import shutil
import tempfile
from itertools import zip_longest
from pathlib import Path

from support import TESTDATA, ScriptTest

# The least limit on a file's size that we know of. HackerRank and LeetCode allow more.
MAX_BYTES = 10_000

# Files of permutations, with a slash for each line end, and the answers that come before the fault.
MALFORMED = [
    ("2/3/1 1 2/2/2 1", ""),
    ("3/3/1 2/3/3 2 1/1/1", ""),
    ("3/3/2/2 1/1 3 2", ""),
    ("3/2/1/2/1 2/2/2 1", ""),
    ("3/2/2 1/2/1 2 3/2/2 1", "Alice"),
    ("3/2/2 1/2/x y/2/2 1", "Alice"),
    ("2/2/2 1/2/1 2 x", "Alice"),
    ("2/2/1 2/99999999999/1", "Bob"),
    ("2/2/1 2/3", "Bob"),
]
MISCOUNTED = [("3/2/2 1/3 3 2 1", "Alice Bob"), ("1/2/2 1/2/1 2", "Alice Bob")]


class BundleTest(ScriptTest):
    """A subclass has a method `compile(game)`, which makes ./main from the game's submission."""

    @classmethod
    def setUpClass(cls):
        builds = tempfile.TemporaryDirectory()
        cls.addClassCleanup(builds.cleanup)
        cls.builds = Path(builds.name)

    def old_tool(self, variable, name):
        """Returns the program that an environment variable names, or skips the test."""
        path = os.environ.get(variable)
        if not path:
            self.skipTest(f"no {name} (set {variable})")
        return os.path.abspath(shutil.which(path) or path)

    def source(self, game, lang):
        """Returns a submission, which must be fit to paste into a judge."""
        source = self.script("bundle", game, f"--lang={lang}").stdout
        self.assertTrue(source.isascii())
        if game == "words":
            self.assertLessEqual(len(source), MAX_BYTES)
        return source

    def build(self, game):
        """Puts the game's submission at ./main. Each class compiles it only once."""
        saved = self.builds / game
        if saved.exists():
            shutil.copytree(saved, self.folder, dirs_exist_ok=True)
        else:
            self.compile(game)
            shutil.copytree(self.folder, saved)

    def gives(self, text, expected):
        """Checks the output of ./main, line by line: a diff of thousands of lines takes minutes."""
        output = self.command("./main", stdin=text).stdout
        lines = zip_longest(output.split("\n"), expected.split("\n"))
        for number, (given, right) in enumerate(lines, 1):
            self.assertEqual(given, right, f"answer {number} for {text[:200]!r}")

    def passes_testdata(self, game):
        inputs = sorted((TESTDATA / game).glob("*.in"))
        self.assertTrue(inputs)
        for path in inputs:
            self.gives(path.read_text(), path.with_suffix(".out").read_text())
