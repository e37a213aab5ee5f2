"""Runs the three steps that turn a file or a command into a Solution: plan, build and small."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from kit.running.runnable import check_runnable
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.caveats import MARKERS
from kit.source.options import Options
from kit.source.plan import make_plan
from kit.source.small import SmallCases
from kit.source.solution import Solution


@contextlib.contextmanager
def prepared(
    options: Options, path: Path | None, folders: Collection[str | None] = ()
) -> Iterator[Solution]:
    """Prepares the source file at `path`, or else the COMMAND. Raises CannotJudge.

    `folders` has the game that the folder of each of the user's tests names, or None for a folder
    that names no game. It is empty if the user names no tests.
    """
    with tempfile.TemporaryDirectory() as folder:
        if path:
            solution = _plan_and_build(options, path, Path(folder).absolute(), folders)
        else:
            check_runnable(options.command[0])
            solution = Solution(options, Built(list(options.command)), folders)
        a_test_lacks_a_game = any(solution.game(it) is None for it in folders)
        # Folders of several games do not say which of them the solution plays.
        lacks_a_game = a_test_lacks_a_game or solution.own_game is None
        game = solution.game()
        lacks_a_layout = game == "words" and not (folders or options.layout or solution.built.calls)
        if lacks_a_game or lacks_a_layout:
            small = SmallCases(options, solution.built).learn(game, bool(folders))
            solution = replace(solution, small=small)
        yield solution


def _plan_and_build(
    options: Options, path: Path, folder: Path, folders: Collection[str | None]
) -> Solution:
    # This import takes as long as judging a small test, and a COMMAND does not need it.
    from kit.source import languages

    source = languages.load(path, folder, options.memory_limit)
    caveats = [MARKERS] if source.has_markers else []
    try:
        plan = make_plan(options, source.outline, folders)
        if plan.call and not plan.runs_main:
            built = source.driver(plan.call)
        else:
            built = source.main(plan.supply)
    except BuildError as error:
        raise CannotJudge(f"{path} does not build with {error.compiler}", error, caveats) from None
    except CannotJudge as fault:
        raise replace(fault, caveats=caveats) from None
    return Solution(options, built, folders, source, plan)
