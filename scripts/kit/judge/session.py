"""One solution's way through its tests, and what each comes to."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kit.games.cases import shown
from kit.judge import inputs
from kit.judge.judging import Judging, NoVerdict, read_expected
from kit.judge.layouts import Test, find_tests
from kit.judge.watch import Watch
from kit.project import GAMES, ROOT, build_release, escape
from kit.running.process import Result
from kit.running.verdict import Feed, Outcome, Program
from kit.source.judges import SECONDS
from kit.source.solution import Solution


class Tests:
    """Those in some files and folders, with notes on what else is there."""

    def __init__(self, paths: list[Path]) -> None:
        found = list(map(find_tests, paths))
        self.all = [test for tests, _ in found for test in tests]
        self.notes = [note for _, notes in found for note in notes]
        self.folders = {test.game for test in self.all}
        self.watch = Watch(self.all)


class Judged(NamedTuple):
    name: str
    verdict: str  # or, with no result, what a summary calls such a test
    details: list[str]
    result: Result | None = None
    limit: float = SECONDS


class Session:
    def __init__(self, args: argparse.Namespace, solution: Solution | None, named: Tests) -> None:
        self.args = args
        self.solution = solution  # None for whowins itself
        self.tests = named
        if not args.paths:
            game = solution.game_in() if solution else args.game
            self.tests = Tests([Path(os.path.relpath(ROOT / "testdata" / (game or "")))])
        self.games: set[str] = set()
        self.has_tried_the_entry_point = False
        self.notes = solution.all_notes() if solution else []

    def each_test(self) -> Iterator[Judged]:
        verdicts = set()
        for test in self.tests.all:
            judged = self.judge(test)
            verdicts.add(judged.verdict)
            yield judged
        self.tests.watch.check(*self.tests.all)
        seen = self.solution.failure if self.solution else None
        if seen and seen.outcome.verdict not in verdicts:
            cases = ", ".join(shown(seen.game, row) for row in seen.rows)
            details = [f"cases: {cases}", *seen.outcome.details]
            name = "the small cases that come before the tests"
            limit = self.program(seen.game).time_limit
            yield Judged(name, seen.outcome.verdict, details, seen.outcome.result, limit)

    def judge(self, test: Test) -> Judged:
        name = escape(test.given)
        game = self.game_of(test)
        self.games.add(game)
        program = self.program(game)
        try:
            outcome = self.outcome(test, game, program)
        except NoVerdict as fault:
            kind, cause = fault.args
            return Judged(name, kind, [escape(cause)])
        return Judged(name, outcome.verdict, outcome.details, outcome.result, program.time_limit)

    def game_of(self, test: Test) -> str:
        if self.solution:
            return self.solution.game_in(test.game)
        return self.args.game or test.game or "words"

    def program(self, game: str) -> Program:
        if self.solution:
            return self.solution.program(game)
        args = self.args
        command = inputs.command(build_release(), game, args.layout)
        feed = Feed(args.layout or "plain", args.each)
        return Program(command, args.time_limit or SECONDS, args.memory_limit, feed=feed)

    def outcome(self, test: Test, game: str, program: Program) -> Outcome:
        self.tests.watch.check(test)
        expected = read_expected(test)
        # The project's own tests are written out anew, in the layout that the program reads.
        is_named = bool(self.args.paths)
        given = inputs.Input(game, test.given, self.args.layout if is_named else None)
        is_unanswered = expected is None
        if expected is None and self.solution:
            expected = given.answers()
        if expected is None:
            raise NoVerdict("without an answer file", "no " + " or ".join(test.wanted))
        with given.cases() as cases:
            if self.solution is None and cases and cases.has_refusals:
                self.check_the_game(given)
            judging = Judging(test, game, expected, cases, is_named)
            outcome = judging.judge(program)
            self.tests.watch.check(test)
            if self.solution and outcome.verdict == "WA":
                outcome = judging.appeal(outcome, program, given)
            if outcome.verdict != "AC" and not self.has_tried_the_entry_point:
                self.try_entry_point(judging)
        if is_unanswered:
            outcome.details.append("it has no answer file, so it was judged by whowins' answers")
        return outcome

    def check_the_game(self, given: inputs.Input) -> None:
        """For a test that whowins refuses as one of the game that it was taken for."""
        fitting = []
        for game in GAMES:
            with replace(given, game=game, layout=None).cases() as cases:
                if game != given.game and cases and not cases.has_refusals:
                    fitting.append(f"--game {game}")
        if fitting:
            cause = f"this is no test of {given.game}; name its game, with {' or '.join(fitting)}"
            raise NoVerdict("of another game", cause)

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
