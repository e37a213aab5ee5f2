"""Compare a program's output with an answer file, and describe a difference.

An answer file is read as people save files. The output is read as a strict judge reads it.
"""

from __future__ import annotations

import codecs
import io
from collections.abc import Iterator
from itertools import chain, compress, count, islice, repeat, starmap, zip_longest
from operator import ne

from kit.inputs import each_line
from kit.project import escape

BLOCK = 1 << 16

RULE = """\
The output is compared line by line, byte for byte, but for blank lines at its end and for spaces,
tabs and CRs at the end of a line. So a BOM, UTF-16 or a no-break space is WA."""


def each_printed(data: bytes, start: int = 0) -> Iterator[str]:
    """The lines of a program's output."""
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", "backslashreplace", newline="\n")
    return map(str.rstrip, islice(text, start, None), repeat(" \t\r\n"))


def lines(data: bytes) -> list[str]:
    """The lines of an answer file, without blank ones at the end."""
    found = list(each_line(data))
    while found and not found[-1]:
        found.pop()
    return found


def show(text: str | None) -> str:
    if text is None:
        return "(nothing)"
    return (escape(text[:600]) or "(a blank line)") + ("..." if len(text) > 600 else "")


def wrong_line(expected: bytes, came: bytes) -> int | None:
    """The index of the first line that differs. Blank lines at the end do not count."""
    start = 0
    expected = expected.removeprefix(codecs.BOM_UTF8)
    if expected.isascii():
        # Whole blocks that agree need not be split into lines.
        expected, came = _with_plain_ends(expected).replace(b"\r", b"\n"), _with_plain_ends(came)
        blocks = range(0, len(expected), BLOCK)
        differing = (at for at in blocks if expected[at : at + BLOCK] != came[at : at + BLOCK])
        cut = expected.rfind(b"\n", 0, next(differing, len(expected))) + 1
        start, expected, came = expected.count(b"\n", 0, cut), expected[cut:], came[cut:]
    pairs = zip_longest(each_line(expected), each_printed(came), fillvalue="")
    return next(compress(count(start), starmap(ne, pairs)), None)


def _with_plain_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b" \n", b"\n")


def are_alike(one: bytes, other: bytes) -> bool:
    """Do two answer files say the same?"""
    return not any(starmap(ne, zip_longest(each_line(one), each_line(other), fillvalue="")))


def expected_and_got(expected: bytes, came: bytes, index: int) -> list[str]:
    """The wrong line, and a hint if the fault is a common one."""
    right, answer = next(each_line(expected, index), None), next(each_printed(came, index), None)
    found = [f"expected: {show(right)}", f"got:      {show(answer)}"]
    printed = len(list(islice(filter(None, each_printed(came)), 2)))
    if not any(starmap(ne, zip_longest(_pieces(expected, index), _pieces(came, index)))):
        found.append("note: the answers are right, and only their layout or encoding differs")
    elif printed == 0:
        found.append("note: it printed nothing; to test a function or a class, use --source FILE")
    elif printed == index == 1:
        found.append("note: it answered only the first case; to give it one a run, use --each")
    return found


def _pieces(data: bytes, start: int) -> Iterator[str]:
    return chain.from_iterable(map(str.split, each_line(data, start)))
