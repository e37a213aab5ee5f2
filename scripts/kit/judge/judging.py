"""One test file: whether it can be judged at all, and the verdict on it."""

from __future__ import annotations

import functools
from dataclasses import dataclass

from kit.games.cases import MOST_CASES, broken_promise, shown
from kit.judge.inputs import Cases
from kit.judge.layouts import Test
from kit.project import INSTALL, fail
from kit.running import answers
from kit.running.process import Result
from kit.running.text import count_lines
from kit.running.verdict import Outcome, Program


class NoVerdict(Exception):
    """What the summary calls such a test, and what is wrong with this one."""


def read_expected(test: Test) -> bytes:
    if not test.given.is_file():
        raise NoVerdict("unreadable", "a broken link, or no plain file")
    if not test.answers:
        raise NoVerdict("without an answer file", "no " + " or ".join(test.wanted))
    first, *others = (path.read_bytes() for path in test.answers)
    if not all(answers.are_alike(first, other) for other in others):
        names = " and ".join(map(str, test.answers))
        raise NoVerdict("with answer files that differ", f"{names} differ")
    return first


@dataclass
class Judging:
    test: Test
    game: str
    expected: bytes
    cases: Cases | None  # None without whowins

    @functools.cached_property
    def due(self) -> int:
        """The number of answers in the answer file."""
        return count_lines(self.expected)

    def judge(self, program: Program) -> Outcome:
        self.check_count()
        if program.layout.one_a_run:
            return self.judge_each(program, self.split())
        if program.setting.has_driver:
            outcome = program.judge(self.split().path, self.expected)
        elif program.layout.has_count:
            outcome = program.judge_rows(self.game, list(self.split()), self.expected)
        else:
            outcome = program.judge(self.test.given, self.expected)
        if outcome.verdict != "AC":
            row = self.row_at_fault(outcome)
            outcome.details = [*self.where(outcome, row), *outcome.details]
            outcome.details += self.notes(program, outcome, row)
        return outcome

    def check_count(self) -> None:
        if self.cases is None:
            if self.due == 0 and count_lines(self.test.given.read_bytes()) > 1:
                raise NoVerdict("with the wrong number of answers", "no answers")
        elif self.cases.count != self.due and (self.due == 0 or self.cases.is_certain):
            cause = f"{self.cases.count} cases but {self.due} answers"
            raise NoVerdict("with the wrong number of answers", cause)

    def split(self) -> Cases:
        """The cases, for when they are handed over one by one."""
        if self.cases is None:
            fail(f"splitting a test into its cases needs whowins: {INSTALL}")
        if self.cases.refusal:
            raise NoVerdict("malformed", self.cases.refusal)
        if self.cases.count != self.due:
            cause = f"{self.cases.count} cases but {self.due} answers"
            raise NoVerdict("that cannot be split", cause)
        return self.cases

    def judge_each(self, program: Program, cases: Cases) -> Outcome:
        """Up to the first case that fails. The figures are the greatest of any one case, but for
        the total."""
        most = Result()
        for index, (row, answer) in enumerate(zip(cases, answers.each_answer(self.expected))):
            outcome = program.judge_rows(self.game, [row], answer.encode())
            most.seconds = max(most.seconds, outcome.result.seconds)
            most.case_seconds = most.seconds
            most.run_seconds += outcome.result.run_seconds
            most.cpu_seconds = max(most.cpu_seconds, outcome.result.cpu_seconds)
            most.mib = max(most.mib, outcome.result.mib)
            if outcome.verdict != "AC":
                details = [self.named(index, row), *outcome.details, *self.forbidden(index, row)]
                return Outcome(outcome.verdict, most, details)
        return Outcome("AC", most, [])

    def where(self, outcome: Outcome, row: str | None) -> list[str]:
        if outcome.case is not None and row is not None:
            return [self.named(outcome.case, row)]
        if outcome.case is not None and outcome.verdict == "WA":
            return [f"line {outcome.case + 1} of the answers"]
        return []

    def notes(self, program: Program, outcome: Outcome, row: str | None) -> list[str]:
        cases = self.cases
        if cases is None or outcome.has_extra_line:
            return []
        if cases.refusal:
            return [f"note: whowins refuses some of this input: {answers.show(cases.refusal)}"]
        if outcome.case is not None and row is not None:
            return self.forbidden(outcome.case, row)

        # The fault may be in any case, or in their number.
        notes = []
        if self.game == "permutation" and cases.count > MOST_CASES:
            notes.append(f"note: the statement forbids this file: it promises {MOST_CASES} at most")
        elif outcome.verdict != "WA":
            found = (self.forbidden(index, case) for index, case in enumerate(cases))
            notes += next(filter(None, found), [])
        if outcome.verdict == "TLE" and cases.count > 1 and "--each" in program.untried:
            notes.append(f"note: that is for {cases.count} cases; to time each alone, use --each")
        return notes

    def row_at_fault(self, outcome: Outcome) -> str | None:
        cases = self.cases
        if cases is None or outcome.case is None or outcome.case >= cases.count:
            return None
        return cases.at(outcome.case) if cases.is_certain else None

    def named(self, index: int, row: str) -> str:
        return f"case {index + 1}: {answers.show(shown(self.game, row))}"

    def forbidden(self, index: int, row: str) -> list[str]:
        promise = broken_promise(self.game, row)
        if promise is None:
            return []
        return [f"note: the statement forbids case {index + 1}: it promises {promise}"]
