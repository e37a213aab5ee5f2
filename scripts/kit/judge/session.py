"""The verdicts of one run of judge: a line for each test, and the summary."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kit.judge import inputs
from kit.judge.judging import Judging, NoVerdict, read_expected
from kit.judge.layouts import Test
from kit.judge.watch import Watch
from kit.project import build_release, escape
from kit.running.process import Result
from kit.running.verdict import Layout, Outcome, Program
from kit.source.judges import JUDGES, SECONDS
from kit.source.solution import Solution


class Timing(NamedTuple):
    name: str
    result: Result
    limit: float


class Session:
    def __init__(self, args: argparse.Namespace, solution: Solution | None, watch: Watch) -> None:
        self.args = args
        self.solution = solution  # None for whowins itself
        self.watch = watch
        self.verdicts: Counter[str] = Counter()
        self.timings: list[Timing] = []
        self.games: set[str] = set()
        self.has_tried_the_entry_point = False
        self.notes: list[str] = []

    def judge(self, test: Test) -> None:
        name = escape(test.given)
        game = self.game_of(test)
        self.games.add(game)
        program = self.program(game)
        try:
            outcome = self.outcome(test, game, program)
        except NoVerdict as fault:
            kind, cause = fault.args
            self.verdicts[kind] += 1
            print(f"{'--':29}{name}: {escape(cause)}", flush=True)
            return
        result = outcome.result
        self.verdicts[outcome.verdict] += 1
        self.timings.append(Timing(name, result, program.time_limit))
        lines = [f"{outcome.verdict:3} {result.seconds:8.3f} s {result.mib:7.1f} MiB  {name}"]
        lines += outcome.details
        if outcome.verdict == "TLE":
            lines.append(f"it had used {result.cpu_seconds:.3f} s of CPU")
        print(*lines, sep="\n    ", flush=True)

    def game_of(self, test: Test) -> str:
        if self.solution:
            return self.solution.game_in(test.game)
        return self.args.game or test.game or "words"

    def program(self, game: str) -> Program:
        if self.solution:
            return self.solution.program(game)
        args = self.args
        command = [build_release(), "--game", game]
        layout = Layout(one_a_run=args.each)
        return Program(command, args.time_limit or SECONDS, args.memory_limit, layout=layout)

    def outcome(self, test: Test, game: str, program: Program) -> Outcome:
        self.watch.check(test)
        expected = read_expected(test)
        with inputs.read(game, test.given) as cases:
            judging = Judging(test, game, expected, cases)
            outcome = judging.judge(program)
            self.watch.check(test)
            if outcome.verdict != "AC" and not self.has_tried_the_entry_point:
                self.try_entry_point(judging)
        return outcome

    def try_entry_point(self, judging: Judging) -> None:
        """Notes if that passes the first test which the source's own main has failed."""
        cases = judging.cases
        if self.solution is None or cases is None or not cases.is_certain:
            return
        self.has_tried_the_entry_point = True
        function = self.solution.as_function(judging.game)
        if function and judging.judge(function.program(judging.game)).verdict == "AC":
            passes = f"{function.built.calls} itself passes {judging.test.given}"
            self.notes.append(f"{passes}; to judge it in place of main, use --as function")

    def summary(self) -> Iterator[str]:
        others = [f", {count} {kind}" for kind, count in self.verdicts.items() if kind != "AC"]
        yield f"{self.verdicts['AC']} of {sum(self.verdicts.values())} AC{''.join(others)}"
        if self.timings:
            yield from self.times()
        if self.solution:
            yield from map(self.solution.described, sorted(self.games))
        for note in self.notes:
            yield f"note: {escape(note)}"

    def times(self) -> Iterator[str]:
        name, result, limit = max(self.timings, key=lambda it: it.result.seconds / it.limit)
        against_the_limit = f"{result.seconds:.3f} s, {result.seconds / limit:.1%}"
        against_the_limit += f" of the {limit:g} s limit ({name})"
        if not (self.solution and self.solution.built.calls):
            yield f"slowest: {against_the_limit}"
            return
        judge = JUDGES[self.solution.game_in()]
        if not judge.limits_each_case:
            name, result, _ = max(self.timings, key=lambda it: it.result.case_seconds)
            yield f"slowest {judge.case}: {result.case_seconds:.3f} s ({name})"
            yield f"greatest total: {against_the_limit}"
            return
        name, result, _ = max(self.timings, key=lambda it: it.result.run_seconds)
        yield f"slowest {judge.case}: {against_the_limit}"
        yield f"greatest total: {result.run_seconds:.3f} s ({name})"
        if judge.limits_the_total and result.run_seconds > limit:
            yield f"note: {judge.note_on_the_total(limit)}"
