"""Runs a main on a few small cases, to learn which game it plays and in which layout it reads.

The small cases get the same limits as the tests. Their answers are only counted, and not checked.

The statement of words gives no layout for a file, so words are tried in three formats: many words,
a count and then the words, and one word in each run. The last is tried only if the main, given
several words, prints one answer and exits normally. A crash or a timeout in the chosen format is a
verdict, and a failure in another format only gets a note.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kit.games.cases import layout_fault
from kit.project import GAMES
from kit.running.answers import SHAPES
from kit.running.text import each_line
from kit.running.verdict import InputFormat, Outcome
from kit.source.built import Built
from kit.source.options import Options

# Each game has two inputs of different lengths, so that no fixed output fits both. In stones, each
# first pile is large, so that no program can take it for the number of the piles after it.
SMALL = {
    "words": (("bad", "aaa", "aa"), ("cba", "bac", "dcba", "badc", "ba")),
    "permutation": (("1 3 2", "3 2 1", "2 1"), ("3 2 1", "2 1 3", "4 3 2 1", "2 1 4 3", "2 1")),
    "stones": (("60 7 9 4 4", "70 2", "80 3 5"), ("90 1 1", "50 8", "40 6 2 2", "30 9", "20 5 5")),
}


class Trial(NamedTuple):
    """One run. Its outcome says how the run ended, and not whether its answers were right."""

    game: str
    format: InputFormat
    rows: tuple[str, ...]
    outcome: Outcome

    @property
    def failed(self) -> bool:
        return self.outcome.verdict != "AC"

    @property
    def answers(self) -> list[str]:
        """The printed words that look like answers of the game."""
        printed = " ".join(each_line(self.outcome.result.stdout[: 1 << 16]))
        return [word for word in printed.split() if re.fullmatch(SHAPES[self.game], word)]


class Reading(NamedTuple):
    """How a main did on the small cases of one game, in one input format."""

    game: str
    format: InputFormat
    trials: Sequence[Trial]
    others: Sequence[Trial] = ()  # the trials in the formats that were not chosen

    @property
    def answers(self) -> list[str]:
        """The answers of all the runs, except any run that printed more answers than cases."""
        fitting = (trial for trial in self.trials if len(trial.answers) <= len(trial.rows))
        return [answer for trial in fitting for answer in trial.answers]

    @property
    def due(self) -> int:
        """The number of the game's small cases."""
        return sum(map(len, SMALL[self.game]))

    @property
    def answers_all(self) -> bool:
        return len(self.answers) == self.due

    @property
    def plays(self) -> bool:
        """True if the answers show that the program plays this game."""
        if self.game == "permutation":
            return self.answers_all
        kinds = set(self.answers)
        if self.game == "stones":
            # The scores all differ, and none is 0 or 1, which a program for words would print.
            return self.answers_all and len(kinds) > 1 and kinds != {"0", "1"}
        # A program for stones may take the count line "1" for a pile, and print 1 for that.
        counts_one = InputFormat("count", one_a_run=True)
        trials = [it for it in (*self.trials, *self.others) if it.format != counts_one]
        return len(kinds) > 1 or any("1" in trial.answers for trial in trials)


class Findings(NamedTuple):
    """What the small cases showed. The defaults are for a solution that did not need them."""

    game: str | None = None
    format: InputFormat | None = None
    tried: Sequence[Reading] = ()  # one for each game that was tried
    failure: Trial | None = None  # a crash or a timeout that is a verdict
    not_counted: Sequence[Trial] = ()  # the crashes and timeouts that only get a note
    fails_only_on_several: bool = False  # the failed run's words all pass in runs of their own


@dataclass(frozen=True)
class SmallCases:
    options: Options
    built: Built

    def learn(self, game: str | None, tests_are_named: bool) -> Findings:
        """Runs the small cases of this game or, if it is None, of each game until one fits."""
        tried = []
        for name in [game] if game else GAMES:
            if layout_fault(name, self.options.layout):
                continue
            tried.append(self.in_the_best_format(name))
            if game or tried[-1].plays:
                return self.findings(tried, tests_are_named)
        return Findings(tried=tried)

    def findings(self, tried: list[Reading], tests_are_named: bool) -> Findings:
        """Sorts out the failures in the last game that was tried, which the program plays."""
        reading = tried[-1]
        found = Findings(reading.game, reading.format, tried)
        failures = [trial for trial in reading.trials if trial.failed]
        # The user's own tests may have a layout that the scripts cannot write. So with those, a
        # failure counts only if the program has shown that it can read the scripts' layout.
        can_read = any(len(trial.answers) == len(trial.rows) for trial in reading.trials)
        if failures and (can_read or not tests_are_named):
            passes_alone = self.passes_each_word_alone(failures[0])
            return found._replace(failure=failures[0], fails_only_on_several=passes_alone)
        failures += (trial for trial in reading.others if trial.failed)
        return found._replace(not_counted=failures)

    def in_the_best_format(self, game: str) -> Reading:
        """Picks the first format in which every case gets an answer, or else the one with most."""
        asked = self.options.format
        tried = [self.run_all(game, asked)]
        formats = []
        if game == "words" and self.options.layout is None:
            formats.append(replace(asked, layout="count"))
            if not asked.one_a_run and all(map(_ends_well_with_one_answer, tried[0].trials)):
                formats.append(replace(asked, one_a_run=True))
        for format in formats:
            if not tried[-1].answers_all:
                tried.append(self.run_all(game, format))
        best = max(tried, key=lambda reading: len(reading.answers))
        others = [trial for reading in tried if reading is not best for trial in reading.trials]
        return best._replace(others=others)

    def passes_each_word_alone(self, failure: Trial) -> bool:
        if failure.game != "words" or failure.format.one_a_run:
            return False
        alone = replace(failure.format, one_a_run=True)
        runs = (self.run("words", alone, (row,)) for row in failure.rows)
        return all(map(_ends_well_with_one_answer, runs))

    def run_all(self, game: str, format: InputFormat) -> Reading:
        """Runs all the small cases of a game, or those up to the first timeout."""
        inputs = list(SMALL[game])
        if format.one_a_run:
            inputs = [(row,) for rows in inputs for row in rows]
        done = []
        for rows in inputs:
            done.append(self.run(game, format, rows))
            if done[-1].outcome.verdict == "TLE":
                break
        return Reading(game, format, done)

    def run(self, game: str, format: InputFormat, rows: tuple[str, ...]) -> Trial:
        program = self.built.program(self.options, game, format)
        return Trial(game, format, rows, program.ending(program.run_on(game, rows)))


def _ends_well_with_one_answer(trial: Trial) -> bool:
    return not trial.failed and len(trial.answers) == 1
