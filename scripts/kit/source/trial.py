"""Find out what a program does, by trying it on a few small cases."""

from __future__ import annotations

import dataclasses
import re

from kit.project import GAMES
from kit.running.answers import SHAPES
from kit.running.text import each_line
from kit.running.verdict import Program

# Two inputs for each game, of different lengths, so that no fixed output fits both. Each has cases
# with different answers. No first pile could pass for the number of the piles after it.
SMALL = {
    "words": (["bad", "aaa", "aa"], ["cba", "bac", "dcba", "badc", "ba"]),
    "permutation": (["1 3 2", "3 2 1", "2 1"], ["3 2 1", "2 1 3", "4 3 2 1", "2 1 4 3", "2 1"]),
    "stones": (["60 7 9 4 4", "70 2", "80 3 5"], ["90 1 1", "50 8", "40 6 2 2", "30 9", "20 5 5"]),
}


class Probe:
    def __init__(self, program: Program, patience: float = 1) -> None:
        """`patience` is in time limits."""
        seconds = min(patience * max(program.time_limit, 1), 10)
        self.program = dataclasses.replace(program, time_limit=seconds, memory_limit=None)
        self.outputs: dict[tuple[str, ...], tuple[int, str]] = {}

    def run(self, game: str, rows: list[str]) -> tuple[int, str]:
        """The exit status, and the start of the output without blank lines."""
        key = (game, *rows)
        if key not in self.outputs:
            result = self.program.run_on(game, rows)
            lines = filter(None, each_line(result.stdout[: 1 << 16]))
            self.outputs[key] = result.status, "\n".join(lines)
        return self.outputs[key]

    def answers(self, game: str, rows: list[str]) -> list[str]:
        """What in its output is this game's sort of answer."""
        _, output = self.run(game, rows)
        return [word for word in output.split() if re.fullmatch(SHAPES[game], word)]

    def answers_each(self, game: str) -> bool:
        """Does it give one answer for each case of a run, right or wrong, in any spelling? A few
        lines more, such as a greeting or the last answer twice, are its own fault."""
        runs = SMALL[game]
        if all(len(self.answers(game, rows)) == len(rows) for rows in runs):
            return True
        for split in str.splitlines, str.split:
            surplus = {len(split(self.run(game, rows)[1])) - len(rows) for rows in runs}
            if len(surplus) == 1 and min(surplus) >= 0:
                return True
        return False

    def plays(self, game: str, one_a_run: bool = False) -> bool:
        """Does it give one of this game's answers for each? A program that finds no numbers in a
        word may print 0 for each, so answers in digits count only if they are not all alike."""
        runs = [[row] for row in SMALL[game][0]] if one_a_run else list(SMALL[game])
        seen: set[str] = set()
        for rows in runs:
            answers = self.answers(game, rows)
            if len(answers) != len(rows):
                return False
            seen.update(answers)
        return game == "permutation" or len(seen) > 1

    def game(self, one_a_run: bool) -> str | None:
        return next((game for game in GAMES if self.plays(game, one_a_run)), None)

    def fixed_output(self) -> str | None:
        """What it prints, if it ends well and prints the same whatever the input."""
        first = self.run("words", SMALL["words"][0])
        status, output = first
        if status == 0 and all(self.run(game, SMALL[game][1]) == first for game in GAMES):
            return output
        return None
