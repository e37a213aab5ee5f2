"""Run a program under limits, measure it, and leave none of its processes behind.

Linux starts a process's peak memory at that of whoever forked it, which for Python is 10 MiB or
more. So there a small shell forks the program and exits, and this process adopts the orphan. It
also adopts any child that leaves the program's process group, and can therefore kill it.
Elsewhere the program is a plain child, and its memory is checked only when it has ended.
"""

from __future__ import annotations

import contextlib
import ctypes
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

LINUX = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
MIB = 1 << 20


@dataclass
class Result:
    status: int  # negative for a signal
    seconds: float
    mib: float
    stdout: bytes
    stderr: bytes


def run(
    command: Sequence[str],
    stdin: Path,
    time_limit: float,
    memory_limit: float | None = None,
    keep: int = 64 * MIB,
) -> Result:
    """Run to the end or just past a limit. Only `keep` bytes of each output stream are kept."""
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        for output in outputs:
            output.touch()
        pid, shell = _start_at_gate(command, stdin, *outputs)
        ended = threading.Event()
        peak = 0.0

        def watch() -> None:
            nonlocal peak
            while not ended.wait(0.02):
                for output in outputs:
                    if output.stat().st_size > keep:
                        os.truncate(output, keep)
                if memory_limit:
                    peak = max(peak, sum(_descendants().values()))
                too_large = memory_limit and peak > memory_limit
                if too_large or time.perf_counter() - start > time_limit:
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)

        watcher = threading.Thread(target=watch)
        start = time.perf_counter()
        try:
            watcher.start()
            assert shell.stdin
            start = time.perf_counter()  # again, to leave the thread's start-up out
            shell.stdin.close()
            _, status, usage = os.wait4(pid, 0)
            seconds = time.perf_counter() - start
        finally:
            ended.set()
            _kill_all(shell.pid)
            watcher.join()
            shell.wait()
        peak = max(peak, usage.ru_maxrss / (1024 if LINUX else MIB))
        stdout, stderr = (_head(output, keep) for output in outputs)
        return Result(os.waitstatus_to_exitcode(status), seconds, peak, stdout, stderr)


def _start_at_gate(command: Sequence[str], *streams: Path) -> tuple[int, subprocess.Popen[bytes]]:
    """The process that becomes the program once the shell's input is closed, and that shell."""
    redirections = "<{} >{} 2>{} 3<&-".format(*(shlex.quote(str(path)) for path in streams))
    program = f'read _ <&3; exec "$@" {redirections}'
    script = f"({program}) & echo $!" if LINUX else f"echo $$; {program}"
    if LINUX:
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    shell = subprocess.Popen(
        ["sh", "-c", f"exec 3<&0; {script}", "sh", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    assert shell.stdout
    with shell.stdout:
        pid = int(shell.stdout.readline())
    if LINUX:
        shell.wait()
    return pid, shell


def _descendants() -> dict[int, float]:
    """The resident MiB of each process below this one, parents first."""
    children: dict[int, dict[int, float]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc") if LINUX else []):
        with contextlib.suppress(OSError):
            fields = Path("/proc", pid, "stat").read_bytes().rpartition(b")")[2].split()
            resident = int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / MIB
            children.setdefault(int(fields[1]), {})[int(pid)] = resident
    found: dict[int, float] = {}
    parents = [os.getpid()]
    while parents:
        below = children.pop(parents.pop(), {})
        found.update(below)
        parents.extend(below)
    return found


def _kill_all(group: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    while stragglers := _descendants():
        for pid in stragglers:
            with contextlib.suppress(ProcessLookupError, ChildProcessError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)


def _head(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)
