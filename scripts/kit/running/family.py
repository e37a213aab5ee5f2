"""The processes below this one: what they use, and how to end them. Only Linux lists them."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from pathlib import Path


def descendants() -> list[int]:
    if sys.platform != "linux":
        return []
    children: dict[int, list[int]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError, IndexError):
            parent = Path("/proc", pid, "stat").read_bytes().rpartition(b")")[2].split()[1]
            children.setdefault(int(parent), []).append(int(pid))
    found = [os.getpid()]
    for below in found:
        found += children.pop(below, [])
    return found[1:]


def mib_in_use(limit: float) -> float:
    """Returns the descendants' memory, with shared pages counted once. That is slow to measure, so
    the result is 0 if the sum of their resident sizes is within the limit."""
    pids = descendants()
    if _total_mib(pids, "status", b"\nVmRSS:") <= limit:
        return 0
    return _total_mib(pids, "smaps_rollup", b"\nPss:")


def _total_mib(pids: list[int], file: str, field: bytes) -> float:
    kib = 0
    for pid in pids:
        with contextlib.suppress(OSError, IndexError):
            kib += int(Path(f"/proc/{pid}/{file}").read_bytes().split(field)[1].split()[0])
    return kib / 1024


def seconds_queued() -> float | None:
    """Returns the longest time that a descendant's thread has waited for a CPU, if it is known."""
    waits = []
    for pid in descendants():
        with contextlib.suppress(OSError, IndexError):
            for figures in Path(f"/proc/{pid}/task").glob("*/schedstat"):
                waits.append(int(figures.read_bytes().split()[1]) / 1e9)
    return max(waits, default=None)


def kill_all(group: int) -> float:
    """Kills the group and all descendants. Returns the CPU seconds of the processes reaped here."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(group, signal.SIGKILL)
    seconds = 0.0
    with contextlib.suppress(ChildProcessError):
        while True:
            ended, _, usage = os.wait4(-1, os.WNOHANG)
            if ended:
                seconds += usage.ru_utime + usage.ru_stime
                continue
            for pid in descendants():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
    return seconds
