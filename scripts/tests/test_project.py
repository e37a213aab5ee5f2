"""Promises that need more than Rust to check."""

import platform
import re
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from support import SCRIPTS, ScriptTest, heed_signals, whowins


class Project(ScriptTest):
    def test_every_script_answers_help(self):
        for name in "bench", "bundle", "gen", "judge", "stress":
            self.assertIn(f"usage: {name}", self.script(name, "--help").stdout)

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

    def test_ctrl_c_ends_quietly(self):
        words = [SCRIPTS / "gen", "words", "--count=1000000000"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(words, preexec_fn=heed_signals, **pipes) as gen:
            gen.stdout.readline()
            gen.send_signal(signal.SIGINT)
            self.assertEqual((gen.communicate()[1], gen.returncode), (b"", 130))

    def test_the_manuals_commands_work_as_typed(self):
        def without_measures(text):
            return re.sub(r" *\d+\.\d+", "#", text)

        for name in "scripts", "testdata":
            (self.folder / name).symlink_to(SCRIPTS.parent / name)
        manual = (SCRIPTS.parent / "README.md").read_text(encoding="utf-8")
        examples = re.findall(r"(?m)^\$ (.*)\n((?:[^$`].*\n)*)", manual)
        self.assertEqual(len(examples), 6)
        for command, shown in examples:
            typed = f'PATH="$0:$PATH"; {command}'
            status = int(shown.startswith("TLE"))
            done = self.command("sh", "-c", typed, Path(whowins()).parent, status=status)
            self.assertEqual(without_measures(done.stdout), without_measures(shown))

    @unittest.skipUnless(platform.machine() == "x86_64", "only x86-64 has levels")
    def test_the_kernels_are_compiled_with_their_levels_instructions(self):
        listing = self.command("objdump", "--disassemble", "--demangle", whowins()).stdout
        functions = re.findall(r"(?m)^[0-9a-f]+ <(.*)>:\n((?:.+\n)+)", listing)
        for level, register, fewest in ("avx512", "%zmm", 1000), ("avx2", "%ymm", 20):
            bodies = [
                body for name, body in functions if name.startswith(f"whowins::simd::{level}")
            ]
            self.assertGreaterEqual(min(body.count(register) for body in bodies), fewest)
            self.assertNotRegex("".join(bodies), "gather|scatter")
        # Any of these that is left out of line runs without those instructions.
        inlined = (
            r"arch::x86::avx|sliced::(?!Sliced::pass)|plain::Scan|stones::table|single::table::fill"
        )
        self.assertEqual([name for name, _ in functions if re.search(inlined, name)], [])

    def test_debians_word_list_gives_a_line_for_each_line(self):
        path = Path("/usr/share/dict/american-english")
        words = path.read_text(encoding="utf-8").splitlines()
        answers = self.command(whowins(), path, status=1).stdout.splitlines()
        self.assertEqual(len(answers), len(words))
        for word, answer in zip(words, answers):
            self.assertIn(answer, ("0", "1") if re.fullmatch("[A-Za-z]+", word) else ("?",), word)
