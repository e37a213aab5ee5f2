"""What stress says: news and progress on standard error, and the result on standard output."""

from __future__ import annotations

import contextlib
import sys

from kit.games.cases import solve, spell
from kit.source.solution import Solution
from kit.stress.search import Search, Trial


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

    when = f"after {search.passed} cases had passed" if search.passed else "in the first run"
    lines = [f"{outcome.verdict} {when}"]
    for index, case in enumerate(trial.cases):
        role = "input" if outcome.has_extra_line else _role(index, at)
        lines.append(f"{role}: {spell(game, case)}")
    if outcome.verdict != "WA":
        lines.append(f"expected: {answer}")
    if outcome.verdict == "TLE":
        lines.append(_timeout(search, trial))
    lines += outcome.details
    if not outcome.has_extra_line:
        lines.append(f"best play: {play}")
    if outcome.verdict == "TLE" and game != "stones":
        lines.append("from a minimax to a table, in three short files: scripts/steps")
    _print(lines)


def fault_in_main(search: Search, trial: Trial, solution: Solution) -> None:
    """Says so if the entry point passes what the source's own main has failed."""
    if solution.entry_point is None or trial.outcome.verdict not in ("WA", "RE"):
        return
    entry = solution.entry_point(search.game)
    if entry is None:
        return
    name, program = entry
    trial_of_entry = search.run_with(program, trial.cases)
    if not trial_of_entry.failed:
        print(f"    note: {name} itself is right here, so the fault is in main")


def success(search: Search, sizes: range) -> None:
    limit = search.program.time_limit
    lines = [f"{search.passed} cases passed", f"sizes: {_ranges(search.sizes_passed)}"]
    missed = set(sizes) - search.sizes_passed
    if missed:
        lines[-1] += f"; the time ran out before {_ranges(missed)}"
    if search.timeout:
        count = len(search.timeout.cases)
        lines.append(f"too slow for {count} cases in {limit:g} s, so runs had {search.batch}")
    if search.slowest:
        seconds = search.slowest.seconds
        share = f"{seconds / limit:.1%} of the {limit:g} s limit"
        lines.append(f"slowest: {seconds:.3f} s, {share} ({_timed(search, search.slowest)})")
    _print(lines)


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
