"""Run a program on one input, and say how it did."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.games.cases import input_for
from kit.running import answers, causes, process
from kit.running.text import count_lines

MEANINGS = {"WA": "a wrong answer", "TLE": "too slow", "MLE": "too much memory", "RE": "a crash"}
CASE_NAMES = {"words": "word", "permutation": "permutation", "stones": "game"}


@dataclass(frozen=True)
class Feed:
    """How a whole program is given its cases."""

    layout: str = "plain"
    one_a_run: bool = False

    def how_many(self, game: str) -> str:
        case = CASE_NAMES[game]
        return f"one {case} a run" if self.one_a_run else f"many {case}s a run"

    def in_words(self, game: str) -> str:
        text = self.how_many(game)
        if "count" in self.layout or game == "permutation":
            text = f"a count, then {text}"
        return f"{text}, each after its size" if "sizes" in self.layout else text


@dataclass
class Outcome:
    verdict: str
    result: process.Result
    details: list[str]
    case: int | None = None  # the one at fault, where that is known
    answer: str | None = None  # the wrong one that it got
    has_extra_line: bool = False


@dataclass
class Program:
    command: list[str]
    time_limit: float
    memory_limit: float | None = None
    setting: process.Setting = process.AS_GIVEN
    feed: Feed = Feed()
    untried: Collection[str] = ()  # the options that a hint may advise

    def run(self, given: Path, keep: int = 64 * process.MIB) -> process.Result:
        limits = self.time_limit, self.memory_limit
        return process.run(self.command, given, *limits, keep, self.setting)

    def run_on(self, game: str, rows: Sequence[str]) -> process.Result:
        """The rows are cases as `whowins --cases` has them."""
        if self.setting.has_driver:
            text = "".join(f"{row}\n" for row in rows)
        else:
            text = input_for(game, rows, self.feed.layout)
        with tempfile.NamedTemporaryFile() as file:
            file.write(text.encode())
            file.flush()
            return self.run(Path(file.name))

    def judge(self, given: Path, expected: bytes) -> Outcome:
        return self.outcome(self.run(given, 4 * len(expected) + 64 * process.MIB), expected)

    def judge_rows(self, game: str, rows: Sequence[str], expected: bytes) -> Outcome:
        return self.outcome(self.run_on(game, rows), expected)

    def failure(self, result: process.Result) -> Outcome | None:
        """A crash, or a limit that was passed."""
        # A driver answers case by case, so it is known where it stopped.
        answered = result.stdout.count(b"\n") if self.setting.has_driver else None
        has_crashed = result.status != 0 and not result.was_excused
        if has_crashed and causes.went_too_deep(result):
            return Outcome("RE", result, causes.last_words(result), answered)
        is_out_of_heap = has_crashed and b"OutOfMemoryError: Java heap" in result.stderr
        if self.memory_limit and (result.mib > self.memory_limit or is_out_of_heap):
            details = [] if result.stopped_at is None else [causes.stopped(result)]
            return Outcome("MLE", result, details, answered)
        if result.seconds > self.time_limit:
            details = causes.timeout(result, self.time_limit)
            if answered is None:
                return Outcome("TLE", result, details)
            if result.case_seconds > result.seconds / 2:
                return Outcome("TLE", result, details, result.slowest_case)
            slowest = f"none had taken over {result.case_seconds:.3f} s"
            details.append(f"the cases add up: it had answered {answered}, and {slowest}")
            return Outcome("TLE", result, details)
        return Outcome("RE", result, causes.last_words(result), answered) if has_crashed else None

    def ending(self, result: process.Result) -> Outcome:
        """AC if it ended well, whatever it answered."""
        return self.failure(result) or Outcome("AC", result, [])

    def outcome(self, result: process.Result, expected: bytes) -> Outcome:
        failure = self.failure(result)
        if failure:
            return failure
        if result.was_excused:
            expected = b"".join(expected.splitlines(keepends=True)[: result.stdout.count(b"\n")])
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
        answer = next(answers.each_printed(result.stdout, index), None)
        return Outcome("WA", result, details, index, answer)
