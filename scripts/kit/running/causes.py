"""Explains why a run failed, in a few lines of a report."""

from __future__ import annotations

import math
import os
import re
import signal
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from kit.running.answers import show
from kit.running.process import MIB, Result
from kit.running.text import each_line, without_colour

# These reports name the fault at their start. Most others name it at their end.
SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|: runtime error: ")
SANITIZER_FRAME = re.compile(r"\s+#\d+ ")
RUST_PANIC = re.compile(r"^thread .* panicked at")
JAVA_TRACE = re.compile(r"Exception in thread \"")
RUST_BACKTRACE = re.compile(r"stack backtrace:|note: run with `RUST_BACKTRACE")
NOT_THE_SOLUTIONS_FRAME = re.compile(r"\s+(at (java\.|jdk\.|sun\.|WhowinsDriver)|\.\.\. \d+ more)")
# How C++ (see overflow.cpp), Java, Python and Rust report a recursion that went too deep.
TOO_DEEP = re.compile(rb"stack-overflow|StackOverflowError|RecursionError|has overflowed its stack")


class Excerpt(NamedTuple):
    """The part of standard error that names a fault."""

    lines: list[str]
    fault: str  # the same in one line, or empty if the program printed nothing


def stopped(result: Result) -> str:
    return f"stopped at {round(result.stopped_at or 0, 3):g} s, unfinished"


def timeout(result: Result, limit: float) -> str:
    took = f"it took {result.seconds:.3f} s, and the limit is {limit:g} s"
    if result.stopped_at is not None:
        took = stopped(result)
    # The CPU time is that of the whole run, where the limit may be for one case.
    if math.isclose(result.seconds, result.run_seconds):
        took += f", with {result.cpu_seconds:.1f} s of CPU time"
    return took


def lost_time(result: Result) -> list[str]:
    """Returns a hint on where the time of a run went, if much of it was not spent computing."""
    wall = result.run_seconds
    queued = result.queued_seconds
    if result.cpu_seconds > 0.8 * wall:
        return []
    partly = "the program computed for only part of its time"
    if queued is None:
        return [f"{partly}: it waited, or the machine was busy"]
    if queued > 0.2 * wall:
        return [f"the machine was busy, and the program waited {queued:.1f} s for a CPU; try again"]
    return [f"{partly}, and slept or waited for the rest"]


def went_too_deep(result: Result) -> bool:
    return TOO_DEEP.search(result.stderr) is not None


def crash(result: Result) -> str:
    """Names the exit status or the signal that ended a run."""
    status = result.status
    return f"exit status {status}" if status >= 0 else str(signal.strsignal(-status))


def stack_hints(result: Result) -> list[str]:
    hints = []
    if went_too_deep(result):
        hints.append("the recursion went too deep, or the local variables do not fit the stack")
    if result.short_stack and (hints or result.status == -signal.SIGSEGV):
        hints.append(f"this system limited the program's stack to {result.short_stack:.3g} MiB")
    return hints


def excerpt(result: Result, file: str = "") -> Excerpt:
    lines = list(filter(None, each_line(without_colour(result.stderr[-MIB:]))))
    lines = list(takewhile(lambda line: not RUST_BACKTRACE.match(line), lines))
    for at, line in enumerate(lines):
        if SANITIZER_REPORT.search(line):
            return _sanitizer_report(lines[at:], file)
        if RUST_PANIC.search(line):
            panic = [show(it) for it in lines[at : at + 3]]
            return Excerpt(panic, " ".join(panic[:2]))
        if JAVA_TRACE.search(line):
            own = (it for it in lines[at:] if not NOT_THE_SOLUTIONS_FRAME.match(it))
            return Excerpt([show(it.expandtabs(2)) for it, _ in groupby(own)][:5], show(line))
    if len(lines) > 6:
        lines = [lines[0], "...", *lines[-4:]]
    return Excerpt([show(it) for it in lines], show(lines[-1].strip()) if lines else "")


def _sanitizer_report(lines: list[str], file: str) -> Excerpt:
    """Returns the start of the report. If the fault is inside the library, it adds the first place
    in the call stack that is in the user's file."""
    shown = [show(it) for it in lines[:3]]
    place = _first_place_in(file, lines) if file else None
    if place and not any(place in line for line in lines[:3]):
        shown.append(f"in your file: {show(place)}")
    return Excerpt(shown, shown[0])


def _first_place_in(file: str, report: list[str]) -> str | None:
    """Returns the file's first frame in the report's first call stack, as NAME:LINE."""
    from_the_stack = dropwhile(lambda line: not SANITIZER_FRAME.match(line), report)
    stack = "\n".join(takewhile(SANITIZER_FRAME.match, from_the_stack))
    name = re.escape(os.path.basename(file))
    found = re.search(rf"[ /]({name}:\d+)", stack)
    return found[1] if found else None
