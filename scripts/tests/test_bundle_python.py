"""The Python submissions, on this Python and on the Python 3.8 that OLD_PYTHON names."""

import shlex
import shutil

from bundle_checks import Checks
from bundle_support import BundleTest

STONES_MAIN = """
for line in open(0):
    print(Solution().stoneGameII(list(map(int, line.split()))))
"""


class Python(Checks, BundleTest):
    most_in_table = 24
    most_piles = 500
    long_count = 60

    def interpreter(self):
        return shutil.which("python3")

    def compile(self, game):
        source = self.source(game, "py")
        # A judge may put its own imports first, and then this import would be a syntax error.
        self.assertNotIn("__future__", source)
        self.write("main.py", source + (STONES_MAIN if game == "stones" else ""))
        self.write("main", f"#!/bin/sh\nexec {shlex.quote(self.interpreter())} main.py").chmod(
            0o755
        )


class OldPython(Python):
    def interpreter(self):
        old = self.old_tool("OLD_PYTHON", "Python 3.8")
        self.assertIn("Python 3.8.", self.command(old, "--version").stdout)
        return old
