"""Why a run failed, in a few lines of a report."""

from __future__ import annotations

import math
import re
import signal
from itertools import groupby

from kit.running.answers import show
from kit.running.process import MIB, Result
from kit.running.text import each_line

# The first line of a sanitizer's report or of Rust's panic, whose end says little.
REPORT = re.compile(r"ERROR: \w+Sanitizer|: runtime error: |^thread .* panicked at")
JAVA_TRACE = re.compile(r"Exception in thread \"")
NOT_THE_SOLUTIONS_FRAME = re.compile(r"\s+(at (java\.|jdk\.|sun\.|WhowinsDriver)|\.\.\. \d+ more)")
# As C++ (see overflow.cpp), Java, Python and Rust say it.
TOO_DEEP = re.compile(rb"stack-overflow|StackOverflowError|RecursionError|has overflowed its stack")


def stopped(result: Result) -> str:
    return f"stopped at {round(result.stopped_at or 0, 3):g} s, unfinished"


def timeout(result: Result, limit: float) -> list[str]:
    took = f"it took {result.seconds:.3f} s, and the limit is {limit:g} s"
    if result.stopped_at is not None:
        took = stopped(result)
    # The CPU time is that of the whole run, where the limit may be for one case.
    if math.isclose(result.seconds, result.run_seconds):
        took += f", with {result.cpu_seconds:.1f} s of CPU"
    return [took, *lost_time(result)]


def lost_time(result: Result) -> list[str]:
    """Where the time of a run went, if much of it was not spent computing."""
    wall = result.run_seconds
    queued = result.queued_seconds
    if result.cpu_seconds > 0.8 * wall:
        return []
    if queued is None:
        return ["note: it computed for only part of that: it waited, or the machine was busy"]
    if queued > 0.2 * wall:
        return [f"note: the machine was busy, and left it {queued:.1f} s without a CPU; try again"]
    return ["note: it computed for only part of that, and slept or waited for the rest"]


def went_too_deep(result: Result) -> bool:
    return TOO_DEEP.search(result.stderr) is not None


def last_words(result: Result) -> list[str]:
    """How it ended, and what it said."""
    status = result.status
    how = f"exit status {status}" if status > 0 else str(signal.strsignal(-status))
    return [how, *_excerpt(result), *_depth(result)]


def messages(result: Result) -> list[str]:
    """For a run that ended well, but with answers missing."""
    lines = _excerpt(result)
    return ["on standard error:", *lines, *_depth(result)] if lines else []


def _depth(result: Result) -> list[str]:
    notes = []
    if went_too_deep(result):
        notes.append("note: the recursion went too deep, or its frames are too large for the stack")
    if result.short_stack and (notes or result.status < 0):
        had = f"this system gave it a stack of only {result.short_stack:.3g} MiB"
        notes.append(f"note: {had}, so it may not crash on a judge")
    return notes


def _excerpt(result: Result) -> list[str]:
    """The lines of standard error that name the fault and its place."""
    lines = list(filter(None, each_line(result.stderr[-MIB:])))
    for at, line in enumerate(lines):
        if REPORT.search(line):
            return [show(it) for it in lines[at : at + 3]]
        if JAVA_TRACE.search(line):
            own = (it for it in lines[at:] if not NOT_THE_SOLUTIONS_FRAME.match(it))
            return [show(it.expandtabs(2)) for it, _ in groupby(own)][:5]
    if len(lines) > 6:
        lines = [lines[0], "...", *lines[-4:]]
    return [show(it) for it in lines]
