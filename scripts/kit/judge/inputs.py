"""A test's input, as whowins reads and answers it. No script parses any."""

from __future__ import annotations

import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kit.project import find_whowins

BLOCK = 1 << 20


@dataclass
class Cases:
    path: Path  # a case a line: a word, or numbers with spaces between them
    count: int  # refused ones too
    has_refusals: bool
    refusal: str | None  # the line and the cause of the first of those, or of a doubt on the layout

    @property
    def is_certain(self) -> bool:
        """No program could fairly find other cases there."""
        return self.refusal is None

    def __iter__(self) -> Iterator[str]:
        with self.path.open(encoding="ascii") as file:
            for line in file:
                yield line.rstrip("\n")

    def at(self, index: int) -> str:
        with self.path.open("rb") as file:
            return next(islice(file, index, None)).decode().rstrip("\n")


def command(binary: str, game: str, layout: str | None) -> list[str]:
    return [binary, "--game", game, *(["--layout", layout] if layout else [])]


@dataclass
class Input:
    game: str
    path: Path
    layout: str | None  # if the user states it

    def answers(self) -> bytes | None:
        """Those of whowins, if there is one and it reads the input with no fault."""
        binary = find_whowins()
        if binary is None:
            return None
        with self.path.open("rb") as stdin:
            solving = command(binary, self.game, self.layout)
            done = subprocess.run(solving, stdin=stdin, capture_output=True)
        return done.stdout if done.returncode == 0 else None

    @contextlib.contextmanager
    def cases(self) -> Iterator[Cases | None]:
        """None if there is no whowins."""
        binary = find_whowins()
        if binary is None:
            yield None
            return
        with self.path.open("rb") as stdin, tempfile.NamedTemporaryFile() as stdout:
            reading = [*command(binary, self.game, self.layout), "--cases"]
            done = subprocess.run(reading, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
            count = 0
            is_refused = done.returncode not in (0, 1)
            stdout.seek(0)
            for block in iter(lambda: stdout.read(BLOCK), b""):
                count += block.count(b"\n")
                is_refused = is_refused or b"?" in block
            said = done.stderr.decode(errors="replace").replace("whowins: <stdin>:", "line ")
            refusal = None
            if is_refused or ": the layout is in doubt" in said:
                refusal = next(iter(said.splitlines()), "whowins stopped")
            yield Cases(Path(stdout.name), count, is_refused, refusal)
