"""The rules of each game's judge: its entry point, what it adds to a file, and its time limit.

The judges are a contest with a limit of 3 s for words, HackerRank for permutations, and LeetCode
for stones. Their rules come from these sources:

- LeetCode's page on its environments gives clang 19, C++23, AddressSanitizer and Java's `Pair`.
- LeetCode's feedback tracker shows that undefined behaviour stops a program, and that a missing
  return is a build error.
- HackerRank's support pages and FAQ give the time limits for C++ and Python.

We could not confirm HackerRank's limits for Java and Rust, or LeetCode's exact Java imports.
LeetCode also limits the total time of all its cases. It does not publish that limit, so the scripts
cannot apply it.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

SECONDS = 3


@dataclass(frozen=True)
class Supply:
    """What a judge adds to a file in one language."""

    said: str  # what a report calls it
    code: str = ""
    only_if_needed: bool = False  # the file is first built without it
    is_leetcodes: bool = False  # if so, LeetCode's standard, sanitizers and classes apply too


@dataclass(frozen=True)
class Judge:
    site: str  # what a report calls it
    entry_points: tuple[str, ...]
    owner: str  # the class in which the judge calls the entry point
    supplies: Mapping[str, Supply]  # by language
    runs_main: bool = True  # the judge runs a file's main, and then adds nothing to that file
    limits_each_case: bool = True  # with a driver, the limit is for one case and not for one run
    seconds: Mapping[str, float] = field(default_factory=dict)  # by language, where not SECONDS

    def spelling(self, language: str) -> str:
        """Returns the name that the site gives the entry point in this language."""
        return self.entry_points[-1 if language == "Rust" else 0]

    def supply(self, language: str, has_main: bool) -> Supply:
        """Returns what the judge adds to a file that has the entry point."""
        if has_main and self.runs_main:
            return NOTHING
        return self.supplies.get(language, NOTHING)


def _java(packages: str) -> str:
    return "".join(f"import {package}.*; " for package in packages.split())


def _python(modules: str) -> str:
    return "".join(f"import {module}\n" for module in modules.split())


def _all_of_python(modules: str) -> str:
    return "".join(f"from {module} import *\n" for module in modules.split()) + _python(modules)


NOTHING = Supply("nothing")
HEADERS = "#include <bits/stdc++.h>\nusing namespace std;\n"
JAVA = _java(
    "java.io java.math java.text java.util java.util.concurrent java.util.function"
    " java.util.regex java.util.stream"
)
HACKERRANK_JAVA = (
    f"{JAVA}import java.security.*; import static java.util.stream.Collectors.joining;"
    " import static java.util.stream.Collectors.toList; "
)
# Rust gets its names through a glob import, so that the file may define or import them too.
HACKERRANK_RUST = """
#[allow(unused)] mod whowins_template { pub use std::{env, fs::File, io::{self, BufRead, Write}}; }
#[allow(unused)] use whowins_template::*;
"""
LEETCODE_JAVA = JAVA + _java("java.util.concurrent.atomic javafx.util")
# The built-ins come last, so that `math.pow` does not hide the built-in `pow`.
LEETCODE_PYTHON = _all_of_python(
    "string re datetime collections heapq bisect copy math random statistics itertools functools"
    " operator io sys json typing builtins"
)
# Solutions write both array(...) and array.array(...).
LEETCODE_PYTHON += "import array\nclass array(array.array):\n    array = array.array\n"
LEETCODE_RUST = """
#[allow(unused)] mod whowins_template { pub struct Solution; }
#[allow(unused)] use whowins_template::*;
"""

JUDGES = {
    "words": Judge(
        site="the contest",
        entry_points=("who",),
        owner="Test",
        supplies={
            "C++": Supply("the usual headers", HEADERS, only_if_needed=True),
            "Java": Supply("the import of java.util", _java("java.util")),
        },
    ),
    "permutation": Judge(
        site="HackerRank",
        entry_points=("permutationGame",),
        owner="Result",
        supplies={
            "C++": Supply("the usual headers", HEADERS),
            "Java": Supply("HackerRank's imports", HACKERRANK_JAVA),
            "Python": Supply("HackerRank's imports", _python("math os random re sys")),
            "Rust": Supply("HackerRank's imports", HACKERRANK_RUST),
        },
        limits_each_case=False,
        seconds={"C++": 2, "Python": 10},
    ),
    "stones": Judge(
        site="LeetCode",
        entry_points=("stoneGameII", "stone_game_ii"),
        owner="Solution",
        supplies={
            "C++": Supply("the usual headers", HEADERS, is_leetcodes=True),
            "Java": Supply("the standard imports and Pair", LEETCODE_JAVA, is_leetcodes=True),
            "Python": Supply("the standard imports", LEETCODE_PYTHON, is_leetcodes=True),
            "Rust": Supply("struct Solution", LEETCODE_RUST, is_leetcodes=True),
        },
        runs_main=False,
    ),
}
GAME_OF = {name: game for game, judge in JUDGES.items() for name in judge.entry_points}


def known_entry_points(game: str | None) -> str:
    """Names the entry points of this game, or of every game."""
    games = [game] if game else JUDGES
    return "; ".join(f"{' or '.join(JUDGES[it].entry_points)} for {it}" for it in games)
