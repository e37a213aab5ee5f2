"""The lines of a report that give a program's times."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kit.running import causes
from kit.running.process import Result, Setting
from kit.running.verdict import CASE_NAMES


class Timing(NamedTuple):
    """One run, with the names that a report gives it."""

    result: Result
    limit: float  # for one case or for the whole run, whichever `result.seconds` measures
    # A report prints this after the time of the whole run, as in `100 cases of size up to 15`.
    run_name: str
    # A report prints this after the time of the run's slowest case, as in `one case of size 15`.
    case_name: str

    @property
    def share(self) -> float:
        return self.result.seconds / self.limit

    def against_the_limit(self) -> str:
        if self.result.stopped_at is not None:
            return causes.stopped(self.result)
        return f"{self.result.seconds:.3f} s, {self.share:.1%} of the {self.limit:g} s limit"


def took(result: Result) -> str:
    """Returns the time of a run, for a column of a report."""
    return f"{result.seconds:.3f} s" if result.stopped_at is None else "stopped"


def summary(game: str | None, setting: Setting, timings: Sequence[Timing]) -> list[str]:
    """Reports the time that came nearest to the limit.

    With a driver, both the slowest case and the longest run are known, and the limit applies to
    only one of them. The other is reported too, unless some run was stopped before its end.
    """
    if not timings:
        return []
    worst = max(timings, key=lambda it: it.share)
    if not (game and setting.has_driver):
        return [f"slowest: {worst.against_the_limit()} ({worst.run_name})"]
    slowest = f"slowest {CASE_NAMES[game]}"
    if setting.times_each_case:
        limited = f"{slowest}: {worst.against_the_limit()} ({worst.case_name})"
        run = max(timings, key=lambda it: it.result.run_seconds)
        total = f"{run.result.run_seconds:.3f} s for all the {CASE_NAMES[game]}s of one run"
        other = f"greatest total: {total}, which has no limit ({run.run_name})"
    else:
        limited = f"greatest total: {worst.against_the_limit()} (one run: {worst.run_name})"
        run = max(timings, key=lambda it: it.result.case_seconds)
        other = f"{slowest}: {run.result.case_seconds:.3f} s ({run.case_name})"
    all_ended = all(it.result.stopped_at is None for it in timings)
    return [limited, other] if all_ended else [limited]
