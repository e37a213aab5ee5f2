"""Puts into words how a solution was run, and what was noticed on the way."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from kit.running.verdict import CASE_NAMES
from kit.source.choose.reading import Reading
from kit.source.choose.way import Conduct
from kit.source.judges import JUDGES, NOTHING
from kit.source.solution import Solution
from kit.source.trials import Trial

FAILED = {"RE": "crashed", "TLE": "timed out", "MLE": "ran out of memory"}
LAYOUT_ADVICE = "if it expects a count line or size lines, say so with --layout"


class Note(NamedTuple):
    text: str
    is_advice: bool = True  # it asks the reader to do something, and does not only inform


def how_it_ran(solution: Solution, game: str) -> list[str]:
    built = solution.way.built
    program = solution.program(game)
    way = "running main" if built.language else "running the command"
    given = program.format.described(game)
    if built.calls:
        way = f"calling {built.calls}"
        given = "one call in each run" if solution.options.each else "many calls in each run"
    elif solution.tests_are_named and not solution.options.each:
        given = "each test file as it is"
    limit = f"{program.time_limit:g} s for each {program.limit_is_for(game)}"
    lines = [f"judged: {game}, by {way}", f"input: {given}", f"time limit: {limit}"]
    if built.supply != NOTHING:
        lines.append(f"added to your file: {built.supply.said}")
    if built.checks:
        lines.append(built.checks)
    return lines


def on(solution: Solution, failures: Collection[str]) -> list[Note]:
    """Returns the notes for a report in which the solution got these verdicts of failure."""
    notes = list(_on_the_file(solution, failures))
    if solution.reading:
        notes += _on_the_input(solution, solution.reading, failures)
    return list(dict.fromkeys(notes))


def _on_the_file(solution: Solution, failures: Collection[str]) -> Iterator[Note]:
    way = solution.way
    game = solution.known_game()
    if solution.source is None or game is None:
        return
    judge = JUDGES[game]
    is_in_its_class = any(it.is_in(judge.owner) for it in solution.source.entries(game))
    if not (judge.runs_main or is_in_its_class):
        yield Note(
            "LeetCode calls a method of the class Solution, and your file has no such method"
        )
    if not way.built.calls:
        return
    called = f"{way.built.calls}()"
    if way.conduct is Conduct.CRASHES:
        yield Note(f"the file fails before it reads any input, so {called} could not be called")
    elif way.conduct is Conduct.HANGS and not judge.runs_main and "TLE" in failures:
        yield Note("run as a program, the file also timed out, before it read any input")
    elif way.conduct is Conduct.HANGS:
        yield Note(f"main timed out before it read any input, so only {called} was judged", False)
    elif way.conduct and judge.runs_main and solution.options.way is None:
        yield Note(f"main is a demo that reads no input, so {called} was judged instead", False)
    duplicates = list(way.built.duplicates)
    if way.conduct is Conduct.READS:
        duplicates.append("code to read the input")
    if duplicates and not judge.runs_main:
        yield Note(f"LeetCode has its own {' and '.join(duplicates)}, so submit without yours")
    for owner in way.not_judged:
        other = f"the file has another solution, {owner}, which was not judged"
        yield Note(f"{other}; to judge it, use --entry {owner}")


def _on_the_input(
    solution: Solution, reading: Reading, failures: Collection[str]
) -> Iterator[Note]:
    game = reading.game
    if solution.game_was_tried and not reading.plays:
        unknown = f"could not tell which game this program plays, so it was judged on {game}"
        # A program for another game finds no numbers in a word, and prints 0 or nothing.
        if "1" in reading.answers:
            unsure = "the program's answers to the small cases did not prove which game it plays"
            yield Note(f"{unsure}, so it was judged on {game} (choose with --game)", False)
        else:
            yield Note(f"{unknown} (choose with --game; {LAYOUT_ADVICE})")
    elif solution.game_was_tried and game != "words":
        yield Note(f"the program answered small cases of {game}, so that game was chosen", False)
    for trial in solution.not_counted:
        # Beside the same verdict, this would read as an excuse for it.
        if trial.outcome.verdict not in failures:
            given = _input_that_does_not_count(trial, reading, solution.tests_are_named)
            yield Note(f"the program {FAILED[trial.outcome.verdict]} on {given}", False)
    if failures and solution.fails_only_on_several:
        case = CASE_NAMES[game]
        failed = f"the program failed on several small {case}s in one run, but not on each alone"
        yield Note(f"{failed}; if it is meant to get one {case} in each run, use --each")
    has_a_layout = solution.tests_are_named or solution.options.layout
    if failures and game == "stones" and not (has_a_layout or reading.answers_all):
        yield Note(f"the program was given one game a line; {LAYOUT_ADVICE}")


def _input_that_does_not_count(trial: Trial, reading: Reading, tests_are_named: bool) -> str:
    if trial.needs_a_file:
        return "input from a pipe, so the scripts give it a file"
    if not tests_are_named and trial.format.layout == "plain" != reading.format.layout:
        return "input with no count line, so the scripts give it one"
    given = f"small cases ({trial.format.described(trial.game)})"
    return f"{given}; that was not counted, since it may expect another layout"
