"""Try a program on a few small cases: does it read them, of which game, and in which layout?

Every run is kept. So a crash or a hang becomes the verdict, or a note says that it was set aside.
"""

from __future__ import annotations

import enum
import os
import re
import tempfile
from dataclasses import replace
from operator import eq
from pathlib import Path

from kit.games.cases import LAYOUTS, case_of, input_for, solve
from kit.project import GAMES, find_whowins
from kit.running.answers import SHAPES
from kit.running.process import Result
from kit.running.text import each_line
from kit.running.verdict import CASE_NAMES, Feed, Program
from kit.source.judges import JUDGES
from kit.source.solution import Attempt, Solution

# Two inputs for each game, of different lengths, so that no fixed output fits both. Each has cases
# with different answers. No first pile could pass for the number of the piles after it.
SMALL = {
    "words": (("bad", "aaa", "aa"), ("cba", "bac", "dcba", "badc", "ba")),
    "permutation": (("1 3 2", "3 2 1", "2 1"), ("3 2 1", "2 1 3", "4 3 2 1", "2 1 4 3", "2 1")),
    "stones": (("60 7 9 4 4", "70 2", "80 3 5"), ("90 1 1", "50 8", "40 6 2 2", "30 9", "20 5 5")),
}
ALL = 8  # the cases of a game's two inputs
# Runs a command, and then copies what it has left of its input to the file $0.
KEEPS_THE_REST = '"$@"; cat >"$0"'


class Conduct(enum.Enum):
    """What a program does when it is run. All but the first have read none of their input."""

    READS = enum.auto()
    CRASHES = enum.auto()
    HANGS = enum.auto()
    PRINTS = enum.auto()
    DOES_NOTHING = enum.auto()


class Probe:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.attempts: list[Attempt] = []
        self.conducts: dict[str, Conduct] = {}

    def program(self, game: str, feed: Feed) -> Program:
        """With time to start up, however short the limit, and no more than a person will wait."""
        program = self.solution.program(game)
        seconds = min(max(program.time_limit, 1), 10)
        return replace(program, time_limit=seconds, memory_limit=None, feed=feed)

    def conduct(self, game: str) -> Conduct:
        if game not in self.conducts:
            self.conducts[game] = self.watch(game)
        return self.conducts[game]

    def watch(self, game: str) -> Conduct:
        feed = Feed(self.solution.args.layout or "plain")
        program = self.program(game, feed)
        rows = SMALL[game][0]
        given = input_for(game, rows, feed.layout).encode()
        result, left = _run_on_a_pipe(program, given)
        failure = program.failure(result)
        if failure:
            # A program that asks for the size of its input finds none in a pipe.
            needs_a_file = left == given
            self.attempts.append(Attempt(game, None if needs_a_file else feed, rows, failure))
        if left != given:
            return Conduct.READS
        if failure:
            return Conduct.HANGS if failure.verdict == "TLE" else Conduct.CRASHES
        if _left_of_a_file(program, given) != given:
            return Conduct.READS
        return Conduct.PRINTS if result.stdout or result.stderr else Conduct.DOES_NOTHING

    def run(self, game: str, feed: Feed, rows: tuple[str, ...]) -> Attempt:
        for attempt in self.attempts:
            if (attempt.game, attempt.feed, attempt.rows) == (game, feed, rows):
                return attempt
        program = self.program(game, feed)
        self.attempts.append(Attempt(game, feed, rows, program.ending(program.run_on(game, rows))))
        return self.attempts[-1]

    def runs(self, game: str, feed: Feed) -> list[Attempt]:
        """All the small cases, or those up to a hang."""
        inputs = list(SMALL[game])
        if feed.one_a_run:
            inputs = [(row,) for rows in inputs for row in rows]
        done = []
        for rows in inputs:
            done.append(self.run(game, feed, rows))
            if done[-1].outcome.verdict == "TLE":
                break
        return done

    def answered(self, game: str, feed: Feed) -> list[str]:
        """The answers, right or wrong. A run with more answers than cases has answered none."""
        runs = self.runs(game, feed)
        fitting = (run for run in runs if len(_answers(run)) <= len(run.rows))
        return [answer for run in fitting for answer in _answers(run)]

    def feed(self, game: str) -> Feed:
        """The first in which it answers every case, or else the one in which it answers most."""
        args = self.solution.args
        plain = Feed(args.layout or "plain", args.each)
        if not JUDGES[game].allows_any_layout or len(self.answered(game, plain)) == ALL:
            return plain
        feeds = [plain, replace(plain, layout="count")]
        if all(map(_ends_well_with_one_answer, self.runs(game, plain))):
            feeds.append(replace(plain, one_a_run=True))
        for feed in feeds:
            if len(self.answered(game, feed)) == ALL:
                return feed
        return max(feeds, key=lambda feed: len(self.answered(game, feed)))

    def plays(self, game: str) -> bool:
        """A program that finds no numbers in a word may print 0 for each, so answers in digits
        count only if they are not all alike."""
        answers = self.answered(game, self.feed(game))
        fewest = 1 if game == "permutation" else 2
        return len(answers) == ALL and len(set(answers)) >= fewest

    def game(self) -> str | None:
        played = next(filter(self.plays, GAMES), None)
        if played is None and self.better_feed_of_stones():
            return "stones"
        return played

    def better_feed_of_stones(self) -> Feed | None:
        """One in which it gets most scores right, if it does not get them as it is asked."""
        if find_whowins() is None:
            return None
        cases = [case_of("stones", row) for rows in SMALL["stones"] for row in rows]
        scores = solve("stones", cases).decode().split()
        asked = self.feed("stones")
        feeds = [asked, *(replace(asked, layout=it) for it in LAYOUTS), Feed("sizes", True)]
        for feed in feeds:
            if sum(map(eq, self.answered("stones", feed), scores)) > ALL // 2:
                return None if feed == asked else feed
        return None

    def settle(self, game: str, tests_are_named: bool) -> None:
        """Gives the solution its feed, its first failure, and notes on the others."""
        solution = self.solution
        if tests_are_named and not self.failures(game):
            return
        feed = self.feed(game)
        if not tests_are_named:
            solution.feed = feed
            if game == "stones":
                self.hint_at_a_layout()
        # Tests of the user's own may have a layout of their own.
        is_fair = not tests_are_named or any(map(_has_every_answer, self.runs(game, feed)))
        for attempt in self.failures(game):
            if attempt.feed == feed and is_fair:
                solution.failure = self.within_the_real_limit(attempt)
            if solution.failure:
                self.hint_at_each(attempt)
                return
        for attempt in {it.feed: it for it in self.failures(game)}.values():
            solution.notes.append(_set_aside(attempt, feed))

    def failures(self, game: str) -> list[Attempt]:
        return [it for it in self.attempts if it.game == game and it.outcome.verdict != "AC"]

    def within_the_real_limit(self, attempt: Attempt) -> Attempt | None:
        """The failure, unless it was a timeout and the program ends in the time that it has."""
        program = replace(self.solution.program(attempt.game), feed=attempt.feed or Feed())
        if attempt.outcome.verdict != "TLE" or attempt.outcome.result.seconds > program.time_limit:
            return attempt
        failure = program.failure(program.run_on(attempt.game, attempt.rows))
        return attempt._replace(outcome=failure) if failure else None

    def hint_at_a_layout(self) -> None:
        feed = self.better_feed_of_stones()
        if feed:
            option = f"--layout {feed.layout}" + (" --each" if feed.one_a_run else "")
            self.solution.layout_hint = (
                f"it reads {feed.in_words('stones')}; for that, use {option}"
            )

    def hint_at_each(self, attempt: Attempt) -> None:
        game = attempt.game
        if attempt.feed and "--each" in self.solution.program(game).untried:
            alone = replace(attempt.feed, one_a_run=True)
            runs = (self.run(game, alone, (row,)) for row in attempt.rows)
            if all(map(_ends_well_with_one_answer, runs)):
                case = CASE_NAMES[game]
                hint = f"it fails only when given several {case}s; to give it one a run, use --each"
                self.solution.notes.append(hint)


def _set_aside(attempt: Attempt, chosen: Feed) -> str:
    failed = "did not end" if attempt.outcome.verdict == "TLE" else "crashed"
    if attempt.feed is None:
        given = "a pipe and not a file"
    elif attempt.game == "words" and attempt.feed.layout == "plain" != chosen.layout:
        given = "no count"
    else:
        given = attempt.feed.in_words(attempt.game)
    return f"set aside: it {failed} when it was tried with {given}"


def _answers(attempt: Attempt) -> list[str]:
    printed = " ".join(each_line(attempt.outcome.result.stdout[: 1 << 16]))
    return [word for word in printed.split() if re.fullmatch(SHAPES[attempt.game], word)]


def _has_every_answer(attempt: Attempt) -> bool:
    return len(_answers(attempt)) == len(attempt.rows)


def _ends_well_with_one_answer(attempt: Attempt) -> bool:
    return attempt.outcome.verdict == "AC" and len(_answers(attempt)) == 1


def _run_on_a_pipe(program: Program, given: bytes) -> tuple[Result, bytes]:
    """Also returns what the program has left in the pipe."""
    reader, writer = os.pipe()
    with open(reader, "rb") as pipe:
        os.write(writer, given)
        os.close(writer)
        setting = replace(program.setting, inherits=(reader,))
        result = replace(program, setting=setting).run(Path(f"/dev/fd/{reader}"))
        return result, pipe.read()


def _left_of_a_file(program: Program, given: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole").absolute()
        rest = whole.with_name("rest")
        whole.write_bytes(given)
        rest.touch()
        command = ["sh", "-c", KEEPS_THE_REST, str(rest), *program.command]
        patient = 2 * program.time_limit
        replace(program, command=command, time_limit=patient).run(whole)
        return rest.read_bytes()
