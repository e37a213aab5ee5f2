"""Builds what the user names, makes each choice once, and puts the results into a Solution."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from kit.project import GAMES
from kit.running.runnable import check_runnable
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.choose import reading as choose
from kit.source.choose.way import WayIn, way_in
from kit.source.options import Options
from kit.source.solution import Solution
from kit.source.trials import Trials


@contextlib.contextmanager
def prepared(
    options: Options, path: Path | None, folders: Collection[str | None] = ()
) -> Iterator[Solution]:
    """Prepares the source file at `path`, or else the COMMAND. `folders` are the games of the tests
    that the user names, with None for a test whose folder names none. Raises CannotJudge."""
    games = [game for game in GAMES if options.game in (None, game)]
    games.sort(key=lambda game: (game not in folders, game != options.default_game))
    with tempfile.TemporaryDirectory() as folder:
        if path:
            # Loading these takes as long as judging a small test, which a COMMAND is spared.
            from kit.source import languages

            source = languages.load(path, Path(folder).absolute(), options.memory_limit)
            try:
                way = way_in(Trials(options), source, games)
            except BuildError as error:
                raise CannotJudge(f"{path} does not build with {error.compiler}", error) from None
        else:
            check_runnable(options.command[0])
            source = None
            way = WayIn(Built(list(options.command)))
        solution = Solution(options, source, way, tests_are_named=bool(folders))
        if not way.built.calls:
            needs_a_game = solution.known_game() is None and (not folders or None in folders)
            solution = _tried(solution, None if needs_a_game else way.game or games[0])
        yield solution


def _tried(solution: Solution, game: str | None) -> Solution:
    """Returns the solution with how its main does on the small cases of this game, or of each."""
    trials = Trials(solution.options)
    way = solution.way
    if game is None:
        reading = choose.game(trials, way.built)
    elif way.reading or not solution.tests_are_named or any(it.failed for it in way.watched):
        reading = way.reading or choose.layout(trials, way.built, game)
    else:
        return solution
    failure, not_counted = choose.first_failure(reading, way.watched, solution.tests_are_named)
    return replace(
        solution,
        reading=reading,
        game_was_tried=game is None,
        failure=failure,
        not_counted=not_counted,
        fails_only_on_several=choose.fails_only_on_several(trials, way.built, reading),
    )
