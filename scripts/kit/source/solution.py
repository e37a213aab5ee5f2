"""A program under test: how it is run for each game, and how a report describes that."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from kit.project import escape, fail
from kit.running.process import Setting
from kit.running.verdict import CASE_NAMES, Feed, Outcome, Program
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
class Unfit(Exception):
    """A source file that cannot be judged."""

    cause: str
    error: BuildError | None = None

    def end(self, status: int = 2) -> NoReturn:
        sys.stdout.flush()
        if self.error:
            self.error.show()
        fail(self.cause, status)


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


class Attempt(NamedTuple):
    """A run on small cases. Its outcome says how it ended, and not whether it was right."""

    game: str
    feed: Feed | None  # None if it failed on a pipe, and had read none of it
    rows: tuple[str, ...]
    outcome: Outcome


@dataclass
class Solution:
    args: argparse.Namespace
    built: Built
    game: str | None  # where an option or an entry point names it
    likely_game: str = "words"  # for where nothing names one
    feed: Feed | None = None  # None where tests are given as they are
    # Where a source's own main is judged: a driver for a game's entry point.
    entry_point: Callable[[str], Built | None] | None = None
    failure: Attempt | None = None  # one that was seen while all this was chosen
    layout_hint: str = ""
    notes: list[str] = field(default_factory=list)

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
        feed = self.feed or Feed(self.args.layout or "plain", self.args.each)
        untried = []
        if not built.language and not self.layout_hint:
            untried.append("--source")
        # HackerRank gives a program all the permutations in one run.
        if not (built.calls or feed.one_a_run or self.layout_hint or game == "permutation"):
            untried.append("--each")
        return Program(built.command, limit, self.args.memory_limit, setting, feed, untried)

    def as_function(self, game: str) -> Solution | None:
        """The entry point of a file whose main is judged."""
        built = self.entry_point(game) if self.entry_point else None
        return Solution(self.args, built, game) if built else None

    def described(self, game: str) -> str:
        built = self.built
        program = self.program(game)
        way = "main" if built.language else "the command"
        feed = program.feed.in_words(game)
        if built.calls:
            way = f"{built.calls}, through a driver"
            feed = program.feed.how_many(game)
        elif self.feed is None and not program.feed.one_a_run:
            feed = "each test as it is"
        timed = CASE_NAMES[game] if program.setting.times_each_case else "run"
        parts = [f"{game}, by {way}", feed, f"{program.time_limit:g} s a {timed}"]
        if built.refusal:
            parts.append(f"added to your file, unlike on {JUDGES[game].name}: {built.supply.said}")
        elif built.supply != NOTHING:
            parts.append(f"added to your file: {built.supply.said}")
        if built.checks:
            parts.append(built.checks)
        return escape("judged: " + "; ".join(parts))

    def all_notes(self) -> list[str]:
        return [it for it in (*self.notes, self.layout_hint) if it]

    def refusal(self) -> Unfit | None:
        """A file that its judge would not build cannot pass."""
        error = self.built.refusal
        if error is None:
            return None
        cause = f"{self.args.source} does not build as saved with {error.compiler}"
        return Unfit(f"{cause}; it was run with {self.built.supply.said} added", error)

    def end(self, has_failed: bool) -> int:
        """The exit status."""
        refusal = self.refusal()
        if refusal:
            refusal.end(1 if has_failed else 2)
        return int(has_failed)
