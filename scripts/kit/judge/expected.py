"""Finds the answers by which a test is judged, and checks its answer file against whowins."""

from __future__ import annotations

import io
from typing import NamedTuple

from kit.games.cases import broken_promise
from kit.judge.finding import Test
from kit.judge.inputs import CaseList, Input
from kit.running import answers
from kit.running.text import count_lines, each_line

CANNOT_PASS = "this run does not pass, because an answer file is wrong"


class NoVerdict(Exception):
    """A test that cannot be judged. Its arguments are what the summary calls it, and the cause."""


class Expected(NamedTuple):
    answers: bytes
    is_from_whowins: bool = False  # because the test has no answer file
    wrong_file: str = ""  # says what is wrong with the answer file
    unchecked: str = ""  # says why the answer file could not be checked


def read(test: Test, given: Input | None) -> Expected:
    """Reads the answer file. If there is none, whowins' answers to `given` stand in for it."""
    if not test.given.is_file():
        raise NoVerdict("unreadable", "a broken link, or no plain file")
    if not test.answers:
        solved = given.solve() if given else None
        if solved is None or solved.returncode != 0:
            raise NoVerdict("without an answer file", "no " + " or ".join(test.wanted))
        return Expected(solved.stdout, is_from_whowins=True)
    first, *others = (path.read_bytes() for path in test.answers)
    if not all(answers.are_alike(first, other) for other in others):
        names = " and ".join(map(str, test.answers))
        raise NoVerdict("with answer files that differ", f"{names} differ")
    return Expected(first)


def checked(stored: bytes, test: Test, given: Input, cases: CaseList) -> Expected:
    """Checks an answer file against whowins. If the file is wrong, the result has the corrected
    answers and names the first wrong case. A case that the statement forbids keeps its answer."""
    if cases.is_in_doubt or cases.count != count_lines(stored):
        return Expected(stored, unchecked=f"whowins is not sure of its cases ({cases.complaint})")
    solved = given.solve()
    if solved is None or solved.returncode not in (0, 1):
        return Expected(stored, unchecked="whowins could not solve the test")
    if answers.wrong_line(stored, solved.stdout) is None:
        return Expected(stored)
    fault = ""
    corrected = io.StringIO()
    columns = cases, each_line(solved.stdout), each_line(stored), answers.each_answer(stored)
    for number, (row, right, line, answer) in enumerate(zip(*columns), start=1):
        if right in ("?", line) or broken_promise(given.game, row):
            corrected.write(f"{line if right == line else answer}\n")
            continue
        corrected.write(f"{right}\n")
        if not fault:
            case = f"case {number} ({answers.show(row)})"
            has = f"it has {answers.show(line)} for {case}, where the answer is {right}"
            fault = f"{test.answers[0]} is wrong: {has}"
    return Expected(corrected.getvalue().encode(), wrong_file=fault) if fault else Expected(stored)
