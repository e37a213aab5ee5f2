"""How every script starts and ends, also on a machine that lacks something."""

import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from support import SCRIPTS, ScriptTest, heed_signals, whowins


class StartAndEnd(ScriptTest):
    def test_every_script_answers_help(self):
        for name in "bench", "bundle", "gen", "judge", "stress":
            # The file is started as a user starts it, so its first line must name the interpreter.
            self.assertIn(f"usage: {name}", self.command(SCRIPTS / name, "--help").stdout)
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

    def test_cargo_runs_once_and_a_real_build_is_announced(self):
        executable = f"""echo '{{"executable": "{whowins()}"}}'"""
        for said, announced in ("Compiling", "judge: building whowins\n"), ("Finished", ""):
            runs = self.write("runs", "")
            cargo = self.write(
                "cargo", f"#!/bin/sh\necho >>'{runs}'; echo {said} >&2; {executable}"
            )
            cargo.chmod(0o755)
            judge = *self.without_cargo(cargo), SCRIPTS / "judge", "--game=stones"
            self.assertEqual(self.command(*judge).stderr, announced)
            self.assertEqual(runs.read_text(), "\n")

    def test_ctrl_c_ends_quietly(self):
        words = [SCRIPTS / "gen", "words", "--count=1000000000"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(words, preexec_fn=heed_signals, **pipes) as gen:
            gen.stdout.readline()
            gen.send_signal(signal.SIGINT)
            self.assertEqual((gen.communicate()[1], gen.returncode), (b"", 130))
