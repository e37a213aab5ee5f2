"""Takes one solution through its tests."""

from __future__ import annotations

import contextlib
import copy
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kit.games.cases import layout_fault
from kit.judge import expected, inputs
from kit.judge.expected import Expected, NoVerdict
from kit.judge.finding import Test, find_tests
from kit.judge.judging import Judging
from kit.judge.watch import Watch
from kit.project import GAMES, ROOT, build_release, counted, escape
from kit.reporting import notes
from kit.reporting.notes import Note
from kit.reporting.times import Timing
from kit.running.verdict import Outcome, Program
from kit.source.built import CannotJudge
from kit.source.game import decide_game
from kit.source.judges import SECONDS
from kit.source.options import Options
from kit.source.solution import Solution


class Tests:
    """The tests in some files and folders, with notes on other files there that look like tests."""

    def __init__(self, paths: Sequence[Path]) -> None:
        found = list(map(find_tests, paths))
        self.all = [test for tests, _ in found for test in tests]
        self.notes = [note for _, said in found for note in said]
        self.folders = {test.game for test in self.all}
        self.watch = Watch(self.all)

    def of(self, game: str) -> Tests:
        """Returns these tests, without any that lie in a folder named after another game."""
        kept = copy.copy(self)
        kept.all = [test for test in self.all if test.game in (None, game)]
        return kept


class Judged(NamedTuple):
    """A test that has got a verdict."""

    name: str
    outcome: Outcome
    limit: float
    where: str = ""  # the case that failed
    expected: Expected = Expected(b"")  # kept for its notes; its `answers` are left empty

    @property
    def verdict(self) -> str:
        return self.outcome.verdict

    @property
    def timing(self) -> Timing:
        return Timing(self.outcome.result, self.limit, self.name, f"in {self.name}")


class NotJudged(NamedTuple):
    name: str
    kind: str  # what the summary calls such a test
    cause: str


class Session:
    def __init__(self, options: Options, solution: Solution | None, named: Tests) -> None:
        self.options = options
        self.solution = solution  # None for whowins itself
        self.tests_are_named = bool(named.all)
        self.tests = self.of_one_game(named) if named.all else self.own_tests()
        self.left_out = len(named.all) - len(self.tests.all) if named.all else 0
        self.programs = {game: self.program(game) for game in map(self.game_of, self.tests.all)}
        for game in filter(None, self.programs):
            fault = layout_fault(game, options.layout)
            if fault:
                raise CannotJudge(fault)
        # Only whowins can split a test into its cases or supply its answers, and it needs the game.
        needs_a_game = (test for test in self.tests.all if options.each or not test.answers)
        if solution and not all(map(self.game_of, needs_a_game)):
            raise notes.unknown_game(solution)
        self.retried: list[Note] | None = None  # None until the entry point has had its one retry

    def of_one_game(self, named: Tests) -> Tests:
        """Returns the named tests that the solution is to get. A solution plays only one game."""
        folders = sorted(filter(None, named.folders))
        # --game overrides the name of a folder, unless it must choose among several folders.
        if not folders or (self.options.game and len(folders) == 1):
            return named
        game = self.solution.own_game if self.solution else self.options.game
        if game is None:
            if self.solution:
                raise notes.unknown_game(self.solution)
            return named  # whowins itself plays every game.
        tests = named.of(game)
        if not tests.all:
            cause = f"the solution plays {game}, but every test is in a folder called"
            cause += f" {' or '.join(folders)}; name tests of {game}"
            if len(folders) == 1:
                cause += f", or give --game {game} if these tests are for that game"
            raise CannotJudge(cause)
        return tests

    def own_tests(self) -> Tests:
        """Returns the tests in testdata: those of the solution's game, or all for whowins."""
        game = self.solution.game() if self.solution else self.options.game
        if self.solution and game is None:
            raise notes.unknown_game(self.solution)
        folders = [ROOT / "testdata" / it for it in ([game] if game else self.possible_games())]
        return Tests([Path(os.path.relpath(folder)) for folder in folders])

    def possible_games(self) -> list[str]:
        return [game for game in GAMES if not layout_fault(game, self.options.layout)]

    def game_of(self, test: Test) -> str | None:
        if self.solution:
            return self.solution.game(test.game)
        # whowins plays words unless it is told otherwise.
        return decide_game(self.options.game, folders=[test.game]) or self.possible_games()[0]

    def program(self, game: str | None) -> Program:
        if self.solution:
            return self.solution.program(game)
        options = self.options
        command = inputs.command(build_release(), str(game), options.layout)
        limit = options.time_limit or SECONDS
        return Program(command, limit, options.memory_limit, format=options.format)

    def notes(self, judged: Sequence[Judged]) -> list[Note]:
        """Returns the notes on the solution, for a report of these tests."""
        said = []
        if self.left_out:
            tests = counted(self.left_out, "test")
            said.append(Note(f"the run left out {tests} in the folders of other games"))
        if self.solution is None:
            return said
        failures = [test.outcome for test in judged if test.verdict != "AC"]
        has_passed_any = len(failures) < len(judged)
        return notes.on(self.solution, failures, has_passed_any) + (self.retried or []) + said

    def each_test(self) -> Iterator[Judged | NotJudged]:
        """Judges the tests in turn. A failure on the small cases comes last, as one more test."""
        verdicts = set()
        for test in self.tests.all:
            try:
                judged = self.judge(test)
            except NoVerdict as fault:
                kind, cause = fault.args
                yield NotJudged(escape(test.given), kind, escape(cause))
                continue
            verdicts.add(judged.verdict)
            yield judged
            if not judged.outcome.result.has_loaded:
                return  # Every other test would fail in the same way.
        self.tests.watch.check(*self.tests.all)
        seen = self.solution.small.failure if self.solution else None
        if seen and seen.outcome.verdict not in verdicts:
            cases = ", ".join(seen.rows)
            limit = self.program(seen.game).time_limit
            name = "the small cases that come before the tests"
            yield Judged(name, seen.outcome, limit, f"cases: {cases}")

    def judge(self, test: Test) -> Judged:
        game = self.game_of(test)
        program = self.programs[game]
        self.tests.watch.check(test)
        # The tests in testdata are stored plain, and are written anew in the program's layout.
        layout = self.options.layout if self.tests_are_named else None
        given = inputs.Input(game, test.given, layout) if game else None
        right = expected.read(test, given if self.solution else None)
        with given.cases() if given else contextlib.nullcontext() as cases:
            if given is None:
                right = right._replace(unchecked="the game is not known")
            elif self.solution is None:
                if cases and cases.has_bad_lines:
                    _check_the_game(given)
            elif cases and not right.is_from_whowins:
                right = expected.checked(right.answers, test, given, cases)
            judging = Judging(test, right.answers, cases, self.tests_are_named)
            outcome = judging.judge(program)
            self.tests.watch.check(test)
            if outcome.verdict != "AC":
                self.retry_by_entry_point(judging, outcome.verdict)
            where = judging.where(outcome)
        name = escape(test.given)
        return Judged(name, outcome, program.time_limit, where, right._replace(answers=b""))

    def retry_by_entry_point(self, judging: Judging, verdict: str) -> None:
        """Tries the entry point on the first failed test that can be split into its cases."""
        if self.solution and self.retried is None and judging.cases and judging.cases.is_certain:
            entry = self.solution.retry(verdict, judging.judge)
            test = str(judging.test.given)
            self.retried = [notes.entry_point_passes(entry, test)] if entry else []


def _check_the_game(given: inputs.Input) -> None:
    """Raises NoVerdict if a test that whowins refuses is a sound test of another game."""
    fitting = []
    for game in GAMES:
        with replace(given, game=game, layout=None).cases() as cases:
            if game != given.game and cases and not cases.has_bad_lines:
                fitting.append(f"--game {game}")
    if fitting:
        cause = f"this is no test of {given.game}; name its game, with {' or '.join(fitting)}"
        raise NoVerdict("of another game", cause)
