"""Finds tests and their answer files, under the names that contest sites give them."""

from __future__ import annotations

import functools
import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kit.project import GAMES, a_few_of, fail
from kit.running.runnable import SOURCES

# Each pattern matches an input's folder and name, in any letter case, and gives the names that its
# answer file may have. A loose pattern also matches files that are not tests. So it applies only to
# a folder in which at least one match has an answer file.
NAMINGS = (
    # pattern, answers, loose
    (r"(.*/.*)\.inp?", (r"\1.out", r"\1.ans"), False),
    (r"input/input(.*)", (r"output/output\1",), False),  # HackerRank
    (r"(.*/)input(.*)", (r"\1output\2",), True),
    (r"(.*/)in([-_]?[0-9].*|\.txt)", (r"\1ans\2", r"\1out\2"), True),
    (r"in/(.*)\.in", (r"out/\1.out",), False),
    (r"in/([^.].*)", (r"out/\1",), True),  # AtCoder
    (r"(.*/[0-9]+)", (r"\1.a",), True),  # Polygon
)
# Folders of Polygon and Kattis packages that test the checker or the validator, not a solution.
NOT_FOR_SOLUTIONS = re.compile(
    r"(checker|validator)-tests|invalid_(input|output|answer)s?|valid_output", re.I
)
# This matches the folder and name of a file that may be meant as an input or an answer file.
LOOKS_LIKE_A_TEST = re.compile(
    r"(?<![a-z])(in|inp|inputs?|out|outputs?|ans|answers?|expected)(?![a-z])(?!.*/)"
    r"|^(in|inputs?|out|outputs?|ans|answers?)/|\.a$",
    re.I,
)
ARCHIVES = (".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".7z", ".rar")


@dataclass
class Test:
    given: Path
    answers: list[Path]  # those that exist
    wanted: list[str]  # those that were looked for

    @property
    def game(self) -> str | None:
        """The game that the nearest folder above the test is named after."""
        names = (folder.name.lower() for folder in Path(os.path.abspath(self.given)).parents)
        return next((name for name in names if name in GAMES), None)


def find_tests(path: Path) -> tuple[list[Test], list[str]]:
    """Returns the tests in a folder and below it, or the test whose input is this file. Also
    returns a note on each other thing there that looks like a test."""
    if not path.exists():
        fail(f"{path} is not a folder or a file")
    folders = dict(_files_below(path, ())) if path.is_dir() else {path.parent: [path]}
    found = []
    for folder, files in folders.items():
        if files is not None:
            found += _tests_among(folder, [it for it in files if it.suffix.lower() not in ARCHIVES])
    used = {os.path.abspath(file) for test in found for file in (test.given, *test.answers)}
    notes = []
    for folder, files in sorted(folders.items()):
        if files is None:
            notes.append(f"{folder} was not run: it tests a checker or a validator")
            continue
        archives = [file for file in sorted(files) if file.suffix.lower() in ARCHIVES]
        notes += [f"{file} is an archive, and was not opened" for file in archives]
        left = [it.name for it in sorted(files) if it not in archives and _is_left_out(it, used)]
        if left:
            names = a_few_of(left)
            notes.append(f"not run, as judge --help lists no such name: {names}, in {folder}")
    if not found:
        files = list(path.iterdir()) if path.is_dir() else [path]
        if any(file.suffix.lower() in SOURCES for file in files):
            notes.append(f"to judge a solution, write --source {shlex.quote(str(path))}")
        fail("; ".join([f"no test (such as NAME.in) in {path}", *notes]))
    return sorted(found, key=_sample_and_traps_first), notes


def _sample_and_traps_first(test: Test) -> list[tuple[bool, bool, str]]:
    """Sorts a folder's sample and traps first, so that the first failure has a small case."""
    names = [(part.lower(), part) for part in test.given.parts]
    return [("sample" not in name, not name.startswith("trap"), part) for name, part in names]


def _files_below(folder: Path, above: tuple[Path, ...]) -> Iterator[tuple[Path, list[Path] | None]]:
    """Yields each folder with its files, or with None if those are not for solutions."""
    if folder.resolve() in above:
        return
    if above and NOT_FOR_SOLUTIONS.fullmatch(folder.name):
        yield folder, None
        return
    # These are what zip files from a Mac, and editors, leave behind.
    paths = [p for p in folder.iterdir() if not p.name.startswith(("__MACOSX", "._", ".#"))]
    yield folder, [path for path in paths if not path.is_dir()]
    for path in filter(Path.is_dir, paths):
        yield from _files_below(path, (*above, folder.resolve()))


def _is_left_out(file: Path, used: set[str]) -> bool:
    path = Path(os.path.abspath(file))
    is_compiled = path.name == "a.out" and os.access(path, os.X_OK)
    looks_so = LOOKS_LIKE_A_TEST.search(f"{path.parent.name}/{path.name}")
    return bool(looks_so) and str(path) not in used and not is_compiled


def _tests_among(folder: Path, files: list[Path]) -> list[Test]:
    here = Path(os.path.abspath(folder)).name
    # A broken link with no suffix may have been meant for a folder of tests.
    tests = {path: Test(path, [], []) for path in files if not (path.exists() or path.suffix)}
    for pattern, templates, loose in NAMINGS:
        found = {}
        for path in files:
            match = re.fullmatch(pattern, f"{here}/{path.name}", re.I | re.S)
            if match:
                found[path] = [match.expand(template) for template in templates]
        answers = {path: _existing(path, here, wanted) for path, wanted in found.items()}
        if loose and not any(answers.values()):
            continue
        for path, wanted in found.items():
            test = tests.setdefault(path, Test(path, [], []))
            test.answers += answers[path]
            test.wanted += [name.removeprefix(f"{here}/") for name in wanted]
    # An answer file may have the name of an input, as input.out has.
    taken = {answer for test in tests.values() for answer in test.answers}
    return [test for test in tests.values() if test.given not in taken]


def _existing(given: Path, here: str, wanted: list[str]) -> list[Path]:
    """Finds the answer files. Any letter case matches, but a.in prefers a.out to A.out."""
    found = []
    for folder, _, name in (path.partition("/") for path in wanted):
        places = [given.parent]
        if folder != here:
            above = Path(os.path.normpath(given.parent / ".."))
            places = [above / spelling for spelling in _spellings(above, folder)]
        found += [place / spelling for place in places for spelling in _spellings(place, name)]
    return [path for path in found if path.stem == given.stem] or found


def _spellings(folder: Path, name: str) -> list[str]:
    return _listing(folder).get(name.lower(), [])


@functools.cache
def _listing(folder: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    if folder.is_dir():
        for name in sorted(os.listdir(folder)):
            names.setdefault(name.lower(), []).append(name)
    return names
