"""A program under test: how it is run for each game, and how a report describes that."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field

from kit.project import escape, fail
from kit.running.process import Result, Setting
from kit.running.verdict import Layout, Program
from kit.source.judges import JUDGES, NOTHING, SECONDS, Supply


@dataclass
class BuildError(Exception):
    compiler: str
    output: str
    is_in_the_call: bool = False  # the file builds, but a driver cannot call its entry point

    def show(self) -> None:
        if sys.stderr:
            for line in self.output.rstrip().expandtabs().split("\n"):
                print(escape(line), file=sys.stderr)


@dataclass
class Built:
    """One way into a solution."""

    command: list[str]
    language: str = ""  # none for a COMMAND
    compiler: str = ""  # with its version, and what was asked of it
    calls: str = ""  # the entry point, if this is a driver
    supply: Supply = NOTHING
    checks: str = ""  # those of the judge's that are on, and those that could not be had
    refusal: BuildError | None = None  # what the judge would say, as it does not have this supply


@dataclass
class Solution:
    args: argparse.Namespace
    built: Built
    game: str | None  # where an option or an entry point names it
    likely_game: str = "words"  # for where nothing names one
    layout: Layout | None = None  # None where tests are given as they are
    reason: str = ""  # why main is not what is judged
    # Where a source's own main is judged: a driver for a game's entry point.
    entry_point: Callable[[str], Built | None] | None = None
    # What it did on small cases. The choice of the way in and of the layout ask about the same.
    tried: dict[tuple[Layout, tuple[str, ...]], Result] = field(default_factory=dict)

    def game_in(self, folder: str | None = None) -> str:
        return self.game or folder or self.likely_game

    def program(self, game: str) -> Program:
        built = self.built
        limit = self.args.time_limit or JUDGES[game].seconds.get(built.language, SECONDS)
        setting = Setting(
            in_scratch=bool(built.language),
            has_driver=bool(built.calls),
            times_each_case=bool(built.calls) and JUDGES[game].limits_each_case,
        )
        layout = self.layout or Layout(one_a_run=self.args.each)
        untried = []
        if not built.language:
            untried.append("--source")
        # HackerRank gives a program all the permutations in one run.
        if not built.calls and not layout.one_a_run and game != "permutation":
            untried.append("--each")
        return Program(built.command, limit, self.args.memory_limit, setting, layout, untried)

    def as_function(self, game: str) -> Solution | None:
        """The entry point of a file whose main is judged."""
        built = self.entry_point(game) if self.entry_point else None
        return Solution(self.args, built, game) if built else None

    def described(self, game: str) -> str:
        built = self.built
        program = self.program(game)
        case = JUDGES[game].case
        if built.calls:
            way = f"{built.calls}, through a driver{self.reason}"
        else:
            way = "main" if built.language else "the command"
        timed = case if program.setting.times_each_case else "run"
        limit = f"{program.time_limit:g} s a {timed}"
        parts = [f"{game}, by {way}", self.layout_in_words(game, program.layout), limit]
        if built.refusal:
            parts.append(f"supplied, unlike on {JUDGES[game].name}: {built.supply.said}")
        elif built.language:
            parts.append(f"supplied: {built.supply.said}")
        if built.checks:
            parts.append(built.checks)
        return escape("judged: " + "; ".join(parts))

    def layout_in_words(self, game: str, layout: Layout) -> str:
        case = JUDGES[game].case
        cases = f"one {case} a run" if layout.one_a_run else f"many {case}s a run"
        if self.built.calls:
            return cases
        if self.layout is None and not layout.one_a_run:
            return "each test as it is"
        return f"a count, then {cases}" if layout.has_count or game == "permutation" else cases

    def end(self, has_failed: bool) -> int:
        """The exit status. A file that its judge would not build cannot pass."""
        refusal = self.built.refusal
        if refusal is None:
            return int(has_failed)
        sys.stdout.flush()
        refusal.show()
        cause = f"{self.args.source} does not build as saved with {refusal.compiler}"
        fail(f"{cause}; it was run with {self.built.supply.said} added", 1 if has_failed else 2)
