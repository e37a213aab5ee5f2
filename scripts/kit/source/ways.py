"""Choose between a source file's main and its entry point, by the rules of judges.py."""

from __future__ import annotations

import argparse
from collections.abc import Collection

from kit.project import GAMES
from kit.source.judges import JUDGES, NOTHING, Supply, known_entry_points
from kit.source.languages.base import Language
from kit.source.probe import Conduct, Probe
from kit.source.solution import BuildError, Built, Solution, Unfit


class Ways:
    """Any method may raise Unfit, or the BuildError of a file that does not build."""

    def __init__(self, args: argparse.Namespace, language: Language) -> None:
        self.args = args
        self.language = language
        self.main: Probe | None = None
        self.drivers: dict[str, Built | None] = {}
        self.failed_call: BuildError | None = None

    def choose(self, folders: Collection[str | None]) -> Probe:
        """The probe's solution has no game if no entry point or option names one."""
        games = [game for game in GAMES if self.args.game in (None, game)]
        games.sort(key=lambda game: game not in folders)
        for game in filter(self.language.entries, games):
            probe = self.choose_for(game)
            if probe:
                return probe
        if self.args.way == "function":
            raise self.no_way_in("no")
        main = self.find_main(games[0], NOTHING)
        if main is None:
            raise self.no_way_in("no main, and no")
        return main

    def choose_for(self, game: str) -> Probe | None:
        """None if what has the name of the game's entry point proves to be something else."""
        judge = JUDGES[game]
        way = self.args.way
        if not judge.runs_main and way != "program":
            return self.by_driver(game, *self.left_out_on_leetcode(game))
        main = self.find_main(game, judge.supply(self.language.name, has_main=True))
        if way == "program" and main is None:
            raise Unfit(f"{self.args.source} has no main, which --as program asks for")
        if way == "function" or main is None:
            return self.by_driver(game)

        conduct = main.conduct(game) if way is None else Conduct.READS
        is_slow_demo = conduct is Conduct.HANGS and judge.allows_a_slow_demo
        if is_slow_demo or conduct in (Conduct.PRINTS, Conduct.DOES_NOTHING):
            did = "had read no input, and did not end in time" if is_slow_demo else "reads no input"
            by_driver = self.by_driver(game, f"main was set aside as a demo: it {did}")
            if by_driver is None:
                raise self.no_way_in("a main that reads no input, and no")
            return by_driver
        if self.args.game or main.plays(game) or self.has_entry_point(game):
            main.solution.game = game
            return main
        return None

    def find_main(self, game: str, supply: Supply) -> Probe | None:
        main = self.main or self.probe_of_main(supply)
        if main and self.language.runs_any_file and self.is_only_definitions(main, game):
            return None
        self.main = main
        return main

    def probe_of_main(self, supply: Supply) -> Probe | None:
        built = self.language.main(supply)
        if built is None:
            return None
        return Probe(Solution(self.args, built, self.args.game, entry_point=self.if_any))

    def is_only_definitions(self, main: Probe, game: str) -> bool:
        """Does it do nothing when it is run, at least with what a function alone is supplied?"""
        supply = JUDGES[game].supply(self.language.name, has_main=False)
        if main.conduct(game) is Conduct.CRASHES and supply != main.solution.built.supply:
            main = self.probe_of_main(supply) or main
        return main.conduct(game) is Conduct.DOES_NOTHING

    def left_out_on_leetcode(self, game: str) -> list[str]:
        """A note on what the file has, and the judge has too."""
        extras = self.language.leetcodes_own()
        if self.language.runs_any_file:
            main = self.probe_of_main(JUDGES[game].supply(self.language.name, has_main=True))
            if main and main.conduct(game) is Conduct.READS:
                extras.append("code that reads the input")
        note = f"LeetCode has its own {' and '.join(extras)}, so leave yours out when you submit"
        return [note] if extras else []

    def driver(self, game: str) -> Built | None:
        if game not in self.drivers:
            supply = JUDGES[game].supply(self.language.name, has_main=self.main is not None)
            try:
                self.drivers[game] = self.language.driver(game, supply, self.args.entry)
            except BuildError as error:
                # Once main has been built, a fault can only be of the driver's making.
                if not error.is_in_the_call and self.main is None:
                    raise
                self.drivers[game] = None
                self.failed_call = self.failed_call or error
        return self.drivers[game]

    def has_entry_point(self, game: str) -> bool:
        try:
            return self.driver(game) is not None
        except Unfit:  # It has several.
            return True

    def if_any(self, game: str) -> Built | None:
        """The driver, if there is one entry point to choose."""
        try:
            return self.driver(game)
        except Unfit:
            return None

    def by_driver(self, game: str, *notes: str) -> Probe | None:
        built = self.driver(game)
        return Probe(Solution(self.args, built, game, notes=list(notes))) if built else None

    def no_way_in(self, lacks: str) -> Unfit:
        error = self.failed_call
        if error:
            error.output += f"\nThat is from {error.compiler}, on the driver's call."
        wanted = f" for {self.args.game}" if self.args.game else ""
        lacks += f" entry point{wanted} that a driver can call"
        return Unfit(f"{self.args.source} has {lacks}; those are {known_entry_points()}", error)
