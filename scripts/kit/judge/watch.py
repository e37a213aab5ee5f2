"""Notices a test that changes while it is judged, as when a program opens game.out for writing."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from kit.judge.finding import Test
from kit.project import fail


class Watch:
    def __init__(self, tests: Iterable[Test]) -> None:
        self.stamps = {path: _stamp(path) for test in tests for path in _files(test)}

    def check(self, *tests: Test) -> None:
        """Ends the script if a file of these tests is not as it was."""
        for test in tests:
            for path in _files(test):
                if _stamp(path) != self.stamps[path]:
                    fail(f"{path} changed while judge ran; does the program write to that file?")


def _files(test: Test) -> list[Path]:
    return [test.given, *test.answers]


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
