"""A test's input, as whowins reads and answers it. The scripts parse no input themselves."""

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


@dataclass(frozen=True)
class CaseList:
    """What `whowins --cases` makes of an input."""

    game: str
    path: Path  # holds one case a line: a word, or numbers with spaces between them
    count: int  # includes the lines that whowins refuses
    has_bad_lines: bool
    is_in_doubt: bool  # the file may have another layout
    complaint: str  # whowins' first message

    @property
    def is_certain(self) -> bool:
        """True if whowins read every line, and has no doubt about the layout."""
        return not (self.has_bad_lines or self.is_in_doubt)

    def __iter__(self) -> Iterator[str]:
        with self.path.open(encoding="ascii") as file:
            for line in file:
                yield line.rstrip("\n")

    def at(self, index: int) -> str:
        with self.path.open("rb") as file:
            return next(islice(file, index, None)).decode().rstrip("\n")


def command(binary: str, game: str, layout: str | None) -> list[str]:
    """Returns the command that solves a game. In words, whowins finds a count line by itself."""
    if layout is None or game == "words":
        return [binary, "--game", game]
    return [binary, "--game", game, "--layout", layout]


@dataclass(frozen=True)
class Input:
    game: str
    path: Path
    layout: str | None  # if the user states it

    def solve(self) -> subprocess.CompletedProcess[bytes] | None:
        """Runs whowins on the input. Returns None if there is no whowins."""
        binary = find_whowins()
        if binary is None:
            return None
        with self.path.open("rb") as stdin:
            solving = command(binary, self.game, self.layout)
            return subprocess.run(solving, stdin=stdin, capture_output=True)

    @contextlib.contextmanager
    def cases(self) -> Iterator[CaseList | None]:
        """Splits the input into its cases. Gives None if there is no whowins."""
        binary = find_whowins()
        if binary is None:
            yield None
            return
        with self.path.open("rb") as stdin, tempfile.NamedTemporaryFile() as stdout:
            reading = [*command(binary, self.game, self.layout), "--cases"]
            done = subprocess.run(reading, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE)
            count = 0
            has_bad_lines = done.returncode not in (0, 1)
            stdout.seek(0)
            for block in iter(lambda: stdout.read(BLOCK), b""):
                count += block.count(b"\n")
                has_bad_lines = has_bad_lines or b"?" in block
            said = done.stderr.decode(errors="replace").replace("whowins: <stdin>:", "line ")
            is_in_doubt = ": the layout is in doubt" in said
            complaint = next(iter(said.splitlines()), "whowins stopped")
            path = Path(stdout.name)
            yield CaseList(self.game, path, count, has_bad_lines, is_in_doubt, complaint)
