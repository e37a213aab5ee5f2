"""What stress says: news and progress on standard error, and the result on standard output."""

from __future__ import annotations

import contextlib
import sys

from kit.games.cases import solve, spell
from kit.source.judges import JUDGES
from kit.source.solution import Solution
from kit.stress.search import Search, Trial
from kit.stress.stages import Stages


def show_progress(text: str) -> None:
    """On a terminal, one line that each call replaces."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def say(text: str) -> None:
    show_progress("")
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def first_failure(game: str, failure: Trial) -> None:
    cases = failure.cases
    outcome = failure.outcome
    if outcome.has_extra_line:
        what = "for an extra line of output"
    elif len(cases) == 1 or outcome.case is not None:
        what = f"on {spell(game, cases[_blamed(failure)])}"
    else:
        what = f"on a run of {len(cases)} cases"
    say(f"{outcome.verdict} {what}; looking for a smaller case")


def failure(search: Search, trial: Trial) -> None:
    game = search.game
    outcome = trial.outcome
    at = _blamed(trial)
    explained = solve(game, [trial.cases[at]], "--explain").decode().strip()
    answer, _, play = explained.partition("\t")

    when = f"after {search.count} cases had passed" if search.count else "in the first run"
    lines = [f"{outcome.verdict} {when}"]
    for index, case in enumerate(trial.cases):
        role = "input" if outcome.has_extra_line else _role(index, at)
        lines.append(f"{role}: {spell(game, case)}")
    if outcome.verdict != "WA":
        lines.append(f"expected: {answer}")
    if outcome.verdict == "TLE":
        lines.append(_timeout(search, trial))
    lines += outcome.details
    if outcome.verdict == "WA" and not outcome.has_extra_line:
        lines.append(f"best play: {play}")
    if outcome.verdict == "TLE" and game != "stones":
        lines.append("from a minimax to a table, in three short files: scripts/steps")
    _print(lines)


def fault_in_main(search: Search, trial: Trial, solution: Solution) -> None:
    """Says so if the entry point passes what the source's own main has failed."""
    function = solution.as_function(search.game)
    if function and not search.run_with(function.program(search.game), trial.cases).failed:
        is_right = f"{function.built.calls} itself is right here"
        print(f"note: {is_right}; to judge it in place of main, use --as function")


def success(search: Search, stages: Stages) -> None:
    limit = search.program.time_limit
    sizes = set(map(len, search.passed))
    lines = [f"{search.count} cases passed", f"sizes: {_ranges(sizes) or 'none'}"]
    missed = stages.not_reached(search.passed)
    if set(stages.sizes) - sizes:
        missed.insert(0, f"sizes {_ranges(set(stages.sizes) - sizes)}")
    if missed:
        lines.append(f"not reached in the time: {'; '.join(missed)}")
    if search.unexplained:
        took = f"{len(search.unexplained.cases)} cases in one run took over {limit:g} s"
        lines.append(f"{took}; to tell whether it was slow or stuck, give it more --seconds")
    elif search.timeout:
        count = len(search.timeout.cases)
        lines.append(f"too slow for {count} cases in {limit:g} s, so runs had {search.batch}")
    _print([*lines, *_times(search)])


def _times(search: Search) -> list[str]:
    slowest = search.slowest
    longest = search.longest
    if slowest is None or longest is None:
        return []
    judge = JUDGES[search.game]
    limit = search.program.time_limit
    share = f"{slowest.seconds / limit:.1%} of the {limit:g} s limit"
    against_the_limit = f"{slowest.seconds:.3f} s, {share} ({_timed(search, slowest)})"
    if not search.program.setting.has_driver:
        return [f"slowest: {against_the_limit}"]
    if not search.times_each_case:
        in_that_run = f"slowest {judge.case} of those: {slowest.outcome.result.case_seconds:.3f} s"
        return [f"greatest total: {against_the_limit}", in_that_run]
    lines = [f"slowest {judge.case}: {against_the_limit}"]
    lines.append(f"greatest total: {longest.total:.3f} s ({len(longest.cases)} in one run)")
    if judge.limits_the_total and longest.total > limit:
        lines.append(f"note: {judge.note_on_the_total(limit)}")
    return lines


def _print(lines: list[str]) -> None:
    show_progress("")
    print(*lines, sep="\n    ")


def _timed(search: Search, trial: Trial) -> str:
    """What the time of a run is the time of."""
    cases = trial.cases
    if len(cases) == 1:
        return spell(search.game, cases[0])
    if search.times_each_case:
        case = cases[min(trial.outcome.result.slowest_case, len(cases) - 1)]
        return f"one case of size {len(case)}"
    return f"{len(cases)} cases of size up to {max(map(len, cases))}"


def _timeout(search: Search, trial: Trial) -> str:
    text = f"no end within {search.program.time_limit:g} s"
    if len(trial.cases) > 1 and not search.times_each_case:
        text += f" for these {len(trial.cases)} cases in one run"
    return f"{text}, with {trial.outcome.result.cpu_seconds:.1f} s of CPU"


def _blamed(trial: Trial) -> int:
    """The case at fault, or else the last."""
    last = len(trial.cases) - 1
    return last if trial.outcome.case is None else min(last, trial.outcome.case)


def _role(index: int, blamed: int) -> str:
    if index == blamed:
        return "case"
    return "earlier" if index < blamed else "later"


def _ranges(sizes: set[int]) -> str:
    firsts = sorted(size for size in sizes if size - 1 not in sizes)
    lasts = sorted(size for size in sizes if size + 1 not in sizes)
    return ", ".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts))
