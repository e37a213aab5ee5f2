"""Runs a built program on a few small cases, under the tests' own limits. It decides nothing."""

from __future__ import annotations

import os
import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kit.games.cases import input_for
from kit.running.answers import SHAPES
from kit.running.text import each_line
from kit.running.verdict import InputFormat, Outcome
from kit.source.built import Built
from kit.source.options import Options

# Runs a command, and then copies what it has left of its input to the file $0.
KEEPS_THE_REST = '"$@"; status=$?; cat >"$0"; exit $status'


class Trial(NamedTuple):
    """One run. Its outcome says how it ended, and not whether its answers were right."""

    game: str
    format: InputFormat
    rows: tuple[str, ...]
    outcome: Outcome
    is_on_a_pipe: bool = False
    has_read: bool = True  # false only if the run was watched, and took none of its input

    @property
    def failed(self) -> bool:
        return self.outcome.verdict != "AC"

    @property
    def needs_a_file(self) -> bool:
        """True for a failure that may come from asking a pipe for its size."""
        return self.failed and self.is_on_a_pipe and not self.has_read

    @property
    def answers(self) -> list[str]:
        """The printed words that look like answers of the game."""
        printed = " ".join(each_line(self.outcome.result.stdout[: 1 << 16]))
        return [word for word in printed.split() if re.fullmatch(SHAPES[self.game], word)]


@dataclass(frozen=True)
class Trials:
    options: Options

    def run(self, built: Built, game: str, format: InputFormat, rows: tuple[str, ...]) -> Trial:
        program = built.program(self.options, game, format)
        return Trial(game, format, rows, program.ending(program.run_on(game, rows)))

    def watch_on_a_pipe(self, built: Built, game: str, rows: tuple[str, ...]) -> Trial:
        """Sees whether the program reads. A pipe shows that even if it opens /dev/stdin anew."""
        program = built.program(self.options, game, self.options.format)
        given = input_for(game, rows, program.format.layout).encode()
        reader, writer = os.pipe()
        with open(reader, "rb") as pipe:
            os.write(writer, given)
            os.close(writer)
            setting = replace(program.setting, inherits=(reader,))
            result = replace(program, setting=setting).run(Path(f"/dev/fd/{reader}"))
            has_read = pipe.read() != given
        return Trial(game, program.format, rows, program.ending(result), True, has_read)

    def watch_on_a_file(self, built: Built, game: str, rows: tuple[str, ...]) -> Trial:
        """Sees whether the program reads. A file shows that even if it first asks for the size."""
        program = built.program(self.options, game, self.options.format)
        given = input_for(game, rows, program.format.layout).encode()
        with tempfile.TemporaryDirectory() as folder:
            rest = Path(folder, "rest").absolute()
            rest.write_bytes(given)
            command = ["sh", "-c", KEEPS_THE_REST, str(rest), *program.command]
            result = replace(program, command=command).run_on(game, rows)
            has_read = rest.read_bytes() != given
        return Trial(game, program.format, rows, program.ending(result), False, has_read)
