"""Promises that need more than Rust to check."""

import platform
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from support import SCRIPTS, TESTDATA, ScriptTest, heed_signals, whowins


class Project(ScriptTest):
    def test_every_script_answers_help(self):
        for name in "bench", "bundle", "gen", "judge", "stress":
            self.assertIn(f"usage: {name}", self.script(name, "--help").stdout)
        for name in "judge", "stress":
            text = self.script(name, "--help").stdout
            self.assertIn(f"Examples:\n  {name} --source ", text)
            self.assertLessEqual(len(text.splitlines()), 50)

    def elsewhere(self, change, name, *args, status=0):
        """Run a script in a Python that has been changed to look like another."""
        start = f"sys.argv = sys.argv[1:]; sys.path.insert(0, {str(SCRIPTS)!r})"
        run = "runpy.run_path(sys.argv[0], run_name='__main__')"
        code = f"import os, runpy, signal, sys, random, subprocess; {change}; {start}; {run}"
        return self.command(sys.executable, "-c", code, SCRIPTS / name, *args, status=status)

    def test_without_what_only_unix_has(self):
        lacks = "del os.fork, signal.SIGPIPE, signal.SIGHUP, signal.SIGQUIT"
        lacks += "; sys.modules['resource'] = None; sys.stdout.reconfigure(encoding='cp1252')"
        for name in "gen", "bundle":
            usual = self.script(name, "words").stdout
            self.assertEqual(self.elsewhere(lacks, name, "words").stdout, usual)
        for name in "judge", "stress", "bench":
            self.assertRegex(self.elsewhere(lacks, name, status=2).stderr, r"^.*needs Unix.*\n$")

    def test_an_old_python_is_told_so(self):
        for name in "bench", "bundle", "gen", "judge", "stress":
            done = self.elsewhere("sys.version_info = (3, 8, 0)", name, status=2)
            self.assertEqual(done.stderr, "these scripts need Python 3.9 or later\n")

    def test_a_full_disk_or_a_closed_pipe_ends_in_one_line_or_none(self):
        stress = "stress", "--seconds=0.1", "--", whowins()
        for name, *args in ("gen", "words"), ("bundle", "stones"), ("judge",), stress:
            full = self.command(
                "sh", "-c", '"$@" >/dev/full', "sh", SCRIPTS / name, *args, status=2
            )
            self.assertRegex(full.stderr, rf"^{name}: .*No space left on device\n$")
            self.assertEqual(self.to_a_closed_pipe(SCRIPTS / name, *args), (141, ""))

    def without_cargo(self, *programs):
        """The start of a command that has only a shell, Python and these on its PATH."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        (folder / "python3").symlink_to(sys.executable)
        for program in shutil.which("sh"), *programs:
            (folder / Path(program).name).symlink_to(program)
        return "env", f"PATH={folder}"

    def test_without_cargo_the_whowins_on_the_path_serves(self):
        start = self.without_cargo(whowins())
        self.assertRegex(self.command(*start, SCRIPTS / "judge").stdout, r"(\d+) of \1 AC")
        self.command(*start, SCRIPTS / "stress", "--seconds=0.01", "--", "whowins")
        self.command(*start, SCRIPTS / "gen", "stones", "--out=set")

    def test_with_neither_a_command_is_still_judged_and_the_rest_says_what_to_install(self):
        self.write("words/a.in", "bad\naaa\n")
        self.write("words/a.out", "1\n0\n")
        broken = self.write("cargo", "#!/bin/sh\nexit 1")
        broken.chmod(0o755)
        for programs in [], [broken]:
            judge = *self.without_cargo(*programs), SCRIPTS / "judge", "words"
            self.assertIn("without whowins", self.command(*judge, "--", whowins()).stderr)
            report = self.command(*judge, "--", "sh", "-c", "echo 1; echo 1", status=1).stdout
            self.assertIn("line 2 of the answers", report)
        for name, *args in [
            ["judge"],
            ["judge", "--each", "--", whowins()],
            ["stress", "--", whowins()],
            ["gen", "words", "--out=set"],
        ]:
            said = self.command(*self.without_cargo(), SCRIPTS / name, *args, status=2).stderr
            self.assertRegex(said, "install Rust .* or put a whowins binary on the PATH\n$")

    def test_the_first_build_is_announced(self):
        cargo = f"""#!/bin/sh
            [ $1 = metadata ] && echo '{{"target_directory": "{self.folder}"}}' && exit
            echo compiling >&2; echo '{{"executable": "{whowins()}"}}'"""
        self.write("cargo", cargo).chmod(0o755)
        judge = *self.without_cargo(self.folder / "cargo"), SCRIPTS / "judge", "--game=stones"
        self.assertEqual(self.command(*judge).stderr, "judge: building whowins\ncompiling\n")
        self.write("release/whowins", "")
        self.assertEqual(self.command(*judge).stderr, "compiling\n")

    def test_the_steps_get_their_verdicts(self):
        steps = sorted((SCRIPTS / "steps").iterdir())
        steps.append(self.write("4.cpp", self.script("bundle", "words", "--lang=cpp").stdout))
        self.assertEqual(len(steps), 4)
        slow = SCRIPTS.parent / "testdata/words/slow.in"
        report = self.script("judge", slow, "--source", steps[0], status=1).stdout
        self.assertRegex(report, "^TLE")
        self.script("stress", "--size=2-8", "--seconds=0.5", "--source", steps[0])
        for step in steps[1:]:
            self.script("judge", "--source", step)

    def test_ctrl_c_ends_quietly(self):
        words = [SCRIPTS / "gen", "words", "--count=1000000000"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(words, preexec_fn=heed_signals, **pipes) as gen:
            gen.stdout.readline()
            gen.send_signal(signal.SIGINT)
            self.assertEqual((gen.communicate()[1], gen.returncode), (b"", 130))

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
        self.assertEqual(len(examples), 8)
        for command, shown in examples:
            typed = f'PATH="$0:$PATH"; exec 2>&1; {command}'
            done = self.command("sh", "-c", typed, Path(whowins()).parent, status="TLE" in shown)
            self.assertRegex(done.stdout, rf"\A{pattern(shown)}\Z")
        self.assertIn("fn who(", (self.folder / "main.rs").read_text())

    @unittest.skipUnless(platform.machine() == "x86_64", "only x86-64 has levels")
    def test_the_kernels_are_compiled_with_their_levels_instructions(self):
        listing = self.command("objdump", "--disassemble", "--demangle", whowins()).stdout
        functions = re.findall(r"(?m)^[0-9a-f]+ <(.*)>:\n((?:.+\n)+)", listing)
        for level, register, fewest in ("avx512", "%zmm", 300), ("avx2", "%ymm", 20):
            bodies = [
                body for name, body in functions if name.startswith(f"whowins::simd::{level}")
            ]
            self.assertGreaterEqual(min(body.count(register) for body in bodies), fewest)
            self.assertGreaterEqual(max(body.count(register) for body in bodies), 1000)
            self.assertNotRegex("".join(bodies), "gather|scatter")
        # Any of these that is left out of line runs without those instructions.
        inlined = r"arch::x86::avx|sliced::(?!Sliced::pass)|stones::table|single::table::fill"
        inlined += r"|lines::Scan|input::plain|join_four|lane_by_lane"
        self.assertEqual([name for name, _ in functions if re.search(inlined, name)], [])

    def test_debians_word_list_gives_a_line_for_each_line(self):
        path = Path("/usr/share/dict/american-english")
        words = path.read_text(encoding="utf-8").splitlines()
        answers = self.command(whowins(), path, status=1).stdout.splitlines()
        self.assertEqual(len(answers), len(words))
        for word, answer in zip(words, answers):
            self.assertIn(answer, ("0", "1") if re.fullmatch("[A-Za-z]+", word) else ("?",), word)
