"""Choose between a source file's own main and its entry points, by trying them."""

from __future__ import annotations

import argparse
from collections.abc import Collection
from typing import NoReturn

from kit.project import fail, tell
from kit.running.process import Setting
from kit.running.verdict import Program
from kit.source.languages.base import ENTRY_POINTS, BuildError, Built, Language
from kit.source.solution import Solution, all_name_a_game, guess
from kit.source.trial import Probe

KNOWN = "; ".join(f"{' or '.join(names)} for {game}" for game, names in ENTRY_POINTS.items())


class Ways:
    def __init__(self, args: argparse.Namespace, language: Language) -> None:
        self.args = args
        self.language = language
        self.errors: list[BuildError] = []
        self.drivers: dict[str, Built | None] = {}

    def choose(self, folders: Collection[str | None]) -> Solution:
        named = [game for game in self.language.games() if self.args.game in (None, game)]
        named.sort(key=lambda game: game not in folders)
        main = self.main()
        if main is None:
            reason = ", since its main does not build" if self.errors else ""
            for game in named:
                driver = self.driver(game)
                if driver:
                    return self.by_driver(driver, game, reason)
            self.no_way_in()

        # A main that is merely too slow should still be seen to answer.
        probe = Probe(self.program(main), patience=2)
        for game in named:
            if probe.plays(game):
                return self.by_main(main, game, game)
            driver = self.driver(game)
            if driver and probe.answers_each(game):
                return self.by_main(main, game, game)
            if driver:
                return self.by_driver(driver, game, ", since its main does not answer each case")

        fixed = probe.fixed_output()
        if fixed == "" or (fixed is not None and self.errors):
            self.no_way_in()
        if self.args.game:
            return self.by_main(main, self.args.game, self.args.game)
        if all_name_a_game(folders):
            return self.by_main(main, None, " and ".join(sorted(map(str, folders))))
        played = probe.game(self.args.each)
        solution = self.by_main(main, None, guess(played))
        solution.likely_game = played or "words"
        return solution

    def main(self) -> Built | None:
        try:
            return self.language.main()
        except BuildError as error:
            self.errors.append(error)
            return None

    def driver(self, game: str) -> Built | None:
        if game not in self.drivers:
            self.drivers[game] = None
            try:
                self.drivers[game] = self.language.driver(game)
            except BuildError as error:
                self.errors.append(error)
        return self.drivers[game]

    def program(self, built: Built, game: str | None = None) -> Program:
        has_driver = bool(built.calls)
        # The limit for permutations is that of a whole file, as on HackerRank.
        times_each_case = has_driver and game != "permutation"
        setting = Setting(in_scratch=True, has_driver=has_driver, times_each_case=times_each_case)
        untried = [] if self.args.each or has_driver else ["--each"]
        limits = self.args.time_limit, self.args.memory_limit
        return Program(built.command, *limits, setting, untried)

    def entry_point(self, game: str) -> tuple[str, Program] | None:
        built = self.driver(game)
        return (built.calls, self.program(built, game)) if built else None

    def by_main(self, built: Built, game: str | None, said: str) -> Solution:
        tell(f"{said}; by its own main; {built.compiler}")
        return Solution(self.program(built), game, self.entry_point)

    def by_driver(self, built: Built, game: str, reason: str) -> Solution:
        tell(f"{game}; by a driver that calls {built.calls}{reason}; {built.compiler}")
        return Solution(self.program(built, game), game)

    def no_way_in(self) -> NoReturn:
        path = self.args.source
        if self.errors:
            error = self.errors[0]
            error.show()
            if not error.is_in_the_call:
                fail(f"{path} does not build with {error.compiler}")
            tell(f"that is from {error.compiler}, on the driver's call")
        wanted = f" for {self.args.game}" if self.args.game else ""
        lacks = f"no main that answers, and no entry point{wanted} that a driver can call"
        fail(f"{path} has {lacks}; those are {KNOWN}")
