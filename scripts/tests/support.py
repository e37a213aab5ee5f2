"""Running the scripts as a user would: as commands, from some other directory."""

import functools
import os
import signal
import subprocess
import sys
import tempfile
import unittest
from itertools import product
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[1]
TESTDATA = SCRIPTS.parent / "testdata"
sys.path.insert(0, str(SCRIPTS))


@functools.cache
def whowins():
    from kit.project import build_release

    return build_release()


@functools.cache
def wrong():
    """The program of wrong.rs."""
    binary = Path(whowins()).with_name("wrong")
    source = SCRIPTS / "tests" / "wrong.rs"
    subprocess.run(["rustc", "-O", "--edition=2021", source, "-o", binary], check=True)
    return binary


def heed_signals():
    """For a child, in case these tests run where some are ignored."""
    for number in signal.SIGINT, signal.SIGQUIT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


# Each game, with each mistake that wrong.rs can make in it.
MISTAKES = [
    ("words", "equal-letters"),
    *product(("words", "permutation"), ("parity", "margin", "stale-memo")),
    *product(("stones",), ("m-is-x", "stale-memo")),
]

# Right, but like the original statement's solutions it answers one word only.
ONE_WORD = "sh", "-c", 'head -1 | "$0"'


class ScriptTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="who wins ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def command(self, *words, stdin="", status=0):
        done = subprocess.run(
            words, input=stdin, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=600
        )
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def to_a_closed_pipe(self, *words, stdin=""):
        """The exit status and the messages of a command whose reader has left."""
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer) as pipe:
            done = subprocess.run(
                words, input=stdin, cwd=self.folder, stdout=pipe, stderr=subprocess.PIPE, text=True
            )
        return done.returncode, done.stderr

    def script(self, name, *args, status=0):
        return self.command(SCRIPTS / name, *args, status=status)
