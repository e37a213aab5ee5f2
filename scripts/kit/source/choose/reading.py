"""Finds which game a main plays, in which layout it reads, and which of its failures counts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kit.games.cases import layout_fault
from kit.project import GAMES
from kit.running.verdict import InputFormat
from kit.source.built import Built
from kit.source.judges import JUDGES
from kit.source.trials import Trial, Trials

# Two inputs for each game, of different lengths, so that no fixed output fits both. Each has cases
# with different answers. No first pile could pass for the number of the piles after it.
SMALL = {
    "words": (("bad", "aaa", "aa"), ("cba", "bac", "dcba", "badc", "ba")),
    "permutation": (("1 3 2", "3 2 1", "2 1"), ("3 2 1", "2 1 3", "4 3 2 1", "2 1 4 3", "2 1")),
    "stones": (("60 7 9 4 4", "70 2", "80 3 5"), ("90 1 1", "50 8", "40 6 2 2", "30 9", "20 5 5")),
}


class Reading(NamedTuple):
    """How a main did on the small cases of one game, in one input format."""

    game: str
    format: InputFormat
    trials: Sequence[Trial]
    others: Sequence[Trial] = ()  # the trials in the formats that were not chosen

    @property
    def answers(self) -> list[str]:
        """Its answers, right or wrong. A run with more answers than cases has answered none."""
        fitting = (trial for trial in self.trials if len(trial.answers) <= len(trial.rows))
        return [answer for trial in fitting for answer in trial.answers]

    @property
    def answers_all(self) -> bool:
        return len(self.answers) == sum(map(len, SMALL[self.game]))

    @property
    def plays(self) -> bool:
        """True if the answers show that the program plays this game. A program that finds no
        numbers in a word may print 0 for each, so answers in digits must not all be alike."""
        fewest = 1 if self.game == "permutation" else 2
        return self.answers_all and len(set(self.answers)) >= fewest


def run_small_cases(trials: Trials, built: Built, game: str, format: InputFormat) -> Reading:
    """Runs all the small cases, or those up to the first timeout."""
    inputs = list(SMALL[game])
    if format.one_a_run:
        inputs = [(row,) for rows in inputs for row in rows]
    done = []
    for rows in inputs:
        done.append(trials.run(built, game, format, rows))
        if done[-1].outcome.verdict == "TLE":
            break
    return Reading(game, format, done)


def layout(trials: Trials, built: Built, game: str) -> Reading:
    """Picks the first format in which main answers every case, or else the one with most."""
    asked = trials.options.format
    tried = [run_small_cases(trials, built, game, asked)]
    formats = []
    if JUDGES[game].allows_any_layout:
        if trials.options.layout is None:
            formats.append(replace(asked, layout="count"))
        if not asked.one_a_run and all(map(_ends_well_with_one_answer, tried[0].trials)):
            formats.append(replace(asked, one_a_run=True))
    for format in formats:
        if not tried[-1].answers_all:
            tried.append(run_small_cases(trials, built, game, format))
    best = max(tried, key=lambda reading: len(reading.answers))
    return best._replace(others=[it for one in tried if one is not best for it in one.trials])


def game(trials: Trials, built: Built) -> Reading:
    """Picks the first game that main plays, or else the default game."""
    options = trials.options
    tried = {}
    for name in GAMES:
        if not layout_fault(name, options.layout):
            tried[name] = layout(trials, built, name)
            if tried[name].plays:
                return tried[name]
    return tried[options.default_game]


def first_failure(
    reading: Reading, watched: Sequence[Trial], tests_are_named: bool
) -> tuple[Trial | None, list[Trial]]:
    """Returns the failure that is a verdict, if any, and those that do not count.

    A failure counts if it came in the format that main reads. Tests that the user names may have a
    format of their own, so there main must also have answered some small input in full.
    """
    is_fair = not tests_are_named or any(len(it.answers) == len(it.rows) for it in reading.trials)
    seen = *reading.trials, *reading.others, *watched
    failures = [trial for trial in seen if trial.failed and trial.game == reading.game]
    for trial in failures:
        if is_fair and trial.format == reading.format and not trial.needs_a_file:
            return trial, []
    return None, failures


def fails_only_on_several(trials: Trials, built: Built, reading: Reading) -> bool:
    """Reruns each case of main's first failed trial alone, and returns true if all end well."""
    failed = [trial for trial in reading.trials if trial.failed]
    if not failed or reading.format.one_a_run or reading.game == "permutation":
        return False
    alone = replace(reading.format, one_a_run=True)
    runs = (trials.run(built, reading.game, alone, (row,)) for row in failed[0].rows)
    return all(map(_ends_well_with_one_answer, runs))


def _ends_well_with_one_answer(trial: Trial) -> bool:
    return not trial.failed and len(trial.answers) == 1
