"""Runs a program on one test, and gives the verdict with the case that failed."""

from __future__ import annotations

import functools
from dataclasses import dataclass, replace
from itertools import islice

from kit.games.cases import MOST_CASES, broken_promise
from kit.judge.expected import NoVerdict
from kit.judge.finding import Test
from kit.judge.inputs import CaseList
from kit.project import INSTALL, counted, fail
from kit.running import answers
from kit.running.process import Result
from kit.running.text import count_lines
from kit.running.verdict import NOT_LOADED, Outcome, Program


@dataclass
class Judging:
    test: Test
    expected: bytes
    cases: CaseList | None  # None without whowins, or if the game is unknown
    is_named: bool  # the user named this test, so a main gets it as it is

    @functools.cached_property
    def due(self) -> int:
        """The number of answers in the answer file."""
        return count_lines(self.expected)

    def judge(self, program: Program) -> Outcome:
        self.check_count()
        if program.format.one_a_run:
            return self.judge_each(program, self.split())
        if program.setting.has_driver:
            outcome = program.judge(self.split().path, self.expected)
        elif program.format.layout != "plain" and not self.is_named:
            cases = self.split()
            outcome = program.judge_rows(cases.game, list(cases), self.expected)
        else:
            outcome = program.judge(self.test.given, self.expected)
        if outcome.verdict == "AC" or outcome.has_extra_line or not outcome.result.has_loaded:
            return outcome
        if self.cases and self.cases.count == 1 and outcome.case is None:
            outcome = replace(outcome, case=0)
        return replace(outcome, hints=outcome.hints + self.hints(program, outcome))

    def check_count(self) -> None:
        if self.cases is None:
            if self.due == 0 and count_lines(self.test.given.read_bytes()) > 1:
                raise NoVerdict("with the wrong number of answers", "no answers")
        elif self.cases.count != self.due and (self.due == 0 or self.cases.is_certain):
            cause = f"{counted(self.cases.count, 'case')} but {counted(self.due, 'answer')}"
            raise NoVerdict("with the wrong number of answers", cause)

    def split(self) -> CaseList:
        """Returns the cases, for a program that is not given the test as it is."""
        if self.cases is None:
            fail(f"splitting a test into its cases needs whowins: {INSTALL}")
        if not self.cases.is_certain:
            raise NoVerdict("malformed", self.cases.complaint)
        return self.cases

    def judge_each(self, program: Program, cases: CaseList) -> Outcome:
        """Runs the program once for each case, up to the first that fails. The result has the
        greatest time and memory of any one case, and the total time."""
        most = Result()
        for index, (row, answer) in enumerate(zip(cases, answers.each_answer(self.expected))):
            outcome = program.judge_rows(cases.game, [row], answer.encode())
            result = outcome.result
            if not result.has_loaded:
                return outcome
            most.seconds = max(most.seconds, result.seconds)
            most.case_seconds = most.seconds
            most.run_seconds += result.run_seconds
            most.stopped_at = result.stopped_at
            most.mib = max(most.mib, result.mib)
            if outcome.verdict != "AC":
                hints = outcome.hints + _forbidden(cases.game, index, row)
                return replace(outcome, result=most, hints=hints, case=index)
        return Outcome("AC", most)

    def where(self, outcome: Outcome) -> str:
        """Names the case that failed, or else its line. Returns "" if neither is known."""
        if not outcome.result.has_loaded:
            return NOT_LOADED
        row = self.row_at_fault(outcome)
        if outcome.case is not None and row is not None:
            return f"case {outcome.case + 1}: {answers.show(row)}"
        if outcome.case is not None and outcome.verdict == "WA":
            return f"line {outcome.case + 1} of the answers"
        return ""

    def hints(self, program: Program, outcome: Outcome) -> list[str]:
        cases = self.cases
        if cases is None:
            return []
        if not cases.is_certain:
            return [f"whowins finds a fault in this input: {answers.show(cases.complaint)}"]
        row = self.row_at_fault(outcome)
        if outcome.case is not None and row is not None:
            hints = _forbidden(cases.game, outcome.case, row)
            # The user's tests may have a layout that the scripts cannot write. So only a driver,
            # or a main that is run on this project's tests, can be given the case alone.
            can_be_alone = program.setting.has_driver or not self.is_named
            if can_be_alone and outcome.case > 0 and outcome.verdict != "TLE":
                right = next(islice(answers.each_answer(self.expected), outcome.case, None), "")
                if program.judge_rows(cases.game, [row], right.encode()).verdict == "AC":
                    hints.append(answers.RIGHT_ALONE)
            return hints

        # It is not known which case failed, so any that the statement forbids may be the cause.
        hints = []
        if cases.game == "permutation" and cases.count > MOST_CASES:
            hints.append(f"the statement forbids this file: it promises {MOST_CASES} cases at most")
        elif outcome.verdict != "WA":
            found = (_forbidden(cases.game, index, case) for index, case in enumerate(cases))
            hints += next(filter(None, found), [])
        if outcome.verdict == "TLE" and cases.count > 1 and "--each" in program.untried:
            hints.append(f"that run had {cases.count} cases; to time each alone, use --each")
        return hints

    def row_at_fault(self, outcome: Outcome) -> str | None:
        cases = self.cases
        if cases is None or outcome.case is None or outcome.case >= cases.count:
            return None
        return cases.at(outcome.case) if cases.is_certain else None


def _forbidden(game: str, index: int, row: str) -> list[str]:
    """Returns a hint if this case is outside the statement's limits."""
    promise = broken_promise(game, row)
    if promise is None:
        return []
    return [f"the statement forbids case {index + 1}: it promises {promise}"]
