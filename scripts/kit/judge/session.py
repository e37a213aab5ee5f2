"""Takes one solution through its tests."""

from __future__ import annotations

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
from kit.project import GAMES, ROOT, build_release, escape
from kit.reporting import notes, retry
from kit.reporting.notes import Note
from kit.reporting.times import Timing
from kit.running.verdict import Outcome, Program
from kit.source.built import CannotJudge
from kit.source.judges import SECONDS
from kit.source.options import Options
from kit.source.solution import Solution


class Tests:
    """The tests in some files and folders, with notes on what else is there."""

    def __init__(self, paths: Sequence[Path]) -> None:
        found = list(map(find_tests, paths))
        self.all = [test for tests, _ in found for test in tests]
        self.notes = [note for _, said in found for note in said]
        self.folders = {test.game for test in self.all}
        self.watch = Watch(self.all)


class Judged(NamedTuple):
    """A test that has got a verdict."""

    name: str
    outcome: Outcome
    limit: float
    where: str = ""  # the case that failed
    expected: Expected = Expected(b"")  # says where the answers came from, but does not hold them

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
        self.tests = named if named.all else self.own_tests()
        self.games = sorted(set(map(self.game_of, self.tests.all)))
        for game in self.games:
            fault = layout_fault(game, options.layout)
            if fault:
                raise CannotJudge(fault)
        self.retried: list[Note] | None = None  # None until the entry point has had its one retry

    def own_tests(self) -> Tests:
        game = self.solution.game() if self.solution else self.options.game
        games = [it for it in sorted(GAMES) if not layout_fault(it, self.options.layout)]
        folders = [ROOT / "testdata" / it for it in ([game] if game else games)]
        return Tests([Path(os.path.relpath(folder)) for folder in folders])

    def notes(self, judged: Sequence[Judged]) -> list[Note]:
        """Returns the notes on the solution, for a report of these tests."""
        if self.solution is None:
            return []
        verdicts = {test.verdict for test in judged} - {"AC"}
        return notes.on(self.solution, verdicts) + (self.retried or [])

    def each_test(self) -> Iterator[Judged | NotJudged]:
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
        self.tests.watch.check(*self.tests.all)
        seen = self.solution.failure if self.solution else None
        if seen and seen.outcome.verdict not in verdicts:
            cases = ", ".join(seen.rows)
            limit = self.program(seen.game).time_limit
            name = "the small cases that come before the tests"
            yield Judged(name, seen.outcome, limit, f"cases: {cases}")

    def game_of(self, test: Test) -> str:
        if self.solution:
            return self.solution.game(test.game)
        return self.options.game or test.game or self.options.default_game

    def program(self, game: str) -> Program:
        if self.solution:
            return self.solution.program(game)
        options = self.options
        command = inputs.command(build_release(), game, options.layout)
        limit = options.time_limit or SECONDS
        return Program(command, limit, options.memory_limit, format=options.format)

    def judge(self, test: Test) -> Judged:
        game = self.game_of(test)
        program = self.program(game)
        self.tests.watch.check(test)
        # The project's own tests are stored plain, and written anew in the program's layout.
        layout = self.options.layout if self.tests_are_named else None
        given = inputs.Input(game, test.given, layout)
        right = expected.read(test, given if self.solution else None)
        with given.cases() as cases:
            if self.solution is None:
                if cases and cases.has_bad_lines:
                    _check_the_game(given)
            elif not self.solution.known_game(test.game):
                right = right._replace(unchecked="the game is not known")
            elif cases and not right.is_from_whowins:
                right = expected.checked(right.answers, test, given, cases)
            judging = Judging(test, game, right.answers, cases, self.tests_are_named)
            outcome = judging.judge(program)
            self.tests.watch.check(test)
            if outcome.verdict != "AC":
                self.retry_by_entry_point(judging, outcome.verdict)
            where = judging.where(outcome)
        name = escape(test.given)
        return Judged(name, outcome, program.time_limit, where, right._replace(answers=b""))

    def retry_by_entry_point(self, judging: Judging, verdict: str) -> None:
        """Does so for the first failed test that a driver can be given."""
        if self.solution and self.retried is None and judging.cases and judging.cases.is_certain:
            name = str(judging.test.given)
            game = judging.game
            self.retried = retry.by_entry_point(self.solution, game, verdict, name, judging.judge)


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
