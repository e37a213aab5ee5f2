"""How a program is run and measured: signals, child processes, memory and the stack."""

import os
import re
import signal
import subprocess
import sys
import time
import unittest
from itertools import product
from pathlib import Path
from unittest import mock

from support import SCRIPTS, CasesTest, heed_signals, needs, whowins

from kit.running import process
from kit.running.causes import lost_time

HOG = (
    sys.executable,
    "-c",
    "import sys, time; x = b'x' * (200 << 20); time.sleep(int(sys.argv[1]))",
)


class Process(CasesTest):
    def test_a_crash_on_a_stack_that_could_not_be_raised_says_so(self):
        crash = "cases", "--game=words", "--", "sh", "-c", "kill -SEGV $$"
        limited = "sh", "-c", 'ulimit -s 8192; exec "$@"', "sh", SCRIPTS / "judge"
        self.assertIn("stack to 8 MiB", self.command(*limited, *crash, status=1).stdout)
        aborts = *crash[:-1], "kill -ABRT $$"
        self.assertNotIn("stack", self.command(*limited, *aborts, status=1).stdout)
        like_macos = "sh", "-c", 'ulimit -s 65520; exec "$@"', "sh", SCRIPTS / "judge"
        self.assertNotIn("stack", self.command(*like_macos, *crash, status=1).stdout)
        self.assertNotIn("stack", self.script("judge", *crash, status=1).stdout)

    def test_a_timeout_says_where_the_time_went(self):
        def note(cpu, queued):
            result = process.Result(run_seconds=3, cpu_seconds=cpu, queued_seconds=queued)
            return "".join(lost_time(result))

        self.assertEqual(note(2.9, 0.1), "")
        self.assertIn("the machine was busy, and the program waited 1.9 s", note(1, 1.9))
        self.assertIn("slept or waited", note(1, 0.1))
        self.assertIn("it waited, or the machine was busy", note(1, None))

    @unittest.skipUnless(Path("/proc/self/schedstat").exists(), "the system does not tell")
    def test_a_program_that_shares_its_cpu_is_seen_to_wait_for_it(self):
        needs("taskset")
        one_cpu = "taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))
        loop = *one_cpu, "sh", "-c", "while :; do :; done"
        with subprocess.Popen(loop) as rival:
            try:
                report = self.judge("TLE", "--time-limit=1", "--", "nice", *loop)
            finally:
                rival.kill()
        self.assertIn("the machine was busy, and the program waited", report)

    def test_only_macos_counts_memory_in_bytes(self):
        for platform, mib in ("darwin", 1), ("linux", 1024), ("freebsd14", 1024):
            with mock.patch.object(sys, "platform", platform):
                self.assertEqual(process.peak_mib(1 << 20), mib)

    def test_opening_dev_stdout_loses_nothing(self):
        self.judge("AC", "--", "sh", "-c", "echo 1; echo 0 >/dev/stdout")
        report = self.judge("RE", "--", "sh", "-c", "echo one >&2; echo two >/dev/stderr; false")
        self.assertIn("one\n    two", report)

    def test_the_program_heeds_every_signal(self):
        for name, trap in product(("INT", "QUIT", "HUP", "PIPE"), ("", "trap '' INT QUIT HUP;")):
            dies = "sh", "-c", f"ulimit -c 0; echo 1; echo 0; kill -{name} $$"
            words = "sh", "-c", f'{trap} exec "$@"', "sh", SCRIPTS / "judge", "cases", "--", *dies
            self.assertRegex(self.command(*words, status=1).stdout, "\nRE", (name, trap))

    def test_time_limit_kills_the_children_too(self):
        spawn = "sleep 900 & echo $! >pids; setsid sleep 900 & echo $! >>pids; wait"
        self.judge("TLE", "--time-limit", "1", "--", "sh", "-c", spawn)
        pids = (self.folder / "pids").read_text().split()
        self.assertEqual([Path("/proc", pid).exists() for pid in pids], [False, False])

    def test_endless_output(self):
        self.judge("TLE", "--time-limit=0.3", "--", "yes")

    def test_cpu_time_is_not_wall_time(self):
        busy = "import time\nwhile time.process_time() < 0.3: pass\ntime.sleep(0.5)"
        result = process.run([sys.executable, "-c", busy], Path(os.devnull), 60)
        self.assertTrue(0.3 <= result.cpu_seconds <= result.seconds - 0.4, result)

    def start_judge(self, *before, then):
        """Returns once the program is running, with its process id."""
        (self.folder / "pid").unlink(missing_ok=True)
        words = [*before, SCRIPTS / "judge", "--time-limit=900", "--game=words", "cases", "--"]
        words += ["sh", "-c", f"echo $$ >new; mv new pid; {then}", whowins()]
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        judge = subprocess.Popen(words, cwd=self.folder, preexec_fn=heed_signals, **quiet)
        while not (self.folder / "pid").exists() and judge.poll() is None:
            time.sleep(0.01)
        return judge, Path("/proc", (self.folder / "pid").read_text().strip())

    def test_stopping_the_judge_kills_the_program(self):
        for stop in signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP:
            judge, program = self.start_judge(then="exec sleep 900")
            judge.send_signal(stop)
            self.assertEqual((judge.wait(), program.exists()), (128 + stop, False))
        judge, program = self.start_judge("env", f"TMPDIR={self.folder}", then="exec sleep 900")
        judge.kill()
        judge.wait()
        deadline = time.monotonic() + 60
        while program.exists():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def test_under_nohup_it_goes_on(self):
        judge, _ = self.start_judge("nohup", then='until [ -e go ]; do sleep 0.01; done; "$0"')
        judge.send_signal(signal.SIGHUP)
        self.write("go", "")
        self.assertEqual(judge.wait(), 0)

    def test_bystanders_are_left_alone(self):
        # The pipes stay open until the bystanders end, so `command` waits for them.
        bystander = "(until grep -qs slowest log; do sleep 0.05; done; touch x) &"
        line = f'{bystander} exec "$0" cases -- "$1" > >(tee log)'
        self.command("bash", "-c", line, SCRIPTS / "judge", whowins())
        self.assertIn("1 of 1 AC", (self.folder / "log").read_text())
        self.assertTrue((self.folder / "x").exists())

    def test_shared_memory_counts_once(self):
        code = "import os, time; x = b'x' * (60 << 20); os.fork() or time.sleep(900)"
        code += "; time.sleep(0.3); print(1); print(0)"
        self.judge("AC", "--memory-limit=100", "--time-limit=60", "--", sys.executable, "-c", code)

    def test_the_stack_may_use_the_memory_limit(self):
        deep = (
            "fn f(n: u32) { let a = [0u8; 1024]; if n > 0 { f(n - 1) } std::hint::black_box(&a); }"
        )
        self.write("deep.rs", deep + 'fn main() { f(47 << 10); println!("1\\n0") }')
        self.command("rustc", "-O", "deep.rs")
        self.judge("AC", "--memory-limit=256", "--", "./deep")
        self.judge("AC", "--", "./deep")
        self.judge("AC", "--memory-limit=1e6", "--", "./deep")
        self.assertIn("too deep", self.judge("RE", "--memory-limit=30", "--", "./deep"))

    def test_a_large_stack_leaves_room_for_threads(self):
        code = "import threading; threading.Thread(target=print, args=['1\\n0']).start()"
        program = "--", sys.executable, "-c", code
        for limit in 65536, 1e9:
            self.judge("AC", f"--memory-limit={limit}", *program)
        for flags in [], ["--memory-limit=500"]:
            limited = "sh", "-c", 'ulimit -v 524288; exec "$@"', "sh", SCRIPTS / "judge"
            self.command(*limited, "cases", *flags, *program)

    def test_a_large_test_takes_little_of_the_judges_memory(self):
        self.write("cases/a.in", "aaaaaaaaaaaaaaa\n" * 1_999_999 + "bad\n")
        self.write("cases/a.out", "0\r\n" * 2_000_000)
        words = (
            "sh",
            "-c",
            'ulimit -v 150000; "$0" cases --time-limit=60 -- "$1"',
            SCRIPTS / "judge",
        )
        self.assertIn("case 2000000 (bad)", self.command(*words, whowins(), status=1).stdout)

    def test_memory_limit(self):
        limits = "--memory-limit=100", "--time-limit=60", "--"
        self.judge("MLE", *limits, *HOG, "0")
        self.judge("MLE", *limits, "sh", "-c", '"$@" & sleep 900', "sh", *HOG, "900")

    def test_the_memory_is_the_programs_own(self):
        self.judge("AC", "--memory-limit=6")
        report = self.judge("WA", "--time-limit=60", "--", *HOG, "0")
        self.assertTrue(200 < float(re.search(r"([\d.]+) MiB", report)[1]) < 250, report)

    def test_systems_that_cannot_adopt_orphans(self):
        with mock.patch.object(process, "LINUX", False):
            result = process.run(["cat"], self.folder / "cases/a.out", 60)
            self.assertEqual((result.status, result.stdout), (0, b"1\n0\n"))
            self.assertEqual(process.run(["sleep", "900"], Path("/dev/null"), 0.1).status, -9)
