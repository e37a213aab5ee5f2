"""Find tests, and their answer files, in the layouts that judges hand out."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kit.project import GAMES, fail

# The last two parts of an input's path, in any letter case, and those of its possible answer files.
# A loose pattern fits stray files too, so it counts only in a folder where it finds some answer.
LAYOUTS = (
    # pattern, answers, loose
    (r"(.*/.*)\.inp?", (r"\1.out", r"\1.ans"), False),
    (r"input/input(.*)", (r"output/output\1",), False),  # HackerRank
    (r"in/(.*)\.in", (r"out/\1.out",), False),
    (r"in/([^.].*)", (r"out/\1",), True),  # AtCoder
    (r"(.*/[0-9]+)", (r"\1.a",), True),  # Polygon
)


@dataclass
class Test:
    given: Path
    answers: list[Path]  # those that exist
    wanted: list[str]  # those that were looked for

    @property
    def game(self) -> str:
        """That of the nearest folder that names one."""
        names = (folder.name.lower() for folder in Path(os.path.abspath(self.given)).parents)
        return next((name for name in names if name in GAMES), "words")


def find_tests(path: Path) -> list[Test]:
    """The tests in a folder and below it, or the test whose input is this file."""
    if not path.exists():
        fail(f"{path} is not a folder or a file")
    tests = _tests_below(path, ()) if path.is_dir() else _tests_among(path.parent, [path])
    found = sorted(tests, key=lambda test: test.given)
    if not found:
        fail(f"no test (such as NAME.in) in {path}; --help lists the layouts")
    return found


def _tests_below(folder: Path, above: tuple[Path, ...]) -> Iterator[Test]:
    if folder.resolve() in above:
        return
    # These are what zip files from a Mac, and editors, leave behind.
    paths = [p for p in folder.iterdir() if not p.name.startswith(("__MACOSX", "._", ".#"))]
    yield from _tests_among(folder, [path for path in paths if not path.is_dir()])
    for path in filter(Path.is_dir, paths):
        yield from _tests_below(path, (*above, folder.resolve()))


def _tests_among(folder: Path, files: list[Path]) -> list[Test]:
    here = Path(os.path.abspath(folder)).name
    # A broken link with no suffix may have been meant for a folder of tests.
    tests = {path: Test(path, [], []) for path in files if not (path.exists() or path.suffix)}
    for pattern, templates, loose in LAYOUTS:
        found = {}
        for path in files:
            if match := re.fullmatch(pattern, f"{here}/{path.name}", re.I | re.S):
                found[path] = [match.expand(template) for template in templates]
        answers = {path: _existing(path, here, wanted) for path, wanted in found.items()}
        for path, wanted in found.items() if not loose or any(answers.values()) else []:
            test = tests.setdefault(path, Test(path, [], []))
            test.answers += answers[path]
            test.wanted += [name.removeprefix(f"{here}/") for name in wanted]
    taken = {answer for test in tests.values() for answer in test.answers}
    return [test for test in tests.values() if test.given not in taken]


def _existing(given: Path, here: str, wanted: list[str]) -> list[Path]:
    """Names match in any letter case, but A.out is not for a.in when a.out is there."""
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
    for name in sorted(os.listdir(folder)) if folder.is_dir() else []:
        names.setdefault(name.lower(), []).append(name)
    return names
