"""Each game has one judge, whose rules stand here. scripts/README.md has them in words, with their
sources."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

SECONDS = 3


@dataclass(frozen=True)
class Supply:
    """What a judge adds to a file in one language."""

    said: str  # what a report calls it
    code: str = ""
    only_if_needed: bool = False
    is_leetcodes: bool = False  # so its standard, its checks and its classes come too


@dataclass(frozen=True)
class Judge:
    entry_points: tuple[str, ...]
    owner: str  # the class in which it calls the entry point
    supplies: Mapping[str, Supply]  # by language
    runs_main: bool = True  # also where there is an entry point; the file then gets no supplies
    allows_a_slow_demo: bool = False  # a minimax is often tried on its slow word
    allows_any_layout: bool = False  # the statement gives one case, and no layout for a file
    limits_each_case: bool = True  # through a driver
    seconds: Mapping[str, float] = field(default_factory=dict)  # by language, where not SECONDS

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
# Through a glob, so that the file may import the same.
HACKERRANK_RUST = """
mod whowins_template { pub use std::{env, fs::File, io::{self, BufRead, Write}}; }
use whowins_template::*;
"""
LEETCODE_JAVA = JAVA + _java("java.util.concurrent.atomic javafx.util")
# The built-ins come last, so that `pow` stays.
LEETCODE_PYTHON = _all_of_python(
    "string re datetime collections heapq bisect copy math random statistics itertools functools"
    " operator io sys json typing builtins"
)
# Solutions write both array(...) and array.array(...).
LEETCODE_PYTHON += "import array\nclass array(array.array):\n    array = array.array\n"
LEETCODE_RUST = """
mod whowins_template { pub struct Solution; }
use whowins_template::*;
"""

# The judges are a contest with a limit of 3 s, HackerRank and LeetCode.
JUDGES = {
    "words": Judge(
        entry_points=("who",),
        owner="Test",
        supplies={
            "C++": Supply("the usual headers", HEADERS, only_if_needed=True),
            "Java": Supply("the import of java.util", _java("java.util")),
        },
        allows_a_slow_demo=True,
        allows_any_layout=True,
    ),
    "permutation": Judge(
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


def known_entry_points() -> str:
    return "; ".join(f"{' or '.join(it.entry_points)} for {game}" for game, it in JUDGES.items())
