"""What every language has: two ways in, and a compiler to run."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shutil
import signal
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.project import fail
from kit.source.judges import JUDGES, NOTHING, Supply
from kit.source.solution import BuildError, Built

DRIVERS = Path(__file__).resolve().parents[1] / "drivers"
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


def fewest(errors: Sequence[BuildError]) -> BuildError:
    """That of the attempt which came nearest, as the others' faults may be of our making."""
    return min(errors, key=lambda error: error.output.count("error"))


class Language(ABC):
    """A solution in some language. Either way in may raise a BuildError."""

    name: str
    # What a file gets that needs more than its judge supplies, and the errors that this may mend.
    spare: Supply = NOTHING
    lack: str = ""

    def __init__(self, path: Path, text: str, folder: Path, memory_limit: float | None) -> None:
        self.path = path
        self.text = text
        self.folder = folder
        self.memory_limit = memory_limit

    @abstractmethod
    def places(self, name: str) -> list[Place]:
        """Where the file defines a function of this name."""

    @abstractmethod
    def as_program(self, supply: Supply) -> Built | None:
        """The program as it was written, if it is one."""

    @abstractmethod
    def driven(self, game: str, entries: list[Place], supply: Supply) -> Built:
        """A driver for the first of these entry points that it can call."""

    def entries(self, game: str) -> list[Place]:
        found = [place for name in JUDGES[game].entry_points for place in self.places(name)]
        return sorted(dict.fromkeys(found), key=lambda place: place.rank)

    def games(self) -> list[str]:
        return [game for game in JUDGES if self.entries(game)]

    def main(self, supply: Supply) -> Built | None:
        return self.build_with(supply, self.as_program)

    def driver(self, game: str, supply: Supply) -> Built | None:
        entries = self.entries(game)
        if not entries:
            return None
        return self.build_with(supply, functools.partial(self.driven, game, entries))

    def build_with(self, supply: Supply, build: Callable[[Supply], Built | None]) -> Built | None:
        """Builds as the judge would, and a second time only if a name is missing."""
        first = NOTHING if supply.only_if_needed else supply
        try:
            return build(first)
        except BuildError as error:
            has_all = self.spare.code in first.code
            if has_all or error.is_in_the_call or not re.search(self.lack, error.output):
                raise
            refusal = error
        if supply.only_if_needed:
            return build(supply)
        try:
            built = build(self.spare)
        except BuildError:
            raise refusal from None
        if built:
            built.refusal = refusal
        return built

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
