"""Run a program on one input, and say how it did."""

from __future__ import annotations

import re
import signal
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.games.cases import input_for
from kit.running import answers, process
from kit.running.text import each_line

SANITIZER = re.compile(r"ERROR: \w+Sanitizer")


@dataclass
class Outcome:
    verdict: str
    result: process.Result
    details: list[str]
    case: int | None = None  # the one at fault, where that is known
    has_extra_line: bool = False


@dataclass
class Program:
    command: list[str]
    time_limit: float
    memory_limit: float | None = None
    setting: process.Setting = process.AS_GIVEN
    untried: Collection[str] = ()  # the options that a hint may advise

    def run(self, given: Path, keep: int = 64 * process.MIB) -> process.Result:
        limits = self.time_limit, self.memory_limit
        return process.run(self.command, given, *limits, keep, self.setting)

    def run_on(self, game: str, rows: Sequence[str]) -> process.Result:
        """The rows are cases as `whowins --cases` has them."""
        if self.setting.has_driver:
            text = "".join(f"{row}\n" for row in rows)
        else:
            text = input_for(game, rows)
        with tempfile.NamedTemporaryFile() as file:
            file.write(text.encode())
            file.flush()
            return self.run(Path(file.name))

    def judge(self, given: Path, expected: bytes) -> Outcome:
        return self.outcome(self.run(given, 4 * len(expected) + 64 * process.MIB), expected)

    def judge_rows(self, game: str, rows: Sequence[str], expected: bytes) -> Outcome:
        return self.outcome(self.run_on(game, rows), expected)

    def outcome(self, result: process.Result, expected: bytes) -> Outcome:
        # A driver answers case by case, so it is known where it stopped.
        stopped_at = result.stdout.count(b"\n") if self.setting.has_driver else None
        if self.memory_limit and result.mib > self.memory_limit:
            return Outcome("MLE", result, [], stopped_at)
        if result.seconds > self.time_limit:
            slowest = result.slowest_case if self.setting.times_each_case else None
            return Outcome("TLE", result, lost_time(result), slowest)
        if result.status != 0:
            return Outcome("RE", result, last_words(result), stopped_at)
        if result.flooded:
            return Outcome("WA", result, ["over 64 MiB of output"])
        index = answers.wrong_line(expected, result.stdout)
        if index is None:
            return Outcome("AC", result, [])
        if answers.is_extra(expected, result.stdout, index):
            details = [f"an extra line of output, at line {index + 1}"]
            details += answers.extra_line(result.stdout, index)
            return Outcome("WA", result, details, has_extra_line=True)
        details = answers.expected_and_got(expected, result.stdout, index, self.untried)
        return Outcome("WA", result, details, index)


def lost_time(result: process.Result) -> list[str]:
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


def last_words(result: process.Result) -> list[str]:
    """How it ended, and its last messages. Some languages name the fault in the first."""
    status = result.status
    how = f"exit status {status}" if status > 0 else str(signal.strsignal(-status))
    lines = list(filter(None, each_line(result.stderr[-process.MIB :])))
    # A sanitizer names the fault and its place in the middle of a long report.
    report = next((at for at, line in enumerate(lines) if SANITIZER.search(line)), None)
    if report is not None:
        lines = lines[report : report + 3]
    elif len(lines) > 6:
        lines = [lines[0], "...", *lines[-4:]]
    return [how, *map(answers.show, lines)]
