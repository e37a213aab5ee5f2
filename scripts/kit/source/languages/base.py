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

from kit.source.judges import JUDGES, NOTHING, Supply
from kit.source.solution import BuildError, Built, Unfit

DRIVERS = Path(__file__).resolve().parents[1] / "drivers"
# We read what compilers and linkers say.
IN_ENGLISH = {"LANGUAGE": "C"}


@dataclass(frozen=True)
class Place:
    """Where a function is defined."""

    name: str
    scopes: tuple[str, ...] = ()  # the namespaces and classes around it, outermost first
    in_class: bool = False

    @property
    def owner(self) -> str:
        """What --entry calls it."""
        return ".".join(self.scopes) or self.name

    def is_in(self, owner: str) -> bool:
        return f".{self.owner}".endswith(f".{owner.replace('::', '.')}")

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
    runs_any_file: bool = False  # so only a run shows whether a file has a main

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
    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        """A driver for this entry point."""

    def leetcodes_own(self) -> list[str]:
        """What the file defines, and LeetCode would refuse to have twice."""
        return []

    def entries(self, game: str) -> list[Place]:
        found = [place for name in JUDGES[game].entry_points for place in self.places(name)]
        return list(dict.fromkeys(found))

    def main(self, supply: Supply) -> Built | None:
        return self.build_with(supply, self.as_program)

    def driver(self, game: str, supply: Supply, chosen: str | None = None) -> Built | None:
        """For the entry point in the chosen class, or in a judge's own, or for the only one."""
        entries = self.entries(game)
        owners = [JUDGES[game].owner, *(judge.owner for judge in JUDGES.values())]
        in_each = ([it for it in entries if it.is_in(owner)] for owner in owners)
        wanted = next(filter(None, in_each), entries)
        if chosen:
            wanted = [it for it in entries if it.is_in(chosen)]
            if not wanted:
                raise self.choice(f"no entry point in {chosen}", entries)
        drivers = {}
        errors = []
        for entry in wanted:
            try:
                build = functools.partial(self.driven, game, entry)
                drivers[entry] = self.build_with(supply, build)
            except BuildError as error:
                if not error.is_in_the_call:
                    raise
                errors.append(error)
        if len(drivers) > 1:
            raise self.choice("several entry points", list(drivers))
        if errors and not drivers:
            raise errors[0]
        return next(iter(drivers.values()), None)

    def choice(self, has: str, entries: list[Place]) -> Unfit:
        options = " or ".join(f"--entry {entry.owner}" for entry in entries)
        return Unfit(f"{self.path} has {has}; choose with {options}")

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
        return tool.returncode == 0, output.decode(errors="replace")


@functools.cache
def version(*command: str) -> str:
    """The first line in which a compiler names itself."""
    if not shutil.which(command[0]):
        raise Unfit(f"cannot run {command[0]}, which this file needs: no such program")
    done = subprocess.run(command, input=b"", capture_output=True)
    lines = (done.stdout or done.stderr).decode(errors="replace").splitlines()
    return lines[0] if lines else command[0]
