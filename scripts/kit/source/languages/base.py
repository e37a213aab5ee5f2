"""What every language has: two ways in, and a compiler to run."""

from __future__ import annotations

import contextlib
import functools
import os
import shutil
import signal
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.project import fail

DRIVERS = Path(__file__).resolve().parents[1] / "drivers"
ENTRY_POINTS = {
    "words": ("who",),
    "permutation": ("permutationGame",),
    "stones": ("stoneGameII", "stone_game_ii"),
}
# The classes that the judges call.
USUAL_OWNERS = ("Test", "Solution", "Result")


@dataclass(frozen=True)
class Place:
    """Where a function is defined."""

    name: str
    scopes: tuple[str, ...] = ()  # the namespaces and classes around it, outermost first
    in_class: bool = False

    @property
    def rank(self) -> int:
        """Of several with one name, the lowest is the likeliest to be meant."""
        if not self.scopes:
            return 1
        return 0 if self.scopes[-1] in USUAL_OWNERS else 2

    def spelled(self, joint: str) -> str:
        return joint.join([*self.scopes, self.name])


@dataclass
class Built:
    command: list[str]
    compiler: str  # with its version, and what was asked of it
    calls: str = ""  # the entry point, if this is a driver


@dataclass
class BuildError(Exception):
    compiler: str
    output: str
    is_in_the_call: bool = False  # the file builds, but a driver cannot call its entry point

    def show(self) -> None:
        if sys.stderr:
            print(self.output.rstrip(), file=sys.stderr)


def fewest(errors: Sequence[BuildError]) -> BuildError:
    """That of the attempt which came nearest, as the others' faults may be of our making."""
    return min(errors, key=lambda error: (not error.is_in_the_call, error.output.count("error")))


class Language(ABC):
    """A solution in some language. Either way in may raise a BuildError."""

    def __init__(self, path: Path, text: str, folder: Path) -> None:
        self.path = path
        self.text = text
        self.folder = folder

    @abstractmethod
    def places(self, name: str) -> list[Place]:
        """Where the file defines a function of this name."""

    @abstractmethod
    def main(self) -> Built | None:
        """The program as it was written, if it is one."""

    @abstractmethod
    def driven(self, game: str, entries: list[Place]) -> Built:
        """A driver for the first of these entry points that it can call."""

    def entries(self, game: str) -> list[Place]:
        found = [place for name in ENTRY_POINTS[game] for place in self.places(name)]
        return sorted(dict.fromkeys(found), key=lambda place: place.rank)

    def games(self) -> list[str]:
        return [game for game in ENTRY_POINTS if self.entries(game)]

    def driver(self, game: str) -> Built | None:
        entries = self.entries(game)
        return self.driven(game, entries) if entries else None

    def save(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return str(path)

    def run_tool(self, *command: str) -> tuple[bool, str]:
        """Whether it succeeded, and what it said. Its temporary files go to our folder, and none
        of its processes outlives an interruption to write more."""
        with subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, "TMPDIR": str(self.folder)},
            start_new_session=True,
        ) as tool:
            try:
                output, _ = tool.communicate()
            except BaseException:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(tool.pid, signal.SIGKILL)
                # The pipe ends once all of them have gone.
                tool.communicate()
                raise
        return tool.returncode == 0, output.decode(errors="replace")


@functools.cache
def version(*command: str) -> str:
    """The first line in which a compiler names itself."""
    if not shutil.which(command[0]):
        fail(f"cannot run {command[0]}, which this file needs: no such program")
    done = subprocess.run(command, input=b"", capture_output=True)
    lines = (done.stdout or done.stderr).decode(errors="replace").splitlines()
    return lines[0] if lines else command[0]
