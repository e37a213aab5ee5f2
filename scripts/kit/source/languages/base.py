"""What every language can do: outline a file's text, build its main, and build a driver."""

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
from dataclasses import replace
from pathlib import Path

from kit.running.text import decode, without_colour
from kit.source.built import BuildError, Built, CannotJudge
from kit.source.judges import NOTHING, Supply
from kit.source.languages.markers import between_markers
from kit.source.outline import Function, Outline
from kit.source.plan import Call

DRIVERS = Path(__file__).resolve().parents[1] / "drivers"
# The scripts look for English words in the messages of compilers.
IN_ENGLISH = {"LANGUAGE": "C"}


def fewest(errors: Sequence[BuildError]) -> BuildError:
    """Picks the failed build with the fewest errors. Our flags may have caused the extra ones."""
    return min(errors, key=lambda error: len(error.errors()))


class Language(ABC):
    """A source file in some language. Building main or a driver may raise a BuildError."""

    name: str
    # If a build fails with one of `missing_name_errors`, it is tried again with `spare` added.
    missing_name_errors: str = ""
    spare: Supply = NOTHING

    def __init__(self, path: Path, data: bytes, folder: Path, memory_limit: float | None) -> None:
        self.path = path
        self.folder = folder
        self.memory_limit = memory_limit
        # Each fault that the scripts mend in their copy, and on which an upload would fail.
        self.mended: list[str] = []
        text = self.decode(data)
        marked = between_markers(text)
        self.has_markers = marked is not None
        self.text = self.mend(text if marked is None else marked)

    def decode(self, data: bytes) -> str:
        file = decode(data)
        if file.encoding == "utf-16":
            self.mended.append("the file is saved as UTF-16; save it as UTF-8")
        return file.read()

    def mend(self, text: str) -> str:
        """Returns the text that is to be built."""
        return text.removeprefix("\ufeff")

    @abstractmethod
    def find_outline(self) -> Outline:
        """Reads the outline from the text. It may list a function more than once."""

    @abstractmethod
    def build_main(self, supply: Supply) -> Built:
        """Builds the file as a program."""

    @abstractmethod
    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        """Builds a driver for this entry point."""

    @functools.cached_property
    def outline(self) -> Outline:
        outline = self.find_outline()
        # Overloads compare equal, so only the first is kept. Those that a driver can call go first.
        usable = [function for function in outline.functions if not function.obstacle]
        functions = list(dict.fromkeys([*usable, *outline.functions]))
        opens_a_file = outline.opens_a_file and "/dev/stdin" not in self.text
        return replace(outline, functions=functions, opens_a_file=opens_a_file)

    def main(self, supply: Supply) -> Built:
        return self.build_with(supply, self.build_main)

    def driver(self, call: Call) -> Built:
        build = functools.partial(self.build_driver, call.game, call.entry)
        return self.build_with(call.supply, build)

    def build_with(self, supply: Supply, build: Callable[[Supply], Built]) -> Built:
        """Builds as the judge would. If a standard header or import is missing, it builds again
        with that added, so that the user still sees how the solution does."""
        first = NOTHING if supply.only_if_needed else supply
        try:
            return build(first)
        except BuildError as error:
            has_all = self.spare.code in first.code
            if has_all or not re.search(self.missing_name_errors, error.output):
                raise
            error_as_saved = error
        if supply.only_if_needed:
            return build(supply)
        try:
            return replace(build(self.spare), error_as_saved=error_as_saved)
        except BuildError:
            raise error_as_saved from None

    def cannot_call(self, entry: Function, why: str) -> CannotJudge:
        """Returns the error for a file that builds, but whose entry point refuses our call."""
        return CannotJudge(entry.cannot_be_called(self.path, why))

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
