"""Run a program under limits, measure it, and leave none of its processes behind.

Each run has a keeper: a fork of the script, in a session of its own, that starts the program and
adopts its orphans. Whatever is below the keeper is the program's and nothing else is, so it kills
no bystander. It also ends the run when the script dies, however that happens.

Linux starts a process's peak memory at that of whoever forked it, which for Python is 10 MiB or
more. So a small shell forks the program and is killed, and the keeper adopts that too. Elsewhere
the program is a plain child, its process group is what is killed, and its memory is checked only
when it has ended.

The program writes to pipes, since opening /dev/stdout would empty a file.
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

import fcntl
import resource

LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
F_SETPIPE_SZ = 1031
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
        answers = Path(folder, "answers")
        ours, theirs = socket.socketpair()
        keeper = os.fork()
        if keeper == 0:
            try:
                ours.close()
                job = _Keeper(theirs, answers, time_limit, memory_limit, keep)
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
        written = answers.read_bytes() if answers.is_file() else b""
        result.stdout = written if written.strip() else result.stdout
        return result


@dataclass
class _Keeper:
    script: socket.socket  # readable once the script has gone
    answers: Path
    time_limit: float
    memory_limit: float | None
    keep: int

    def run(self, command: Sequence[str], stdin: Path) -> Result:
        os.setsid()
        if LINUX:
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        _allow_stack(self.memory_limit)
        woken = _heed_signals()
        self.result, self.last_mib = Result(), 0.0
        (self.stdout, stdout), (stderr_end, stderr) = _pipe(), _pipe()
        self.outputs = {self.stdout: bytearray(), stderr_end: bytearray()}
        self.pid, gate, self.shell = _start_at_gate(command, stdin, self.answers, stdout, stderr)
        try:
            self.start = time.perf_counter()
            gate.close()
            status, usage = self.wait(woken)
            self.result.seconds = time.perf_counter() - self.start
        finally:
            self.result.cpu_seconds = _kill_all(self.shell.pid)
        while self.drain(0):
            pass
        self.drop_floods()
        self.result.stdout, self.result.stderr = map(bytes, self.outputs.values())
        self.result.status = os.waitstatus_to_exitcode(status)
        self.result.cpu_seconds += usage.ru_utime + usage.ru_stime
        self.result.mib = max(self.result.mib, usage.ru_maxrss / (1024 if LINUX else MIB))
        return self.result

    def wait(self, woken: int) -> tuple[int, resource.struct_rusage]:
        next_tick = self.start + TICK
        while not (ended := os.wait4(self.pid, os.WNOHANG))[0]:
            self.drain(TICK, woken)
            if time.perf_counter() > next_tick:
                self.tick()
                next_tick = time.perf_counter() + TICK
        return ended[1:]

    def drain(self, seconds: float, *others: int) -> bool:
        """Wait for output or for the others. The writing ends stay open here, so no pipe ends."""
        ready = select.select([*self.outputs, *others], [], [], seconds)[0]
        for pipe in ready:
            self.outputs.get(pipe, bytearray()).extend(os.read(pipe, MIB))
        return bool(ready)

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

    def drop_floods(self) -> None:
        for pipe, output in self.outputs.items():
            if len(output) > self.keep:
                output.clear()
                self.result.flooded |= pipe == self.stdout
        with contextlib.suppress(OSError):
            if self.answers.stat().st_size > self.keep:
                os.truncate(self.answers, 0)
                self.result.flooded = True


def _pipe() -> tuple[int, int]:
    """As large as it may be, so that the program seldom waits for the keeper."""
    reader, writer = os.pipe()
    if LINUX:
        with contextlib.suppress(OSError):
            fcntl.fcntl(writer, F_SETPIPE_SZ, MIB)
    return reader, writer


def _heed_signals() -> int:
    """Returns a pipe that gets a byte when a child ends.

    A signal that is ignored here would stay so in the program. One that is handled does not.
    """
    for number in signal.valid_signals():
        if number == signal.SIGCHLD or signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    return reader


def _allow_stack(memory_limit: float | None) -> None:
    """Let the main thread's stack take all the memory. CPython cannot raise the limit on macOS.

    glibc gives every other thread a stack as large as a finite limit, and the thread fails to start
    if there is no room for it. An infinite limit leaves threads their default, so it takes the
    place of a large one wherever another limit will end a runaway recursion.
    """
    endless = resource.RLIM_INFINITY
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    space = resource.getrlimit(resource.RLIMIT_AS)[0]
    room = os.sysconf("SC_PHYS_PAGES") * resource.getpagesize() // 4
    room = room if space == endless else min(room, space // 16)
    wanted = (memory_limit or STACK_MIB) * MIB
    if wanted > room and hard == endless and (memory_limit or space != endless):
        limit = endless
    else:
        limit = max(soft, int(min(wanted, room, wanted if hard == endless else hard)))
    if soft != endless:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, (limit, hard))


def _start_at_gate(
    command: Sequence[str], stdin: Path, answers: Path, stdout: int, stderr: int
) -> tuple[int, socket.socket, subprocess.Popen[bytes]]:
    """The process that becomes the program once the gate is closed, that gate, and the shell."""
    gate, theirs = socket.socketpair()
    words = ["sh", "-c", f'echo $$ >&0; read _; exec "$@" <{shlex.quote(str(stdin))}', "sh"]
    # In the foreground, since a shell makes its background jobs ignore SIGINT and SIGQUIT.
    parent = ["sh", "-c", '"$@"; :', "sh"] if LINUX else []
    with theirs:
        shell = subprocess.Popen(
            [*parent, *words, *command],
            stdin=theirs.fileno(),
            stdout=stdout,
            stderr=stderr,
            env={**os.environ, "OUTPUT_PATH": str(answers)},
            start_new_session=True,
        )
    with gate.makefile("rb") as stream:
        pid = int(stream.readline())
    if LINUX:
        shell.kill()
        shell.wait()
    return pid, gate, shell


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
