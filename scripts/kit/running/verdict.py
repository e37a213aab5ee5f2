"""Runs a program on one input, and gives the verdict."""

from __future__ import annotations

import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kit.games.cases import input_for
from kit.running import answers, causes, process
from kit.running.text import count_lines

MEANINGS = {"WA": "a wrong answer", "TLE": "too slow", "MLE": "too much memory", "RE": "a crash"}
NOT_LOADED = "the file did not load, so no case was run"
CASE_NAMES = {"words": "word", "permutation": "permutation", "stones": "game"}


@dataclass(frozen=True)
class InputFormat:
    """How the scripts write the input of a main."""

    layout: str = "plain"
    one_a_run: bool = False

    def extra_lines(self) -> list[str]:
        """Names the lines that the input has besides its cases, for a report."""
        names = {"count": "a count line", "sizes": "size lines"}
        return [f"with {name}" for part, name in names.items() if part in self.layout]


@dataclass(frozen=True)
class Outcome:
    verdict: str
    result: process.Result
    cause: str = ""  # of a failure, in one line; empty for a plain timeout
    details: list[str] = field(default_factory=list)  # the cause in full
    hints: list[str] = field(default_factory=list)
    case: int | None = None  # the index of the case that failed, if that is known
    has_extra_line: bool = False

    def lines(self) -> list[str]:
        return [*self.details, *(f"note: {hint}" for hint in self.hints)]


@dataclass(frozen=True)
class Program:
    command: list[str]
    time_limit: float
    memory_limit: float | None = None
    setting: process.Setting = process.AS_GIVEN
    format: InputFormat = InputFormat()
    untried: Collection[str] = ()  # options that the user has not given, which a hint may advise
    file: str = ""  # the source file, whose line a report looks for in a sanitizer's call stack

    def run(self, given: Path, keep: int = 64 * process.MIB) -> process.Result:
        limits = self.time_limit, self.memory_limit
        return process.run(self.command, given, *limits, keep, self.setting)

    def run_on(self, game: str, rows: Sequence[str]) -> process.Result:
        """Runs the program on cases that are spelled as `whowins --cases` prints them."""
        if self.setting.has_driver:
            text = "".join(f"{row}\n" for row in rows)
        else:
            text = input_for(game, rows, self.format.layout)
        with tempfile.NamedTemporaryFile() as file:
            file.write(text.encode())
            file.flush()
            return self.run(Path(file.name))

    def judge(self, given: Path, expected: bytes) -> Outcome:
        return self.outcome(self.run(given, 4 * len(expected) + 64 * process.MIB), expected)

    def judge_rows(self, game: str, rows: Sequence[str], expected: bytes) -> Outcome:
        return self.outcome(self.run_on(game, rows), expected)

    def limits(self, game: str | None) -> str:
        """Describes the limits, as in `3 s a word` or `2 s a run and 256 MiB`."""
        unit = CASE_NAMES[game] if game and self.setting.times_each_case else "run"
        memory = f" and {self.memory_limit:g} MiB" if self.memory_limit else ""
        return f"{self.time_limit:g} s a {unit}{memory}"

    def ending(self, result: process.Result) -> Outcome:
        """Returns RE, MLE or TLE, or else AC, whatever the program answered."""
        # A driver answers case by case, so its answers show where it stopped.
        has_begun = self.setting.has_driver and result.has_loaded
        answered = result.stdout.count(b"\n") if has_begun else None
        has_crashed = (result.status != 0 and not result.was_cut_short) or not result.has_loaded
        if has_crashed and causes.went_too_deep(result):
            return _crash(result, answered, self.file)
        is_out_of_heap = has_crashed and b"OutOfMemoryError: Java heap" in result.stderr
        if self.memory_limit and (result.mib > self.memory_limit or is_out_of_heap):
            cause = f"it needed more than the limit of {self.memory_limit:g} MiB"
            return Outcome("MLE", result, cause, [cause], case=answered)
        if result.seconds > self.time_limit:
            return _timeout(result, self.time_limit, answered)
        return _crash(result, answered, self.file) if has_crashed else Outcome("AC", result)

    def outcome(self, result: process.Result, expected: bytes) -> Outcome:
        ending = self.ending(result)
        if ending.verdict != "AC":
            return ending
        if result.was_cut_short:
            expected = b"".join(expected.splitlines(keepends=True)[: result.stdout.count(b"\n")])
        if result.flooded:
            cause = "it printed over 64 MiB"
            return Outcome("WA", result, cause, [cause])
        index = answers.wrong_line(expected, result.stdout)
        if index is None:
            return ending
        if answers.is_extra(expected, result.stdout, index):
            return _extra_line(result, index)
        return _wrong_answer(result, expected, index, self.untried)


def _crash(result: process.Result, case: int | None, file: str) -> Outcome:
    how = causes.crash(result)
    said = causes.excerpt(result, file)
    cause = f"{how}: {said.fault}" if said.fault else how
    return Outcome("RE", result, cause, [how, *said.lines], causes.stack_hints(result), case)


def _timeout(result: process.Result, limit: float, answered: int | None) -> Outcome:
    took = causes.timeout(result, limit)
    hints = causes.lost_time(result)
    if answered is None:
        return Outcome("TLE", result, "", [took], hints)
    if result.case_seconds > result.seconds / 2:
        return Outcome("TLE", result, "", [took], hints, result.slowest_case)
    slowest = f"none had taken over {result.case_seconds:.3f} s"
    cause = f"the cases add up: it had answered {answered}, and {slowest}"
    return Outcome("TLE", result, cause, [took, cause], hints)


def _extra_line(result: process.Result, index: int) -> Outcome:
    line = answers.show(next(filter(None, answers.each_printed(result.stdout, index))))
    where = f"an extra line of output, at line {index + 1}"
    details = [where, "expected: (nothing)", f"got:      {line}"]
    return Outcome("WA", result, f"{where}: {line}", details, has_extra_line=True)


def _wrong_answer(
    result: process.Result, expected: bytes, index: int, untried: Collection[str]
) -> Outcome:
    right, answer = map(answers.show, answers.lines_at(expected, result.stdout, index))
    cause = f"expected {right}, got {answer}"
    details = [f"expected: {right}", f"got:      {answer}"]
    hints = answers.hints(expected, result.stdout, index, untried)
    said = causes.excerpt(result)
    if said.lines and count_lines(result.stdout) < count_lines(expected):
        cause += f"; on standard error: {said.fault}"
        details += ["on standard error:", *said.lines]
        hints += causes.stack_hints(result)
    return Outcome("WA", result, cause, details, hints, index)
