"""Compare a program's answers with an answer file, and find the case behind a difference.

A file may have millions of lines, so they stream through built-in iterators and are never listed.
"""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, compress, count, islice, repeat, starmap, zip_longest
from operator import ne

from kit.project import escape

BLOCK = 1 << 16
SEPARATORS = ",;\uff0c\uff1b"
BLANK = re.compile(rf'[\s"]*[{SEPARATORS}][\s"{SEPARATORS}]*')
LONE_NUMBER = re.compile(rf'"?\s*([0-9]{{1,20}})(\.00?)?[\s"{SEPARATORS}]*')


def each_line(data: bytes, start: int = 0) -> Iterator[str]:
    """The lines of a file, without BOMs and trailing white space."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(io.BytesIO(data), "utf-16" if utf16 else "utf-8", "backslashreplace")
    found: Iterator[str] = islice(text, start, None)
    return map(str.rstrip, found if data.isascii() else map(str.lstrip, found, repeat("\ufeff")))


def lines(data: bytes) -> list[str]:
    """The same, without blank lines at the end."""
    found = list(each_line(data))
    while found and not found[-1]:
        found.pop()
    return found


def each_case(game: str, data: bytes) -> Iterator[str]:
    """The input of each case, without blank lines and counts. A permutation is `n / row`."""
    rows: Iterator[str] = filter(None, map(str.lstrip, each_line(data)))
    if b"," in data or b";" in data or not data.isascii():
        rows = (row for row in rows if row[0].isalnum() or not BLANK.fullmatch(row))
    return chain.from_iterable(_between_counts(game, rows))


def _between_counts(game: str, rows: Iterator[str]) -> Iterator[Iterable[str]]:
    height = 2 if game == "permutation" else 1
    counted = False
    while game != "stones" and (ahead := list(islice(rows, height))):
        number = LONE_NUMBER.fullmatch(ahead[0])
        if not (number or counted):
            rows = chain(ahead, rows)
            break
        # Past the count, a lone number before a row of several is one more permutation's size.
        if not number or (counted and ahead[1:] and not LONE_NUMBER.fullmatch(ahead[1])):
            yield [" / ".join(ahead)]
            continue
        counted, due = True, min(int(number[1]), sys.maxsize)
        if not due and ahead[1:]:
            rows = chain(ahead[1:], rows)
        yield islice(_grouped(chain(ahead[1:], rows), height), due)
    yield _grouped(rows, height)


def _grouped(rows: Iterator[str], height: int) -> Iterator[str]:
    return rows if height == 1 else map(" / ".join, zip_longest(rows, rows, fillvalue=""))


def cases(game: str, data: bytes) -> list[str]:
    return list(each_case(game, data))


def show(text: str | None) -> str:
    if text is None:
        return "(nothing)"
    return (escape(text[:600]) or "(a blank line)") + ("..." if len(text) > 600 else "")


def wrong_line(expected: bytes, came: bytes) -> int | None:
    """The index of the first line that differs. Blank lines at the end do not count."""
    start = 0
    expected = expected.removeprefix(codecs.BOM_UTF8)
    if expected.isascii() and came.isascii():
        # Whole blocks that agree need not be split into lines.
        expected, came = (_with_plain_line_ends(data) for data in (expected, came))
        blocks = range(0, len(expected), BLOCK)
        differing = (at for at in blocks if expected[at : at + BLOCK] != came[at : at + BLOCK])
        cut = expected.rfind(b"\n", 0, next(differing, len(expected))) + 1
        start, expected, came = expected.count(b"\n", 0, cut), expected[cut:], came[cut:]
    pairs = zip_longest(each_line(expected), each_line(came), fillvalue="")
    return next(compress(count(start), starmap(ne, pairs)), None)


def _with_plain_line_ends(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").replace(b" \n", b"\n")


def expected_and_got(expected: bytes, came: bytes, index: int) -> list[str]:
    right, answer = (next(each_line(data, index), None) for data in (expected, came))
    return [f"expected: {show(right)}", f"got:      {show(answer)}"]


def first_difference(
    game: str, given: bytes, expected: bytes, came: bytes, index: int | None = None
) -> list[str]:
    """A few lines about the first wrong answer, or none. `index` is its line, if that is known."""
    index = wrong_line(expected, came) if index is None else index
    if index is None:
        return []
    case = next(islice(each_case(game, given), index, None), None)
    return [f"case {index + 1}: {show(case)}", *expected_and_got(expected, came, index)]
