"""What stress says: news and progress on standard error, and the result on standard output."""

from __future__ import annotations

import contextlib
import sys
from itertools import groupby

from kit.cases import solve, spell
from kit.search import Search, Trial


def show_progress(text: str) -> None:
    """On a terminal, one line that each call replaces."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def say(text: str) -> None:
    show_progress("")
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def first_failure(game: str, failure: Trial) -> None:
    cases, verdict = failure.cases, failure.outcome.verdict
    is_known = len(cases) == 1 or failure.outcome.wrong_line is not None
    where = spell(game, cases[_blamed(failure)]) if is_known else f"a run of {len(cases)} cases"
    say(f"{verdict} on {where}; looking for a smaller case")


def failure(search: Search, trial: Trial) -> None:
    game, cases, outcome, at = search.game, trial.cases, trial.outcome, _blamed(trial)
    answer, _, play = solve(game, [cases[at]], "--explain").decode().strip().partition("\t")
    lines = [f"{outcome.verdict} after {search.passed} cases had passed"]
    for index, case in enumerate(cases):
        role = "earlier" if index < at else "case" if index == at else "later"
        lines.append(f"{role}: {spell(game, case)}")
    if outcome.wrong_line is None:
        lines.append(f"expected: {answer}")
    if outcome.verdict == "TLE":
        together = f" for these {len(cases)} cases in one run" if len(cases) > 1 else ""
        lines.append(f"no end within {search.program.time_limit:g} s{together}")
    lines += [*outcome.explain(solve(game, cases)), f"best play: {play}"]
    show_progress("")
    print(*lines, sep="\n    ")


def success(search: Search, sizes: range) -> None:
    limit = search.program.time_limit
    lines = [f"{search.passed} cases passed", f"sizes: {_ranges(search.sizes_passed)}"]
    if missed := set(sizes) - search.sizes_passed:
        lines[-1] += f"; the time ran out before {_ranges(missed)}"
    if search.timeout:
        count = len(search.timeout.cases)
        lines.append(f"too slow for {count} cases in {limit:g} s, so runs had {search.batch}")
    if slowest := search.slowest:
        cases, most = slowest.cases, max(map(len, slowest.cases))
        what = (
            f"{len(cases)} cases of size up to {most}" if cases[1:] else spell(search.game, *cases)
        )
        share = f"{slowest.seconds / limit:.1%} of the {limit:g} s limit"
        lines.append(f"slowest: {slowest.seconds:.3f} s, {share} ({what})")
    show_progress("")
    print(*lines, sep="\n    ")


def _blamed(trial: Trial) -> int:
    """The case with the wrong answer, or else the last."""
    last, wrong_line = len(trial.cases) - 1, trial.outcome.wrong_line
    return last if wrong_line is None else min(last, wrong_line)


def _ranges(sizes: set[int]) -> str:
    runs = (list(run) for _, run in groupby(enumerate(sorted(sizes)), lambda it: it[1] - it[0]))
    return ", ".join(f"{r[0][1]}-{r[-1][1]}" if r[1:] else f"{r[0][1]}" for r in runs)
