"""Choose between a source file's main and its entry point, by the rules of judges.py."""

from __future__ import annotations

import argparse
from collections.abc import Collection
from typing import NoReturn

from kit.project import fail, tell
from kit.source.judges import JUDGES, NOTHING, Supply, known_entry_points
from kit.source.languages.base import Language
from kit.source.solution import BuildError, Built, Solution
from kit.source.trial import Trial


class Ways:
    """Any method may raise the BuildError of a file that does not build."""

    def __init__(self, args: argparse.Namespace, language: Language) -> None:
        self.args = args
        self.language = language
        self.main: Built | None = None
        self.drivers: dict[str, Built | None] = {}
        self.failed_call: BuildError | None = None

    def choose(self, folders: Collection[str | None]) -> Solution:
        """The solution has no game if no entry point or option names one."""
        named = [game for game in self.language.games() if self.args.game in (None, game)]
        named.sort(key=lambda game: game not in folders)
        for game in named:
            solution = self.choose_for(game)
            if solution:
                return solution
        if self.args.way == "function":
            self.no_way_in("no")
        self.build_main(NOTHING)
        if self.main is None:
            self.no_way_in("no main, and no")
        return Solution(self.args, self.main, self.args.game)

    def choose_for(self, game: str) -> Solution | None:
        """None if what has the name of the game's entry point proves to be something else."""
        judge = JUDGES[game]
        way = self.args.way
        if judge.runs_main or way == "program":
            self.build_main(judge.supply(self.language.name, has_main=True))
        if way == "program" and self.main is None:
            fail(f"{self.args.source} has no main, which --as program asks for")
        if way == "function" or self.main is None:
            return self.by_driver(game)
        if way is None and not judge.runs_main:
            return self.by_driver(game)

        by_main = Solution(self.args, self.main, game, entry_point=self.driver)
        trial = Trial(by_main)
        if way is None and trial.is_demo(game):
            by_driver = self.by_driver(game, ", since main is a demo that reads no input")
            return by_driver or self.no_way_in("a main that reads no input, and no")
        if self.args.game or trial.plays(game) or self.driver(game):
            return by_main
        return None

    def build_main(self, supply: Supply) -> None:
        self.main = self.main or self.language.main(supply)

    def driver(self, game: str) -> Built | None:
        if game not in self.drivers:
            self.drivers[game] = None
            supply = JUDGES[game].supply(self.language.name, has_main=self.main is not None)
            try:
                self.drivers[game] = self.language.driver(game, supply)
            except BuildError as error:
                # Once main has been built, a fault can only be of the driver's making.
                if not error.is_in_the_call and self.main is None:
                    raise
                self.failed_call = self.failed_call or error
        return self.drivers[game]

    def by_driver(self, game: str, reason: str = "") -> Solution | None:
        built = self.driver(game)
        return Solution(self.args, built, game, reason=reason) if built else None

    def no_way_in(self, lacks: str) -> NoReturn:
        if self.failed_call:
            self.failed_call.show()
            tell(f"that is from {self.failed_call.compiler}, on the driver's call")
        wanted = f" for {self.args.game}" if self.args.game else ""
        lacks += f" entry point{wanted} that a driver can call"
        fail(f"{self.args.source} has {lacks}; those are {known_entry_points()}")
