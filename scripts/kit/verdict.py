"""Run a program on one input, and say how it did."""

from __future__ import annotations

import os
import shutil
import signal
import tempfile
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from kit import answers, inputs, process
from kit.project import fail

SOURCES = (".py", ".rs", ".c", ".cc", ".cpp", ".java", ".js", ".go", ".rb")


@dataclass
class Outcome:
    verdict: str
    result: process.Result
    details: list[str]  # of any fault but a wrong line
    wrong_line: int | None = None

    def explain(self, expected: bytes) -> list[str]:
        if self.wrong_line is None:
            return self.details
        return answers.expected_and_got(expected, self.result.stdout, self.wrong_line)


@dataclass
class Program:
    command: list[str]
    time_limit: float
    memory_limit: float | None = None

    def judge(self, given: Path, expected: bytes) -> Outcome:
        keep = 4 * len(expected) + 64 * process.MIB
        result = process.run(self.command, given, self.time_limit, self.memory_limit, keep)
        if self.memory_limit and result.mib > self.memory_limit:
            return Outcome("MLE", result, [])
        if result.seconds > self.time_limit:
            return Outcome("TLE", result, [])
        if result.status != 0:
            return Outcome("RE", result, last_words(result))
        if result.flooded:
            return Outcome("WA", result, [f"over {keep // process.MIB} MiB of output"])
        index = answers.wrong_line(expected, result.stdout)
        return Outcome("AC" if index is None else "WA", result, [], index)

    def judge_text(self, given: str, expected: bytes) -> Outcome:
        with tempfile.NamedTemporaryFile() as file:
            file.write(given.encode())
            file.flush()
            return self.judge(Path(file.name), expected)


def last_words(result: process.Result) -> list[str]:
    """How it ended, and its last messages. Some languages name the fault in the first."""
    status = result.status
    how = f"exit status {status}" if status > 0 else str(signal.strsignal(-status))
    messages = map(answers.show, filter(None, inputs.each_line(result.stderr[-process.MIB :])))
    first, last = next(messages, None), list(deque(messages, 6))
    return [how, *filter(None, [first]), *(["...", *last[2:]] if len(last) == 6 else last)]


def check_runnable(name: str) -> None:
    """End the script, with the reason, if a program could not even start."""
    found = shutil.which(name)
    path = Path(found or name)
    start = b""
    if path.is_file() and os.access(path, os.R_OK):
        with path.open("rb") as file:
            start = file.readline(256)
    interpreter = os.fsdecode((start[2:].split() or [b""])[0]) if start[:2] == b"#!" else None
    if not path.exists():
        why = "no such program"
    elif path.is_dir():
        why = "it is a folder"
    elif path.suffix in SOURCES and interpreter is None and b"\0" not in start:
        why = f"it is source code; use --source {name}, or its interpreter: -- python3 {name}"
    elif not os.access(path, os.X_OK):
        why = "it is not executable; use chmod +x, or name its interpreter before it"
    elif not found:
        why = f"it is not on the PATH; write ./{name}"
    elif interpreter is not None and start.endswith(b"\r\n"):
        why = "its #! line ends in CRLF"
    elif interpreter is not None and not shutil.which(interpreter):
        why = f"its #! line names {interpreter}, which is no program"
    else:
        return
    fail(f"cannot run {name}: {why}")
