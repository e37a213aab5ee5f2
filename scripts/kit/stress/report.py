"""Prints what stress finds: progress on standard error, and the result on standard output."""

from __future__ import annotations

import contextlib
import os
import shlex
import sys

from kit.games.cases import Case, row_of, solve
from kit.project import build_release, escape, show_progress
from kit.reporting import times
from kit.reporting.notes import Note
from kit.running.answers import RIGHT_ALONE
from kit.running.verdict import MEANINGS, NOT_LOADED
from kit.stress.search import Run, Search
from kit.stress.shrink import Shrinker
from kit.stress.stages import Stages


def say(text: str) -> None:
    show_progress("")
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def first_failure(game: str, run: Run) -> None:
    if run.outcome.has_extra_line:
        what = "for an extra line of output"
    elif len(run.cases) == 1 or run.outcome.case is not None:
        what = f"on {row_of(game, run.cases[run.blamed or 0])}"
    else:
        what = f"on a run of {len(run.cases)} cases"
    say(f"{run.outcome.verdict} {what}; looking for a smaller case")


def failure(search: Search, shrinker: Shrinker, notes: list[Note], caveats: list[str]) -> None:
    game = search.game
    run = shrinker.smallest
    verdict = run.outcome.verdict
    after = f", after {search.count} cases had passed" if search.count else ""
    lines = [f"{verdict}: {MEANINGS[verdict]}{after}"]
    if run.adds_up:
        cases = f"{len(run.cases)} cases of size up to {max(map(len, run.cases))} in one run"
        lines.append(f"only the sum is too slow: {cases}, which passed in smaller runs")
        lines += run.outcome.lines()
    elif not run.outcome.result.has_loaded:
        lines += [NOT_LOADED, *run.outcome.lines()]
    elif run.blamed is None:
        lines += [f"in the run: {row_of(game, case)}" for case in run.cases]
        lines += run.outcome.lines()
    else:
        lines += _around_one_case(game, run, run.blamed)
    if shrinker.is_right_alone:
        notes = [*notes, Note(RIGHT_ALONE)]
    if shrinker.ran_out_of_time:
        notes = [
            *notes,
            Note("a smaller case may fail too; to search for more time, raise --seconds"),
        ]
    _print_notes(notes)
    print(*lines, sep="\n    ")
    if caveats:
        print(verdict, *caveats, sep="; ")


def _around_one_case(game: str, run: Run, blamed: int) -> list[str]:
    lines = [f"{_role(at, blamed)}: {row_of(game, case)}" for at, case in enumerate(run.cases)]
    case = run.cases[blamed]
    answer, _, play = solve(game, [case], "--explain").decode().strip().partition("\t")
    if run.outcome.verdict != "WA":
        return [*lines, f"expected: {answer}", *run.outcome.lines()]
    return [*lines, *run.outcome.lines(), f"best play: {play}", f"to see why: {_why(game, case)}"]


def _why(game: str, case: Case) -> str:
    """Returns the command that explains a case. It names our own build of whowins by its path,
    since the user may have installed none, or an older one."""
    binary = build_release()
    nearby = os.path.relpath(binary)
    words = [binary if nearby.startswith("..") else os.path.join(".", nearby), "--why"]
    if game != "words":
        words += ["--game", game]
    return escape(f"echo {row_of(game, case)} | {shlex.join(words)}")


def success(search: Search, stages: Stages, notes: list[Note], caveats: list[str]) -> None:
    limit = search.program.time_limit
    sizes = set(map(len, search.passed))
    lines = [f"sizes: {_ranges(sizes) or 'none'}"]
    missed = stages.not_reached(search.passed)
    if set(stages.sizes) - sizes:
        missed.insert(0, f"sizes {_ranges(set(stages.sizes) - sizes)}")
    if missed:
        lines.append(f"not reached within --seconds: {'; '.join(missed)}")
    if search.timeout:
        count = len(search.timeout.cases)
        lines.append(f"{count} cases add up to over {limit:g} s, so each run got {search.batch}")
    timings = [_timing(search, run) for run in search.timed]
    show_progress("")
    print(*lines, *times.summary(search.game, search.program.setting, timings), sep="\n")
    _print_notes(notes)
    print(f"AC: {search.count} cases passed", *caveats, sep="; ")


def _timing(search: Search, run: Run) -> times.Timing:
    cases = run.cases
    result = run.outcome.result
    run_name = f"{len(cases)} cases of size up to {max(map(len, cases))}"
    case_name = f"one case of size {len(cases[min(result.slowest_case, len(cases) - 1)])}"
    if len(cases) == 1 and search.game != "stones":
        run_name = case_name = row_of(search.game, cases[0])
    elif len(cases) == 1:
        run_name = case_name
    return times.Timing(result, search.program.time_limit, run_name, case_name)


def _print_notes(notes: list[Note]) -> None:
    show_progress("")
    for note in notes:
        print(escape(f"note: {note.text}"))


def _role(index: int, blamed: int) -> str:
    if index == blamed:
        return "case"
    return "earlier" if index < blamed else "later"


def _ranges(sizes: set[int]) -> str:
    firsts = sorted(size for size in sizes if size - 1 not in sizes)
    lasts = sorted(size for size in sizes if size + 1 not in sizes)
    return ", ".join(f"{a}-{b}" if a < b else f"{a}" for a, b in zip(firsts, lasts))
