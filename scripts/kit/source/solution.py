"""A solution that is ready to be judged. It is built once, and judge and stress only read it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.running.verdict import CASE_NAMES, InputFormat, Outcome, Program
from kit.source import caveats
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.game import decide_game
from kit.source.options import Options
from kit.source.plan import Plan
from kit.source.small import Findings

if TYPE_CHECKING:
    from kit.source.languages.base import Language


@dataclass(frozen=True)
class Solution:
    options: Options
    built: Built
    folders: Collection[str | None]  # as in prepare.py
    source: Language | None = None  # None for a COMMAND
    plan: Plan = Plan()
    small: Findings = Findings()

    def game(self, folder: str | None = None) -> str | None:
        """Returns a test's game, or None. `folder` is the game that the test's folder names."""
        return self.game_among([folder])

    @property
    def own_game(self) -> str | None:
        """The game that the solution plays, by all that is known of it and of its tests."""
        return self.game_among(self.folders)

    def game_among(self, folders: Collection[str | None]) -> str | None:
        entry_points = [self.plan.game] if self.plan.game else []
        return decide_game(self.options.game, entry_points, folders, self.small.game)

    @property
    def tests_are_named(self) -> bool:
        return bool(self.folders)

    @property
    def format(self) -> InputFormat:
        if self.small.format and not self.tests_are_named:
            return self.small.format
        return self.options.format

    def program(self, game: str | None) -> Program:
        return self.built.program(self.options, game, self.format)

    @property
    def judged(self) -> str:
        """Names what is judged, such as `who()` or `main`."""
        if self.built.calls:
            return f"{self.built.calls}()"
        return "main" if self.source else "the command"

    def describe_input(self, game: str | None) -> list[str]:
        """Says how the input differs from the game's usual one, as in `one word a run`."""
        parts = []
        gets_its_tests_as_they_are = self.tests_are_named and not self.format.one_a_run
        if not (self.built.calls or game == "permutation" or gets_its_tests_as_they_are):
            parts += self.format.extra_lines()
        if game and self.format.one_a_run:
            parts.append(f"one {CASE_NAMES[game]} a run")
        return parts

    def retry(self, verdict: str, judge: Callable[[Program], Outcome]) -> str | None:
        """Judges the entry point after main has got this verdict, and returns its name if it
        passes. That is only a hint for the user, and changes no verdict.

        A timeout is not retried, because a second run may be faster by chance.
        """
        call = self.plan.call
        if not (self.source and call and self.plan.runs_main) or verdict == "TLE":
            return None
        try:
            driver = self.source.driver(call)
        except (BuildError, CannotJudge):
            return None
        outcome = judge(driver.program(self.options, call.game, self.options.format))
        return driver.calls if outcome.verdict == "AC" else None

    def error_as_saved(self) -> CannotJudge | None:
        """Returns the error of a file that was run, although its judge would not build it."""
        error = self.built.error_as_saved
        if error is None or self.source is None:
            return None
        cause = f"{self.source.path} does not build as saved with {error.compiler}"
        cause += f"; it was run with {self.built.supply.said} added"
        return CannotJudge(cause, error, caveats.of(self))

    def exit_status(self, has_failed: bool) -> int:
        """Returns the script's exit status, or ends it if the file does not build as saved."""
        error = self.error_as_saved()
        if error:
            error.end(1 if has_failed else 2)
        return int(has_failed)
