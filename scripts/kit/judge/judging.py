"""One test file: whether it can be judged at all, and the verdict on it."""

from __future__ import annotations

import functools
from dataclasses import dataclass, replace
from itertools import islice

from kit.games.cases import MOST_CASES, broken_promise, shown
from kit.judge.inputs import Cases, Input
from kit.judge.layouts import Test
from kit.project import INSTALL, escape, fail
from kit.running import answers
from kit.running.process import Result
from kit.running.text import count_lines
from kit.running.verdict import Outcome, Program


class NoVerdict(Exception):
    """What the summary calls such a test, and what is wrong with this one."""


def read_expected(test: Test) -> bytes | None:
    """None if it has no answer file."""
    if not test.given.is_file():
        raise NoVerdict("unreadable", "a broken link, or no plain file")
    if not test.answers:
        return None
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
    is_named: bool  # by the user, so a whole program gets it as it is

    @functools.cached_property
    def due(self) -> int:
        """The number of answers in the answer file."""
        return count_lines(self.expected)

    def judge(self, program: Program) -> Outcome:
        self.check_count()
        if program.feed.one_a_run:
            return self.judge_each(program, self.split())
        if program.setting.has_driver:
            outcome = program.judge(self.split().path, self.expected)
        elif program.feed.layout != "plain" and not self.is_named:
            outcome = program.judge_rows(self.game, list(self.split()), self.expected)
        else:
            outcome = program.judge(self.test.given, self.expected)
        if outcome.verdict != "AC":
            if self.cases and self.cases.count == 1 and not outcome.has_extra_line:
                outcome.case = outcome.case or 0
            row = self.row_at_fault(outcome)
            outcome.details = [*self.where(outcome, row), *outcome.details]
            outcome.details += self.notes(program, outcome, row)
        return outcome

    def appeal(self, wrong: Outcome, program: Program, given: Input) -> Outcome:
        """Where whowins sides with the program against the answer file, its answers take the place
        of the file's. The program may still fail by those, but cannot pass."""
        row = self.row_at_fault(wrong)
        if not wrong.answer or wrong.case is None or row is None:
            return wrong
        truth = given.answers()
        if truth is None or wrong.answer != _answer_at(truth, wrong.case):
            return wrong
        stored = _answer_at(self.expected, wrong.case)
        # If its answer is the same, it has a blank line before it.
        if stored == wrong.answer:
            stored = ""
        where = f"{self.test.answers[0]} has {answers.show(stored)}"
        fault = f"{where} where whowins and the solution have {wrong.answer}"
        fault += f", for {self.named(wrong.case, row)}"
        again = replace(self, expected=truth).judge(program)
        if again.verdict == "AC":
            raise NoVerdict("with a wrong answer file", fault)
        again.details.append(f"note: that is by whowins' answers, as {escape(fault)}")
        return again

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
            result = outcome.result
            most.seconds = max(most.seconds, result.seconds)
            most.case_seconds = most.seconds
            most.run_seconds += result.run_seconds
            most.stopped_at = result.stopped_at
            most.mib = max(most.mib, result.mib)
            if outcome.verdict != "AC":
                details = [self.named(index, row), *outcome.details, *self.forbidden(index, row)]
                return Outcome(outcome.verdict, most, details, index, outcome.answer)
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
            notes = self.forbidden(outcome.case, row)
            # Only a driver is known to take a case alone as it takes one of a user's tests.
            can_be_alone = program.setting.has_driver or not self.is_named
            if can_be_alone and outcome.case > 0 and outcome.verdict != "TLE":
                right = _answer_at(self.expected, outcome.case) or ""
                if program.judge_rows(self.game, [row], right.encode()).verdict == "AC":
                    notes.append(answers.RIGHT_ALONE)
            return notes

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


def _answer_at(data: bytes, index: int) -> str | None:
    return next(islice(answers.each_answer(data), index, None), None)
