"""Runs the scripts from some other folder, and checks their exit status.

`command` starts a new program, as a user would. `script` is quicker, and uses forked.py.
"""

import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import forked

SCRIPTS = Path(__file__).resolve().parents[1]
TESTDATA = SCRIPTS.parent / "testdata"
SOLUTIONS = SCRIPTS / "tests" / "solutions"
sys.path.insert(0, str(SCRIPTS))
# The scripts must start in the Python that runs these tests.
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
# The scripts start thousands of times, and compiling them anew would take half of each start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A test that is not about time must pass on a busy machine too.
LONG_LIMIT = "--time-limit=60"


@functools.cache
def whowins():
    from kit.project import build_release

    return build_release()


@functools.cache
def wrong():
    """Builds wrong.rs, unless an earlier test file has. Files run side by side, so the program is
    built under a name of its own and then moved into place."""
    binary = Path(whowins()).with_name("wrong")
    source = SCRIPTS / "tests" / "wrong.rs"
    if not binary.exists() or binary.stat().st_mtime <= source.stat().st_mtime:
        with tempfile.TemporaryDirectory(dir=binary.parent) as folder:
            built = Path(folder, "wrong")
            subprocess.run(["rustc", "-O", "--edition=2021", source, "-o", built], check=True)
            built.replace(binary)
    return binary


def needs(*tools):
    """Skips the test, or the subtest, if this machine lacks a compiler or some other tool."""
    for tool in tools:
        if tool == "libc++":
            needs("clang++")
            words = "clang++", "-stdlib=libc++", "-xc++", "-", "-o", os.devnull
            program = b"#include <string>\nint main() {}"
            is_there = subprocess.run(words, input=program, capture_output=True).returncode == 0
        else:
            is_there = shutil.which(tool) is not None
        if not is_there:
            raise unittest.SkipTest(f"no {tool}")


def heed_signals():
    """For a child, in case these tests run where some are ignored."""
    for number in signal.SIGINT, signal.SIGQUIT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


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
        return self.checked(done, status)

    def checked(self, done, status):
        missing = re.search(r"cannot run (\S+), which this file needs", done.stderr)
        if missing:
            needs(missing[1])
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
        """Runs a script. A --time-limit among the arguments overrides the long one."""
        limit = [LONG_LIMIT] if name in ("judge", "stress") else []
        whowins()  # The fork then knows the binary, and need not ask cargo.
        return self.checked(forked.run(SCRIPTS / name, [*limit, *args], self.folder), status)


class SourceTest(ScriptTest):
    def judge(self, text, *args, status=0):
        """Judges a Python file."""
        return self.script("judge", "--source", self.write("mine.py", text), *args, status=status)


class SampleTest(ScriptTest):
    def judge(self, game, text, *env, name=None, status=0):
        """Judges a file on the statement's sample, with these variables set."""
        source = self.write(name or self.name, text)
        args = TESTDATA / game / "sample.in", "--source", source
        if env:
            return self.command("env", *env, SCRIPTS / "judge", LONG_LIMIT, *args, status=status)
        return self.script("judge", *args, status=status)


class CasesTest(ScriptTest):
    def setUp(self):
        super().setUp()
        self.write("cases/a.in", "2\nbad\n\naaa\n")
        self.write("cases/a.out", "1\n0\n")

    def judge(self, verdict, *args):
        """Judges a command on one test of two words, and returns the report."""
        status = int(verdict != "AC")
        report = self.script("judge", "cases", "--game=words", *args, status=status).stdout
        self.assertRegex(report, rf"\n{verdict} +([\d.]+ s|stopped) +[\d.]+ MiB  cases/a.in\n")
        return report


class SolutionsTest(ScriptTest):
    """For the files in solutions/, each a way in which people save a solution."""

    def each(self, folder, check):
        files = sorted((SOLUTIONS / folder).iterdir())
        self.assertTrue(files)
        for path in files:
            with self.subTest(path.name):
                check(path)

    def judge(self, name, *args, status=0):
        return self.script("judge", "--source", SOLUTIONS / name, *args, status=status)
