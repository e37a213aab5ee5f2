"""Run a program on one input, and say how it did."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.games.cases import input_for
from kit.running import answers, causes, process
from kit.running.text import count_lines


@dataclass(frozen=True)
class Layout:
    """How a whole program is given its cases."""

    has_count: bool = False  # of words; a file of permutations always has one
    one_a_run: bool = False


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
    layout: Layout = Layout()
    untried: Collection[str] = ()  # the options that a hint may advise

    def run(self, given: Path, keep: int = 64 * process.MIB) -> process.Result:
        limits = self.time_limit, self.memory_limit
        return process.run(self.command, given, *limits, keep, self.setting)

    def run_on(self, game: str, rows: Sequence[str]) -> process.Result:
        """The rows are cases as `whowins --cases` has them."""
        if self.setting.has_driver:
            text = "".join(f"{row}\n" for row in rows)
        else:
            count = f"{len(rows)}\n" if self.layout.has_count else ""
            text = count + input_for(game, rows)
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
        has_crashed = result.status != 0 and not result.was_stopped
        if has_crashed and causes.went_too_deep(result):
            return Outcome("RE", result, causes.last_words(result), stopped_at)
        is_out_of_heap = has_crashed and b"OutOfMemoryError: Java heap" in result.stderr
        if self.memory_limit and (result.mib > self.memory_limit or is_out_of_heap):
            return Outcome("MLE", result, [], stopped_at)
        if result.seconds > self.time_limit:
            slowest = result.slowest_case if self.setting.times_each_case else None
            return Outcome("TLE", result, causes.lost_time(result), slowest)
        if has_crashed:
            return Outcome("RE", result, causes.last_words(result), stopped_at)
        if result.was_stopped:
            expected = b"".join(expected.splitlines(keepends=True)[:stopped_at])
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
        if result.stderr and count_lines(result.stdout) < count_lines(expected):
            details += causes.messages(result)
        return Outcome("WA", result, details, index)
