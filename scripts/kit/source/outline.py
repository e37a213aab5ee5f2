"""What the text of a source file defines. The plan is made from these facts alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class Stop(NamedTuple):
    """The first top-level statement of a Python file that a driver does not load."""

    statement: int  # its index
    line: int
    reason: str  # what the statement does, such as "reads input"


@dataclass(frozen=True)
class Function:
    name: str
    scopes: tuple[str, ...] = ()  # the namespaces and classes around it, outermost first
    in_class: bool = False
    # Why a driver cannot call this function with one case, if its parameters show that.
    obstacle: str = field(default="", compare=False)
    stop: Stop | None = field(default=None, compare=False)

    @property
    def owner(self) -> str:
        """The name by which --entry chooses this function."""
        return ".".join(self.scopes) or self.name

    def is_in(self, owner: str) -> bool:
        return f".{self.owner}".endswith(f".{owner.replace('::', '.')}")

    def spelled(self, joint: str) -> str:
        return joint.join([*self.scopes, self.name]).replace("::", joint)

    def cannot_be_called(self, file: Path | str, why: str) -> str:
        """Returns the message that the file has this function, and why a driver cannot call it."""
        return f"{file} has {self.spelled('.')}(), but the scripts cannot call it: {why}"


@dataclass(frozen=True)
class Outline:
    path: Path
    language: str
    functions: Sequence[Function] = ()  # those that have the name of some game's entry point
    mains: Sequence[str] = ()  # those that a judge might start; only Java can have several
    # The code, outside comments and strings, names a way to read input. Opening a file counts,
    # because a main that reads input.txt gets nothing from a judge.
    reads_input: bool = False
    opens_a_file: bool = False  # by its name
    duplicates: Sequence[str] = ()  # what the file defines, although LeetCode has its own
    main_is_idle: bool = False  # run as a program, this Python file would print nothing
    main_block: int | None = None  # the line of Python's `if __name__ == "__main__":`


def wrong_count(needed: int, most: float) -> str:
    """Returns the obstacle for a function that takes from `needed` to `most` arguments, if any."""
    if needed > 1:
        return f"it needs {needed} arguments, and the judge passes only one"
    return "it takes no argument" if most < 1 else ""
