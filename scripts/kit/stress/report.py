"""What stress says: news and progress on standard error, and the result on standard output."""

from __future__ import annotations

import contextlib
import os
import shlex
import sys

from kit.games.cases import Case, row_of, solve, spell
from kit.project import build_release, escape, show_progress
from kit.running.answers import RIGHT_ALONE
from kit.running.verdict import CASE_NAMES, MEANINGS
from kit.source.solution import Solution
from kit.stress.search import Run, Search
from kit.stress.shrink import Shrinker
from kit.stress.stages import Stages


def say(text: str) -> None:
    show_progress("")
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def first_failure(game: str, run: Run) -> None:
    if run.adds_up:
        return
    if run.outcome.has_extra_line:
        what = "for an extra line of output"
    elif len(run.cases) == 1 or run.outcome.case is not None:
        what = f"on {spell(game, run.cases[run.blamed or 0])}"
    else:
        what = f"on a run of {len(run.cases)} cases"
    say(f"{run.outcome.verdict} {what}; looking for a smaller case")


def failure(search: Search, shrinker: Shrinker) -> None:
    game = search.game
    run = shrinker.smallest
    verdict = run.outcome.verdict
    after = f", after {search.count} cases had passed" if search.count else ""
    lines = [f"{verdict}: {MEANINGS[verdict]}{after}"]
    if run.adds_up:
        cases = f"{len(run.cases)} cases of size up to {max(map(len, run.cases))} in one run"
        lines.append(f"only the sum is too slow: {cases}, and each that was tried apart passed")
        lines += run.outcome.details
    elif run.blamed is None:
        lines += [f"input: {spell(game, case)}" for case in run.cases]
        lines += run.outcome.details
    else:
        lines += _around_one_case(game, run, run.blamed)
    if shrinker.is_right_alone:
        lines.append(RIGHT_ALONE)
    if verdict == "TLE" and game != "stones":
        lines.append("from a minimax to a table, in three short files: scripts/steps")
    _print(lines)


def _around_one_case(game: str, run: Run, blamed: int) -> list[str]:
    lines = [f"{_role(at, blamed)}: {spell(game, case)}" for at, case in enumerate(run.cases)]
    case = run.cases[blamed]
    answer, _, play = solve(game, [case], "--explain").decode().strip().partition("\t")
    if run.outcome.verdict != "WA":
        return [*lines, f"expected: {answer}", *run.outcome.details]
    return [*lines, *run.outcome.details, f"best play: {play}", f"to see why: {_why(game, case)}"]


def _why(game: str, case: Case) -> str:
    """The command that explains a case. An installed whowins may be missing, or older."""
    binary = build_release()
    nearby = os.path.relpath(binary)
    words = [binary if nearby.startswith("..") else os.path.join(".", nearby), "--why"]
    if game != "words":
        words += ["--game", game]
    return escape(f"echo {row_of(game, case)} | {shlex.join(words)}")


def fault_in_main(search: Search, run: Run, solution: Solution) -> None:
    """Notes if the entry point passes what the source's own main has failed."""
    function = solution.as_function(search.game)
    if function and not search.run_with(function.program(search.game), run.cases).failed:
        is_right = f"{function.built.calls} itself is right here"
        solution.notes.append(f"{is_right}; to judge it in place of main, use --as function")


def success(search: Search, stages: Stages) -> None:
    limit = search.program.time_limit
    sizes = set(map(len, search.passed))
    lines = [f"{search.count} cases passed", f"sizes: {_ranges(sizes) or 'none'}"]
    missed = stages.not_reached(search.passed)
    if set(stages.sizes) - sizes:
        missed.insert(0, f"sizes {_ranges(set(stages.sizes) - sizes)}")
    if missed:
        lines.append(f"not reached in the time: {'; '.join(missed)}")
    if search.timeout:
        count = len(search.timeout.cases)
        lines.append(f"{count} cases add up to over {limit:g} s, so runs had {search.batch}")
    _print([*lines, *_times(search)])


def _times(search: Search) -> list[str]:
    slowest = search.slowest
    longest = search.longest
    if slowest is None or longest is None:
        return []
    case = CASE_NAMES[search.game]
    limit = search.program.time_limit
    share = f"{slowest.seconds / limit:.1%} of the {limit:g} s limit"
    against_the_limit = f"{slowest.seconds:.3f} s, {share} ({_timed(search, slowest)})"
    if not search.program.setting.has_driver:
        return [f"slowest: {against_the_limit}"]
    if not search.times_each_case:
        in_that_run = f"slowest {case} of those: {slowest.outcome.result.case_seconds:.3f} s"
        return [f"greatest total: {against_the_limit}", in_that_run]
    lines = [f"slowest {case}: {against_the_limit}"]
    lines.append(f"greatest total: {longest.total:.3f} s ({len(longest.cases)} in one run)")
    return lines


def _print(lines: list[str]) -> None:
    show_progress("")
    print(*lines, sep="\n    ")


def _timed(search: Search, run: Run) -> str:
    """What the time of a run is the time of."""
    cases = run.cases
    if len(cases) == 1:
        return spell(search.game, cases[0])
    if search.times_each_case:
        case = cases[min(run.outcome.result.slowest_case, len(cases) - 1)]
        return f"one case of size {len(case)}"
    return f"{len(cases)} cases of size up to {max(map(len, cases))}"


def _role(index: int, blamed: int) -> str:
    if index == blamed:
        return "case"
    return "earlier" if index < blamed else "later"


def _ranges(sizes: set[int]) -> str:
    firsts = sorted(size for size in sizes if size - 1 not in sizes)
    lasts = sorted(size for size in sizes if size + 1 not in sizes)
    return ", ".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts))
