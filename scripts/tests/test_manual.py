"""The commands in the manual work as they are typed."""

import re
from pathlib import Path

from support import SCRIPTS, TESTDATA, ScriptTest, whowins


class Manual(ScriptTest):
    def test_the_manuals_commands_work_as_typed(self):
        def pattern(shown):
            """`...` stands for any lines. Times vary, and so do the tests and cases they pick."""
            lines = [
                "(?:.*\n)*" if it == "...\n" else re.escape(it) for it in shown.splitlines(True)
            ]
            text = re.sub(r"\d+\\\.\d+", r"\\d+\\.\\d+", "".join(lines))
            text = re.sub(r"testdata/\S*,\\ case\\ \d+:\\ \w+", r"\\S+, case \\d+: \\w+", text)
            return re.sub(r"\\\(testdata/.*\\\)", r"\\(.*\\)", text)

        (self.folder / "scripts").symlink_to(SCRIPTS)
        (self.folder / "testdata").symlink_to(TESTDATA)
        manual = (SCRIPTS.parent / "README.md").read_text(encoding="utf-8")
        examples = re.findall(r"(?m)^\$ (.*)\n((?:[^$`].*\n)*)", manual)
        self.assertEqual(len(examples), manual.count("\n$ "))
        for command, shown in examples:
            typed = f'PATH="$0:$PATH"; exec 2>&1; {command}'
            done = self.command("sh", "-c", typed, Path(whowins()).parent, status="TLE" in shown)
            printed = re.sub(r" *note: the machine was busy.*\n", "", done.stdout)
            self.assertRegex(printed, rf"\A{pattern(shown)}\Z")
        self.assertIn("fn who(", (self.folder / "main.rs").read_text())
