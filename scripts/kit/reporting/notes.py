"""Puts into words what is judged, how it was built, and what was noticed on the way."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from kit.running.verdict import Outcome, Program
from kit.source import caveats
from kit.source.built import CannotJudge
from kit.source.judges import GAME_OF, JUDGES, NOTHING
from kit.source.outline import Outline
from kit.source.small import Reading
from kit.source.solution import Solution

FAILED = {"RE": "crashed", "TLE": "timed out", "MLE": "ran out of memory"}
LAYOUT_ADVICE = "if it expects a count line or size lines, say so with --layout"
FILE_ADVICE = (
    "your code opens a file by name, but a judge gives the input on standard input"
    " and reads the answers from standard output"
)


class Note(NamedTuple):
    text: str
    is_advice: bool = True  # it asks the reader to do something, and does not only inform


def opening(solution: Solution | None, programs: dict[str | None, Program]) -> str:
    """Returns a report's first line. The solution is None for whowins itself, and `programs` has
    the program for each game of the tests."""
    line = f"judging {solution.judged if solution else 'whowins'}"
    if solution and solution.source:
        line += f" in {solution.source.path}"
    if any(programs):
        line += f" on {_listed(filter(None, programs))}"
    given = solution.describe_input(next(iter(programs))) if solution else []
    if given:
        line += f" ({', '.join(given)})"
    limits = _listed(program.limits(game) for game, program in programs.items())
    return f"{line}, with a limit of {limits}"


def _listed(items: Iterable[str]) -> str:
    *others, last = dict.fromkeys(items)
    return f"{', '.join(others)} and {last}" if others else last


def how_it_was_built(solution: Solution) -> list[str]:
    built = solution.built
    lines = [f"compiler: {built.compiler}"] if built.compiler else []
    if built.supply != NOTHING:
        lines.append(f"added to your file: {built.supply.said}")
    return lines


def unknown_game(solution: Solution) -> CannotJudge:
    """Returns the error for a solution whose game is needed, and is still unknown."""
    cause = _game_is_unknown(solution)
    trials = [trial for reading in solution.small.tried for trial in reading.trials]
    if _is_silenced_by_a_file(solution, [trial.outcome for trial in trials]):
        cause += f". Note that {FILE_ADVICE}"
    return CannotJudge(cause)


def _is_silenced_by_a_file(solution: Solution, outcomes: Collection[Outcome]) -> bool:
    """Returns true if a main that opens a file by name has printed nothing in all these runs."""
    if not (outcomes and solution.source and solution.plan.runs_main):
        return False
    has_printed = any(outcome.result.stdout.strip() for outcome in outcomes)
    return solution.source.outline.opens_a_file and not has_printed


def _game_is_unknown(solution: Solution) -> str:
    endings = "; ".join(map(_how_it_ended, solution.small.tried))
    advice = "Name the game with --game"
    if not solution.options.layout:
        advice += ", and give --layout if the program expects a count line or size lines"
    return f"the scripts cannot tell which game this program plays. It {endings}. {advice}"


def _how_it_ended(reading: Reading) -> str:
    cases = f"small cases of {reading.game}"
    for trial in *reading.trials, *reading.others:
        if trial.failed:
            cause = f" ({trial.outcome.cause})" if trial.outcome.cause else ""
            return f"{FAILED[trial.outcome.verdict]} on the {cases}{cause}"
    if reading.answers_all:
        return f"printed {' or '.join(sorted(set(reading.answers)))} for all the {cases}"
    return f"answered {len(reading.answers) or 'none'} of the {reading.due} {cases}"


def entry_point_passes(entry: str, what: str) -> Note:
    return Note(f"{entry}() itself passes {what}; to judge it in place of main, use --as function")


def on(solution: Solution, failures: Collection[Outcome], has_passed_any: bool) -> list[Note]:
    """Returns the notes for a report in which the solution had these failures."""
    notes = [*_on_the_file(solution, failures), *_on_the_small_cases(solution, failures)]
    has_a_layout = solution.tests_are_named or solution.options.layout or solution.built.calls
    if failures and solution.game() == "stones" and not (has_a_layout or has_passed_any):
        notes.append(Note(f"the program was given one game a line; {LAYOUT_ADVICE}"))
    return list(dict.fromkeys(notes))


def _on_the_file(solution: Solution, failures: Collection[Outcome]) -> Iterator[Note]:
    if solution.source is None:
        return
    outline = solution.source.outline
    entries = [it for it in outline.functions if GAME_OF[it.name] == solution.own_game]
    if entries and not solution.plan.game:
        yield Note(entries[0].cannot_be_called("your file", entries[0].obstacle))
    yield from map(Note, caveats.changes(solution))
    for owner in solution.plan.not_judged:
        other = f"the file has another solution, {owner}, which was not judged"
        yield Note(f"{other}; to judge it, use --entry {owner}")
    if failures and solution.source.has_markers:
        markers = "your editor's plugin submits only the code between its start and end markers"
        yield Note(f"{markers}, so that code cannot use anything outside them", False)
    if any(_is_silenced_by_a_file(solution, [failure]) for failure in failures):
        yield Note(FILE_ADVICE)
    if outline.language == "Python":
        yield from _on_loading(solution, outline, failures)
    elif solution.plan.leaves_out_main and not solution.options.way:
        # LeetCode never runs a main, and the note on its changes has said so.
        if JUDGES[str(solution.plan.game)].runs_main:
            reason = "main was not run, as the file reads no input"
            yield Note(f"{reason}; to judge it, use --as program", False)


def _on_loading(
    solution: Solution, outline: Outline, failures: Collection[Outcome]
) -> Iterator[Note]:
    """Says which lines of a Python file the driver did not run."""
    call = solution.plan.call
    if call is None or solution.plan.runs_main:
        return
    if not all(failure.result.has_loaded for failure in failures):
        yield Note('if the file has a demo or a main, move it under `if __name__ == "__main__":`')
    if outline.main_block:
        yield Note(f"the `__main__` block at line {outline.main_block} was not run", False)
    if call.entry.stop:
        skipped = f"the code from line {call.entry.stop.line} on was not run"
        may_be_the_cause = any(failure.verdict == "RE" for failure in failures)
        yield Note(f"{skipped}, because that line {call.entry.stop.reason}", may_be_the_cause)


def _on_the_small_cases(solution: Solution, failures: Collection[Outcome]) -> Iterator[Note]:
    small = solution.small
    if small.tried and small.game is None:
        yield Note(_game_is_unknown(solution))
    elif small.game not in (None, "words"):
        yield Note(f"{small.game} was chosen, because the output has that game's form", False)
    verdicts = {failure.verdict for failure in failures}
    for trial in small.not_counted:
        # Next to the same verdict on a test, this note would seem to excuse that verdict.
        if trial.outcome.verdict in verdicts:
            continue
        given = "small cases; that was not counted, since it may expect another layout"
        if (
            not solution.tests_are_named
            and trial.format.layout == "plain" != solution.format.layout
        ):
            given = "input with no count line, so the scripts give it one"
        yield Note(f"the program {FAILED[trial.outcome.verdict]} on {given}", False)
    if failures and small.fails_only_on_several:
        failed = "the program failed on several small words in one run, but not on each alone"
        yield Note(f"{failed}; if it is meant to get one word in each run, use --each")
