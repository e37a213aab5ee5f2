"""Try a program on a few small cases: does it read them, of which game, and in which layout?

Whether its answers are right is never asked here.
"""

from __future__ import annotations

import dataclasses
import os
import re
import tempfile
from pathlib import Path

from kit.games.cases import input_for
from kit.project import GAMES
from kit.running.answers import SHAPES
from kit.running.process import Result
from kit.running.text import each_line
from kit.running.verdict import Layout, Program
from kit.source.judges import JUDGES
from kit.source.solution import Solution

# Two inputs for each game, of different lengths, so that no fixed output fits both. Each has cases
# with different answers. No first pile could pass for the number of the piles after it.
SMALL = {
    "words": (("bad", "aaa", "aa"), ("cba", "bac", "dcba", "badc", "ba")),
    "permutation": (("1 3 2", "3 2 1", "2 1"), ("3 2 1", "2 1 3", "4 3 2 1", "2 1 4 3", "2 1")),
    "stones": (("60 7 9 4 4", "70 2", "80 3 5"), ("90 1 1", "50 8", "40 6 2 2", "30 9", "20 5 5")),
}
# Runs a command, and then copies what it has left of its input to the file $0.
KEEPS_THE_REST = '"$@"; cat >"$0"'


class Trial:
    def __init__(self, solution: Solution) -> None:
        self.solution = solution

    def program(self, game: str) -> Program:
        """With time to start up, however short the limit, and no more than a person will wait."""
        program = self.solution.program(game)
        seconds = min(max(program.time_limit, 1), 10)
        return dataclasses.replace(program, time_limit=seconds, memory_limit=None)

    def run(self, game: str, layout: Layout, rows: tuple[str, ...]) -> Result:
        tried = self.solution.tried
        if (layout, rows) not in tried:
            program = dataclasses.replace(self.program(game), layout=layout)
            tried[layout, rows] = program.run_on(game, rows)
        return tried[layout, rows]

    def is_demo(self, game: str) -> bool:
        """Does it end well without reading any of its input?"""
        program = self.program(game)
        given = input_for(game, SMALL[game][0]).encode()
        result, left = _run_on_a_pipe(program, given)
        if left != given:
            return False
        if result.seconds > program.time_limit:
            return JUDGES[game].allows_a_slow_demo
        # A program that asks for the size of its input finds none in a pipe.
        return result.status == 0 and _left_of_a_file(program, given) == given

    def layouts(self, game: str) -> list[Layout]:
        """Those in which the program may be given this game, the plainest first."""
        plain = Layout(one_a_run=self.solution.args.each)
        if not JUDGES[game].allows_any_layout:
            return [plain]
        counted = dataclasses.replace(plain, has_count=True)
        return [plain, counted, Layout(one_a_run=True)]

    def answers(self, game: str, layout: Layout) -> set[str]:
        """The different answers, if it gives one of this game's sort for each case."""
        runs = [(row,) for row in SMALL[game][0]] if layout.one_a_run else list(SMALL[game])
        seen: set[str] = set()
        for rows in runs:
            printed = " ".join(each_line(self.run(game, layout, rows).stdout[: 1 << 16]))
            answers = [word for word in printed.split() if re.fullmatch(SHAPES[game], word)]
            if len(answers) != len(rows):
                return set()
            seen.update(answers)
        return seen

    def layout(self, game: str) -> Layout:
        """The first in which it answers each case. If there is none the program is broken, and its
        fault shows best in the first in which it prints anything."""
        layouts = self.layouts(game)
        if len(layouts) == 1:
            return layouts[0]
        for layout in layouts:
            if self.answers(game, layout):
                return layout
        for layout in layouts:
            rows = SMALL[game][0][:1] if layout.one_a_run else SMALL[game][0]
            if self.run(game, layout, rows).stdout.strip():
                return layout
        return layouts[0]

    def plays(self, game: str) -> bool:
        """A program that finds no numbers in a word may print 0 for each, so answers in digits
        count only if they are not all alike."""
        fewest = 1 if game == "permutation" else 2
        return any(len(self.answers(game, layout)) >= fewest for layout in self.layouts(game))

    def game(self) -> str | None:
        return next(filter(self.plays, GAMES), None)


def _run_on_a_pipe(program: Program, given: bytes) -> tuple[Result, bytes]:
    """Also returns what the program has left in the pipe."""
    reader, writer = os.pipe()
    with open(reader, "rb") as pipe:
        os.write(writer, given)
        os.close(writer)
        setting = dataclasses.replace(program.setting, inherits=(reader,))
        result = dataclasses.replace(program, setting=setting).run(Path(f"/dev/fd/{reader}"))
        return result, pipe.read()


def _left_of_a_file(program: Program, given: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder, "whole").absolute()
        rest = whole.with_name("rest")
        whole.write_bytes(given)
        rest.touch()
        command = ["sh", "-c", KEEPS_THE_REST, str(rest), *program.command]
        patient = 2 * program.time_limit
        dataclasses.replace(program, command=command, time_limit=patient).run(whole)
        return rest.read_bytes()
