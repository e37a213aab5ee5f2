"""Compares a program's output with an answer file, and describes a difference.

An answer file may have any line ends, blank lines or a byte order mark. The output is read as a
strict judge reads it: line by line and byte for byte. Only blank lines at its end are ignored, and
spaces, tabs and carriage returns at the end of a line. So output with a byte order mark, in UTF-16
or with a no-break space is wrong.
"""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Collection, Iterator
from itertools import chain, compress, count, islice, repeat, starmap, zip_longest
from operator import ne

from kit.project import escape
from kit.running.text import count_lines, each_line

BLOCK = 1 << 16
# What each game's answers look like.
SHAPES = {"words": "[01]", "permutation": "Alice|Bob", "stones": "-?[0-9]+"}
ANSWER = re.compile(rf"\s*({'|'.join(SHAPES.values())})")
RIGHT_ALONE = "this case is right when run alone, and fails only after earlier cases"


def each_printed(data: bytes, start: int = 0) -> Iterator[str]:
    """Yields the lines of a program's output."""
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", "backslashreplace", newline="\n")
    return map(str.rstrip, islice(text, start, None), repeat(" \t\r\n"))


def each_answer(data: bytes) -> Iterator[str]:
    """Yields the lines of an answer file that are not blank."""
    return filter(None, each_line(data))


def show(text: str | None) -> str:
    if text is None:
        return "(nothing)"
    if len(text) > 600:
        return escape(text[:600]) + "..."
    return escape(text) or "(a blank line)"


def wrong_line(expected: bytes, came: bytes) -> int | None:
    """Returns the index of the first line that differs. Blank lines at the end do not count."""
    start = 0
    expected = expected.removeprefix(codecs.BOM_UTF8)
    if expected.isascii():
        # Whole blocks that agree need not be split into lines.
        expected = _with_plain_ends(expected).replace(b"\r", b"\n")
        came = _with_plain_ends(came)
        blocks = range(0, len(expected), BLOCK)
        differing = (at for at in blocks if expected[at : at + BLOCK] != came[at : at + BLOCK])
        cut = expected.rfind(b"\n", 0, next(differing, len(expected))) + 1
        start = expected.count(b"\n", 0, cut)
        expected = expected[cut:]
        came = came[cut:]
    pairs = zip_longest(each_line(expected), each_printed(came), fillvalue="")
    return next(compress(count(start), starmap(ne, pairs)), None)


def _with_plain_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b" \n", b"\n")


def are_alike(one: bytes, other: bytes) -> bool:
    """Returns true if two answer files hold the same answers."""
    return not any(starmap(ne, zip_longest(each_line(one), each_line(other), fillvalue="")))


def is_extra(expected: bytes, came: bytes, index: int) -> bool:
    """Returns true if the first wrong line is a line too many, and not a wrong answer."""
    if count_lines(came) <= count_lines(expected):
        return False
    if _differ_in_layout_alone(expected, came, index):
        return False
    due = list(filter(None, each_line(expected, index)))
    printed = list(islice(filter(None, each_printed(came, index)), 2 * len(due) + 100))
    if len(printed) <= len(due):
        return False
    if not ANSWER.fullmatch(printed[0]):
        return True
    later = iter(printed[1:])
    return all(answer in later for answer in due)


def lines_at(expected: bytes, came: bytes, index: int) -> tuple[str | None, str | None]:
    """Returns the right line and the printed line. None stands for a line past the end."""
    return next(each_line(expected, index), None), next(each_printed(came, index), None)


def hints(expected: bytes, came: bytes, index: int, untried: Collection[str]) -> list[str]:
    """Returns a hint if the wrong line shows a common fault. It names only `untried` options."""
    right, answer = lines_at(expected, came, index)
    printed = len(list(islice(filter(None, each_printed(came)), 2)))
    if _differ_in_layout_alone(expected, came, index):
        return ["the answers are right, and only their spacing, line breaks or encoding differ"]
    if answer == f'"{right}"':
        return ["the function returned text, and the judge takes a number"]
    if printed == 0 and "--source" in untried:
        return ["the program printed nothing; to test a function or a class, use --source FILE"]
    if printed == index == 1 and "--each" in untried:
        return ["only the first case was answered; if one case in each run is enough, use --each"]
    return []


def _differ_in_layout_alone(expected: bytes, came: bytes, index: int) -> bool:
    return not any(starmap(ne, zip_longest(_pieces(expected, index), _pieces(came, index))))


def _pieces(data: bytes, start: int) -> Iterator[str]:
    return chain.from_iterable(map(str.split, each_line(data, start)))
