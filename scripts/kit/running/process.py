"""Runs a program under limits, measures it, and leaves none of its processes behind.

Each run has a *keeper*, which is a fork of the script in a session of its own. The keeper starts
the program, and becomes the parent of any process that the program leaves behind. So it can kill
all of the program's processes, and no others. It also ends the run if the script dies.

On Linux, a process's peak memory starts at that of the process that forked it, which for Python is
10 MiB or more. So a small shell forks the program. The keeper then kills that shell, and becomes
the program's parent. On other systems the program is the keeper's own child, its process group is
killed, and its memory is checked only when it has ended.

The program's output goes to pipes, because a program that opened /dev/stdout would empty a file. A
driver writes its answers to a third pipe, which DRIVER_ANSWERS names. So the solution may print
what it likes, and the keeper sees how long each case takes. Before its first case, a driver creates
the file that DRIVER_LOADED names.
"""

from __future__ import annotations

import contextlib
import ctypes
import math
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
from kit.running import family

if sys.platform == "win32" or not hasattr(os, "fork"):
    fail("this script needs Unix, such as Linux, macOS or WSL")

import fcntl
import resource

LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
F_SETPIPE_SZ = 1031
MIB = 1 << 20
TICK = 0.02
# The size of the stack if there is no memory limit. It is small enough for an endless recursion to
# overflow it before the time is up.
STACK_MIB = 64


@dataclass(frozen=True)
class Setting:
    """How a command is to be run."""

    in_scratch: bool = False  # in an empty folder that is then removed, and not in the user's
    has_driver: bool = False
    times_each_case: bool = False  # the time limit starts again at each of the driver's answers
    stop_after: float = math.inf  # after these seconds, a driver is stopped at its next answer
    core: int | None = None  # the only CPU core on which the program may run


AS_GIVEN = Setting()


@dataclass
class Result:
    status: int = 0  # negative for a signal
    seconds: float = 0  # what the time limit is for: the whole run, or its slowest case
    run_seconds: float = 0
    cpu_seconds: float = 0
    queued_seconds: float | None = None  # spent waiting for a CPU; known only after a timeout
    slowest_case: int = 0  # the index of a driver's slowest case
    case_seconds: float = 0  # the time of that case
    has_loaded: bool = True  # false if a driver ended or was stopped before its first case
    was_cut_short: bool = False  # it was ended between two cases, as Setting.stop_after asks
    stopped_at: float | None = None  # the seconds at which a limit ended it, unfinished
    short_stack: float | None = None  # the stack's MiB, if the system allowed less than we asked
    mib: float = 0
    flooded: bool = False  # it wrote more answers than are kept
    stdout: bytes = b""  # a driver's answers, or else the OUTPUT_PATH file, or else stdout
    stderr: bytes = b""


def run(
    command: Sequence[str],
    stdin: Path,
    time_limit: float,
    memory_limit: float | None = None,
    keep: int = 64 * MIB,
    setting: Setting = AS_GIVEN,
) -> Result:
    """Runs a command to its end or to a limit. An output is dropped when it passes `keep` bytes."""
    stdin.open("rb").close()  # An unreadable input is no fault of the program's.
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = socket.socketpair()
        job = _Keeper(theirs, Path(folder).absolute(), time_limit, memory_limit, keep, setting)
        keeper = os.fork()
        if keeper == 0:
            try:
                ours.close()
                measured = job.run(command, stdin.absolute())
                theirs.sendall(pickle.dumps(measured))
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
            fail(f"the process that runs and times {command[0]} failed")
        result: Result = pickle.loads(report)
        result.has_loaded = not setting.has_driver or job.loaded_path.exists()
        if not setting.has_driver and job.output_path.is_file():
            written = job.output_path.read_bytes()
            if written.strip():
                result.stdout = written
        return result


@dataclass
class _Keeper:
    script: socket.socket  # readable once the script has gone
    folder: Path
    time_limit: float
    memory_limit: float | None
    keep: int
    setting: Setting

    @property
    def output_path(self) -> Path:
        return self.folder / "answers"

    @property
    def loaded_path(self) -> Path:
        return self.folder / "loaded"

    def run(self, command: Sequence[str], stdin: Path) -> Result:
        os.setsid()
        if LINUX:
            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        self.result = Result(short_stack=_allow_stack(self.memory_limit))
        woken = _heed_signals()
        self.last_mib = 0.0
        self.lap_bytes = 0
        stdout, stderr = self.open_outputs()
        self.pid, gate, self.shell = _start_at_gate(command, stdin, stdout, stderr)
        try:
            if self.setting.core is not None:
                os.sched_setaffinity(self.pid, {self.setting.core})
            self.start = time.perf_counter()
            self.lap_start = self.start
            gate.close()
            status, usage = self.wait(woken)
            self.end_lap()
            self.result.run_seconds = self.lap_start - self.start
            self.result.seconds = self.limited_seconds(self.lap_start)
        finally:
            self.result.cpu_seconds = family.kill_all(self.shell.pid)
        while self.drain(0):
            pass
        self.drop_floods()
        self.result.stdout = bytes(self.outputs[self.answers])
        self.result.stderr = bytes(self.outputs[self.messages])
        self.result.status = os.waitstatus_to_exitcode(status)
        self.result.cpu_seconds += usage.ru_utime + usage.ru_stime
        self.result.mib = max(self.result.mib, peak_mib(usage.ru_maxrss))
        return self.result

    def open_outputs(self) -> tuple[int, int]:
        """Sets up what the program inherits, and returns its standard output and error."""
        os.environ["OUTPUT_PATH"] = str(self.output_path)
        if self.setting.in_scratch:
            (self.folder / "scratch").mkdir()
            os.chdir(self.folder / "scratch")
        printed, stdout = _pipe()
        self.messages, stderr = _pipe()
        self.answers = printed
        if self.setting.has_driver:
            path = self.folder / "driver"
            os.mkfifo(path)
            os.environ["DRIVER_ANSWERS"] = str(path)
            os.environ["DRIVER_LOADED"] = str(self.loaded_path)
            self.answers = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
            os.open(path, os.O_WRONLY)
        self.outputs = {pipe: bytearray() for pipe in (printed, self.messages, self.answers)}
        return stdout, stderr

    def wait(self, woken: int) -> tuple[int, resource.struct_rusage]:
        next_tick = time.perf_counter() + TICK
        while True:
            ended, status, usage = os.wait4(self.pid, os.WNOHANG)
            if ended:
                return status, usage
            ready = self.drain(TICK, woken)
            if self.setting.has_driver and self.answers in ready:
                self.end_lap()
                if self.lap_start - self.start > self.setting.stop_after:
                    self.result.was_cut_short = True
                    self.kill()
            if time.perf_counter() > next_tick:
                self.tick()
                next_tick = time.perf_counter() + TICK

    def end_lap(self) -> None:
        """Counts the time since the start or the last answer, and starts the clock again."""
        now = time.perf_counter()
        if now - self.lap_start > self.result.case_seconds:
            self.result.case_seconds = now - self.lap_start
            self.result.slowest_case = self.outputs[self.answers].count(b"\n", 0, self.lap_bytes)
        self.lap_start = now
        self.lap_bytes = len(self.outputs[self.answers])

    def limited_seconds(self, now: float) -> float:
        """Returns the time that counts against the limit: the slowest case's, or the run's."""
        if self.setting.times_each_case:
            return max(self.result.case_seconds, now - self.lap_start)
        return now - self.start

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGKILL)

    def drain(self, seconds: float, *others: int) -> list[int]:
        """Waits for output or for the other files. The writing ends stay open, so no pipe ends."""
        ready = select.select([*self.outputs, *others], [], [], seconds)[0]
        for pipe in ready:
            data = os.read(pipe, MIB)
            if pipe in self.outputs:
                self.outputs[pipe] += data
        return ready

    def tick(self) -> None:
        self.drop_floods()
        if self.memory_limit:
            # A fork or an exit can make one reading too high, so the lower of two readings counts.
            mib = family.mib_in_use(self.memory_limit)
            self.result.mib = max(self.result.mib, min(mib, self.last_mib))
            self.last_mib = mib
        too_large = self.memory_limit and self.result.mib > self.memory_limit
        seconds = self.limited_seconds(time.perf_counter())
        too_slow = seconds > self.time_limit
        if too_large or too_slow:
            self.result.stopped_at = min(seconds, self.time_limit)
        if too_slow and self.result.queued_seconds is None:
            self.result.queued_seconds = family.seconds_queued()
        if too_large or too_slow or select.select([self.script], [], [], 0)[0]:
            self.kill()

    def drop_floods(self) -> None:
        for pipe, output in self.outputs.items():
            if len(output) > self.keep:
                output.clear()
                self.result.flooded |= pipe == self.answers
        with contextlib.suppress(OSError):
            if self.output_path.stat().st_size > self.keep:
                os.truncate(self.output_path, 0)
                self.result.flooded = True


def peak_mib(ru_maxrss: int) -> float:
    """Converts a peak of memory to MiB. macOS counts bytes, and every other system KiB."""
    return ru_maxrss / (MIB if sys.platform == "darwin" else 1024)


def _pipe() -> tuple[int, int]:
    """Makes a pipe as large as is allowed, so that the program seldom waits for the keeper."""
    reader, writer = os.pipe()
    if LINUX:
        with contextlib.suppress(OSError):
            fcntl.fcntl(writer, F_SETPIPE_SZ, MIB)
    return reader, writer


def _heed_signals() -> int:
    """Returns a pipe that gets a byte when a child ends.

    The program would inherit any signal that is ignored here. So each of those gets a handler that
    does nothing, because handlers are not inherited.
    """
    for number in signal.valid_signals():
        if number == signal.SIGCHLD or signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    return reader


def _allow_stack(memory_limit: float | None) -> float | None:
    """Sets the stack's limit to the memory limit, or else to STACK_MIB. Returns the stack's MiB if
    the system allows less than that, as macOS does.

    glibc gives each new thread a stack as large as this limit, and the thread fails to start if
    that does not fit. With no limit, threads get a small default stack. So a limit that is too
    large is removed, provided that some limit on memory will still stop an endless recursion.
    """
    endless = resource.RLIM_INFINITY
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    space = resource.getrlimit(resource.RLIMIT_AS)[0]
    room = os.sysconf("SC_PHYS_PAGES") * resource.getpagesize() // 4
    if space != endless:
        room = min(room, space // 16)
    wanted = (memory_limit or STACK_MIB) * MIB
    if wanted > room and hard == endless and (memory_limit or space != endless):
        limit = endless
    else:
        limit = int(min(wanted, room, wanted if hard == endless else hard))
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_STACK, (limit, hard))
    got = resource.getrlimit(resource.RLIMIT_STACK)[0]
    # macOS allows 16 KiB less than 64 MiB, which is not worth a word.
    return got / MIB if got != endless and got < 0.99 * wanted else None


def _start_at_gate(
    command: Sequence[str], stdin: Path, stdout: int, stderr: int
) -> tuple[int, socket.socket, subprocess.Popen[bytes]]:
    """Starts a process that waits until a socket, the gate, is closed, and then becomes the
    program. Returns the id of that process, the gate, and the shell that forked it."""
    gate, theirs = socket.socketpair()
    words = ["sh", "-c", f'echo $$ >&0; read _; exec "$@" <{shlex.quote(str(stdin))}', "sh"]
    # The program runs in the foreground, since a shell's background jobs ignore SIGINT and SIGQUIT.
    parent = ["sh", "-c", '"$@"; :', "sh"] if LINUX else []
    with theirs:
        shell = subprocess.Popen(
            [*parent, *words, *command],
            stdin=theirs.fileno(),
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
    with gate.makefile("rb") as stream:
        pid = int(stream.readline())
    if LINUX:
        shell.kill()
        shell.wait()
    return pid, gate, shell
