"""Where a file's main has failed, finds out whether its entry point alone would pass."""

from __future__ import annotations

from collections.abc import Callable

from kit.reporting.notes import Note
from kit.running.verdict import Outcome, Program
from kit.source.built import BuildError, CannotJudge
from kit.source.choose.way import by_driver
from kit.source.solution import Solution


def by_entry_point(
    solution: Solution, game: str, verdict: str, what: str, judge: Callable[[Program], Outcome]
) -> list[Note]:
    """Returns a note if the entry point passes `what`, on which main got this verdict. A timeout is
    not retried, because a second run may pass only since the machine's load has dropped."""
    source = solution.source
    if source is None or solution.way.built.calls or verdict == "TLE" or not source.entries(game):
        return []
    try:
        driver = by_driver(source, game, solution.way).built
    except (BuildError, CannotJudge):
        return []
    if judge(driver.program(solution.options, game, solution.options.format)).verdict != "AC":
        return []
    advice = "to judge it in place of main, use --as function"
    return [Note(f"{driver.calls}() itself passes {what}; {advice}")]
