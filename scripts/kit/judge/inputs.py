"""The cases in a test's input, as `whowins --cases` reads them. No script parses any."""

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
    refusal: str | None  # the line and the cause, if whowins refuses anything or finds it ambiguous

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


@contextlib.contextmanager
def read(game: str, given: Path) -> Iterator[Cases | None]:
    """None if there is no whowins."""
    binary = find_whowins()
    if binary is None:
        yield None
        return
    with given.open("rb") as stdin, tempfile.NamedTemporaryFile() as stdout:
        command = [binary, "--cases", "--game", game]
        done = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
        count = 0
        is_refused = done.returncode not in (0, 1)
        stdout.seek(0)
        for block in iter(lambda: stdout.read(BLOCK), b""):
            count += block.count(b"\n")
            is_refused = is_refused or b"?" in block
        said = done.stderr.decode(errors="replace").replace("whowins: <stdin>:", "line ")
        messages = said.splitlines()
        is_ambiguous = any(": the layout is in doubt" in message for message in messages)
        refusal = next(iter(messages), "whowins stopped") if is_refused or is_ambiguous else None
        yield Cases(Path(stdout.name), count, refusal)
