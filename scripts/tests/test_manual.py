"""The commands in the two manuals work as they are typed, and print what the manuals show."""

import re
from pathlib import Path

from support import SCRIPTS, SOLUTIONS, TESTDATA, ScriptTest, needs, whowins

EXAMPLES = {
    "mine.py": SOLUTIONS / "explained/fails-its-own-test.py",
    "mine.cpp": SCRIPTS / "tests/examples/mine.cpp",
    "mine.pl": SCRIPTS / "tests/examples/mine.pl",
    "solutions/a.cpp": SOLUTIONS / "right/free-who.cpp",
    "solutions/b.cpp": SOLUTIONS / "right/one-word.cpp",
    "solutions/c.cpp": SOLUTIONS / "wrong/main-inverts.cpp",
}


def steady(text):
    """Takes out of a report what differs from run to run, or from machine to machine."""
    for varying, fixed in [
        (r" *note: the machine was busy.*\n", ""),
        (r" *\d+\.\d+", " TIME"),
        (r"==\d+==", "==PID=="),
        (r"\S*/release/whowins", "whowins"),
        (r"limit \(.*\)", "limit (the slowest test)"),
        (r"[\w./-]*/testdata/", "testdata/"),
        (r"(TLE .*)testdata/.*", r"\1the first slow case"),
    ]:
        text = re.sub(varying, fixed, text)
    return text


def pattern(shown):
    """A line of `...` stands for any lines, and ` ...` for the rest of a line."""
    lines = steady(shown).splitlines(keepends=True)
    text = "".join("(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines)
    return text.replace(re.escape(" ...\n"), ".*\n")


class Manual(ScriptTest):
    def check(self, path):
        (self.folder / "scripts").symlink_to(SCRIPTS)
        (self.folder / "testdata").symlink_to(TESTDATA)
        manual = path.read_text(encoding="utf-8")
        examples = re.findall(r"(?m)^\$ (.*)\n((?:[^$`].*\n)*)", manual)
        self.assertEqual(len(examples), manual.count("\n$ "))
        for command, shown in examples:
            typed = f'PATH="$0:$PATH"; exec 2>&1; {command}'
            fails = bool(re.search(r"\b(WA|TLE|RE)\b", shown))
            done = self.command("sh", "-c", typed, Path(whowins()).parent, status=int(fails))
            self.assertRegex(steady(done.stdout), rf"\A{pattern(shown)}\Z")

    def test_the_readme(self):
        needs("g++")
        self.check(SCRIPTS.parent / "README.md")
        self.assertIn("fn who(", (self.folder / "main.rs").read_text())

    def test_the_recipes(self):
        needs("g++", "perl")
        for name, path in EXAMPLES.items():
            self.write(name, path.read_bytes())
        self.check(SCRIPTS / "README.md")
