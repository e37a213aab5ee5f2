"""What every language has: a way to build main, a way to build a driver, and a compiler."""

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
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from kit.running.text import without_colour
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.judges import JUDGES, NOTHING, Supply

DRIVERS = Path(__file__).resolve().parents[1] / "drivers"
# The scripts read the messages of compilers and linkers.
IN_ENGLISH = {"LANGUAGE": "C"}

MaybeBuilt = TypeVar("MaybeBuilt", Built, "Built | None")


@dataclass(frozen=True)
class Place:
    """Where a function is defined."""

    name: str
    scopes: tuple[str, ...] = ()  # the namespaces and classes around it, outermost first
    in_class: bool = False

    @property
    def owner(self) -> str:
        """The name by which --entry chooses this function."""
        return ".".join(self.scopes) or self.name

    def is_in(self, owner: str) -> bool:
        return f".{self.owner}".endswith(f".{owner.replace('::', '.')}")

    def spelled(self, joint: str) -> str:
        return joint.join([*self.scopes, self.name]).replace("::", joint)


def fewest(errors: Sequence[BuildError]) -> BuildError:
    """Picks the attempt with the fewest errors, since our flags may have caused the others'."""
    return min(errors, key=lambda error: len(error.errors()))


class Language(ABC):
    """A source file in some language. Building main or a driver may raise a BuildError."""

    name: str
    # A file that fails with one of these errors is built again with this supply.
    missing_name_errors: str = ""
    spare: Supply = NOTHING
    runs_any_file: bool = False  # so only a run shows whether a file has a main

    def __init__(self, path: Path, text: str, folder: Path, memory_limit: float | None) -> None:
        self.path = path
        self.text = text
        self.folder = folder
        self.memory_limit = memory_limit

    @abstractmethod
    def places(self, name: str) -> list[Place]:
        """Finds where the file defines a function of this name."""

    @abstractmethod
    def as_program(self, supply: Supply) -> Built | None:
        """Builds the file as it was written. Returns None if it has no main."""

    @abstractmethod
    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        """Builds a driver for this entry point."""

    def entries(self, game: str) -> list[Place]:
        found = [place for name in JUDGES[game].entry_points for place in self.places(name)]
        return list(dict.fromkeys(found))

    def main(self, supply: Supply) -> Built | None:
        return self.build_with(supply, self.as_program)

    def driver(self, game: str, entry: Place, supply: Supply) -> Built:
        return self.build_with(supply, functools.partial(self.driven, game, entry))

    def build_with(self, supply: Supply, build: Callable[[Supply], MaybeBuilt]) -> MaybeBuilt:
        """Builds as the judge would, and a second time only if a name is missing."""
        first = NOTHING if supply.only_if_needed else supply
        try:
            return build(first)
        except BuildError as error:
            has_all = self.spare.code in first.code
            lacks_a_name = re.search(self.missing_name_errors, error.output)
            if has_all or error.is_in_the_call or not lacks_a_name:
                raise
            error_as_saved = error
        if supply.only_if_needed:
            return build(supply)
        try:
            built = build(self.spare)
        except BuildError:
            raise error_as_saved from None
        return replace(built, error_as_saved=error_as_saved) if built else built

    def save(self, name: str, text: str) -> str:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return str(path)

    def run_tool(self, *command: str) -> tuple[bool, str]:
        """Runs a compiler, and returns whether it succeeded and what it printed. Its temporary
        files go to our folder, and an interruption ends all its processes."""
        with subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={**os.environ, **IN_ENGLISH, "TMPDIR": str(self.folder)},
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
        return tool.returncode == 0, without_colour(output).decode(errors="replace")


@functools.cache
def version(*command: str) -> str:
    """Returns the first line in which a compiler names itself."""
    if not shutil.which(command[0]):
        raise CannotJudge(f"cannot run {command[0]}, which this file needs: no such program")
    done = subprocess.run(command, input=b"", capture_output=True)
    lines = (done.stdout or done.stderr).decode(errors="replace").splitlines()
    return lines[0] if lines else command[0]
