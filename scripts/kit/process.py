"""Run a program under limits, measure it, and leave none of its processes behind.

Each run has a keeper: a fork of the script, in a session of its own, that starts the program and
adopts its orphans. Whatever is below the keeper is the program's and nothing else is, so it kills
no bystander. It also ends the run when the script dies, however that happens.

Linux starts a process's peak memory at that of whoever forked it, which for Python is 10 MiB or
more. So a small shell forks the program and exits, and the keeper adopts that too. Elsewhere the
program is a plain child, its process group is what is killed, and its memory is checked only when
it has ended.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import pickle
import select
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.project import fail

if sys.platform == "win32" or not hasattr(os, "fork"):
    fail("this script needs Unix, such as Linux, macOS or WSL")

import resource

LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
MIB = 1 << 20
TICK = 0.02
# The stack, where there is no memory limit to give it.
STACK_MIB = 1024


@dataclass
class Result:
    status: int = 0  # negative for a signal
    seconds: float = 0
    cpu_seconds: float = 0
    mib: float = 0
    flooded: bool = False  # it wrote more answers than are kept
    stdout: bytes = b""  # or what it wrote to OUTPUT_PATH, if anything
    stderr: bytes = b""


def run(
    command: Sequence[str],
    stdin: Path,
    time_limit: float,
    memory_limit: float | None = None,
    keep: int = 64 * MIB,
) -> Result:
    """Run to the end or just past a limit. An output is dropped whenever it passes `keep` bytes."""
    stdin.open("rb").close()  # An unreadable input is no fault of the program's.
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("answers", "stdout", "stderr")]
        ours, theirs = socket.socketpair()
        keeper = os.fork()
        if keeper == 0:
            try:
                ours.close()
                job = _Keeper(theirs, outputs, time_limit, memory_limit, keep)
                theirs.sendall(pickle.dumps(job.run(command, stdin)))
            finally:
                os._exit(0)
        try:
            theirs.close()
            with ours.makefile("rb") as stream:
                report = stream.read()
        finally:
            ours.close()
            os.waitpid(keeper, 0)
        if not report:
            fail(f"cannot keep watch over {command[0]}")
        result: Result = pickle.loads(report)
        answers, stdout, result.stderr = (p.read_bytes() if p.is_file() else b"" for p in outputs)
        result.stdout = answers if answers.strip() else stdout
        return result


@dataclass
class _Keeper:
    script: socket.socket  # readable once the script has gone
    outputs: list[Path]
    time_limit: float
    memory_limit: float | None
    keep: int

    def run(self, command: Sequence[str], stdin: Path) -> Result:
        os.setsid()
        if LINUX:
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        _allow_stack(self.memory_limit or STACK_MIB)
        self.result, self.last_mib = Result(), 0.0
        self.pid, self.shell = _start_at_gate(command, stdin, *self.outputs)
        try:
            signal.signal(signal.SIGALRM, lambda *_: self.tick())
            signal.setitimer(signal.ITIMER_REAL, TICK)
            assert self.shell.stdin
            self.start = time.perf_counter()
            self.shell.stdin.close()
            _, status, usage = os.wait4(self.pid, 0)
            self.result.seconds = time.perf_counter() - self.start
        finally:
            signal.signal(signal.SIGALRM, signal.SIG_IGN)
            self.result.cpu_seconds = _kill_all(self.shell.pid)
        self.drop_floods()
        self.result.status = os.waitstatus_to_exitcode(status)
        self.result.cpu_seconds += usage.ru_utime + usage.ru_stime
        self.result.mib = max(self.result.mib, usage.ru_maxrss / (1024 if LINUX else MIB))
        return self.result

    def tick(self) -> None:
        self.drop_floods()
        if self.memory_limit:
            # Processes are read one by one, so a fork or an exit can spoil a single sum.
            mib = _mib_in_use(self.memory_limit)
            self.result.mib, self.last_mib = max(self.result.mib, min(mib, self.last_mib)), mib
        too_large = self.memory_limit and self.result.mib > self.memory_limit
        too_slow = time.perf_counter() - self.start > self.time_limit
        if too_large or too_slow or select.select([self.script], [], [], 0)[0]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        signal.setitimer(signal.ITIMER_REAL, TICK)

    def drop_floods(self) -> None:
        for output in self.outputs:
            with contextlib.suppress(OSError):
                if output.stat().st_size > self.keep:
                    os.truncate(output, 0)
                    self.result.flooded |= output.name != "stderr"


def _allow_stack(mib: float) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = int(min(mib * MIB, sys.maxsize if hard == resource.RLIM_INFINITY else hard))
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))


def _start_at_gate(
    command: Sequence[str], stdin: Path, answers: Path, stdout: Path, stderr: Path
) -> tuple[int, subprocess.Popen[bytes]]:
    """The process that becomes the program once the shell's input is closed, and that shell."""
    paths = (shlex.quote(str(path)) for path in (stdin, stdout, stderr))
    program = 'read _ <&3; exec "$@" <{} >>{} 2>>{} 3<&-'.format(*paths)
    script = f"({program}) & echo $!" if LINUX else f"echo $$; {program}"
    shell = subprocess.Popen(
        ["sh", "-c", f"exec 3<&0; {script}", "sh", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "OUTPUT_PATH": str(answers)},
        start_new_session=True,
    )
    assert shell.stdout
    with shell.stdout:
        pid = int(shell.stdout.readline())
    if LINUX:
        shell.wait()
    return pid, shell


def _descendants() -> list[int]:
    children: dict[int, list[int]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc") if LINUX else []):
        with contextlib.suppress(OSError, IndexError):
            parent = Path("/proc", pid, "stat").read_bytes().rpartition(b")")[2].split()[1]
            children.setdefault(int(parent), []).append(int(pid))
    found = [os.getpid()]
    for below in found:
        found += children.pop(below, [])
    return found[1:]


def _mib_in_use(limit: float) -> float:
    """The memory of all descendants, with shared pages counted once. That is slow to find, so it is
    0 while the limit is out of reach."""

    def total(file: str, field: bytes) -> float:
        kib = 0
        for pid in pids:
            with contextlib.suppress(OSError, IndexError):
                kib += int(Path(f"/proc/{pid}/{file}").read_bytes().split(field)[1].split()[0])
        return kib / 1024

    pids = _descendants()
    return total("smaps_rollup", b"\nPss:") if total("status", b"\nVmRSS:") > limit else 0


def _kill_all(group: int) -> float:
    """Returns the CPU time of those whose parents had not waited for them."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    seconds = 0.0
    with contextlib.suppress(ChildProcessError):
        while True:
            ended, _, usage = os.wait4(-1, os.WNOHANG)
            if ended:
                seconds += usage.ru_utime + usage.ru_stime
            for pid in [] if ended else _descendants():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
    return seconds
