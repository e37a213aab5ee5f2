"""Split a test's input into its cases, as people save such files.

A file may have millions of lines, so they stream through built-in iterators and are never listed.
"""

from __future__ import annotations

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat, zip_longest

SEPARATORS = ",;\uff0c\uff1b"
BLANK = re.compile(rf'[\s"]*[{SEPARATORS}][\s"{SEPARATORS}]*')
LONE_NUMBER = re.compile(rf'"?\s*([0-9]{{1,20}})(\.00?)?[\s"{SEPARATORS}]*')
NUMBER = re.compile(r"([0-9]{1,20})(?:\.00?)?")
WORD = re.compile(rf'"?\s*[A-Za-z]+[\s"{SEPARATORS}]*')
NUMBERS = re.compile(rf'(?i)"?(input:\s*)?(piles\s*=)?[0-9.\s"\[\]{SEPARATORS}]+')


def decode(data: bytes) -> io.TextIOWrapper:
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(io.BytesIO(data), "utf-16" if utf16 else "utf-8", "backslashreplace")


def each_line(data: bytes, start: int = 0) -> Iterator[str]:
    """The lines of a saved file, without BOMs and trailing white space."""
    found: Iterator[str] = islice(decode(data), start, None)
    return map(str.rstrip, found if data.isascii() else map(str.lstrip, found, repeat("\ufeff")))


def each_case(game: str, data: bytes) -> Iterator[str]:
    """The input of each case, without blank lines and counts. A permutation is `n / row`."""
    rows: Iterator[str] = filter(None, map(str.lstrip, each_line(data)))
    if b"," in data or b";" in data or not data.isascii():
        rows = (row for row in rows if row[0].isalnum() or not BLANK.fullmatch(row))
    if game == "permutation":
        rows = chain.from_iterable(map(_size_apart, rows))
    return chain.from_iterable(_between_counts(game, rows))


def is_well_formed(game: str, data: bytes) -> bool:
    """Is it certain where each case is? If not, a program may have read other cases than we do."""
    cases = each_case(game, data)
    if game == "words":
        return all(map(WORD.fullmatch, cases))
    if game == "permutation":
        return all(LONE_NUMBER.fullmatch(c.split(" / ")[0]) and _is_sized(c) for c in cases)
    # A lone number is a game of one pile, unless it could be a count of the games or of the piles.
    rows = [NUMBER.findall(case) if NUMBERS.fullmatch(case) else [] for case in cases]
    counts = [[str(len(rows) - 1)], [str(len(rows) // 2)]]
    is_sized = len(rows) > 1 and all(a == [str(len(b))] for a, b in zip(rows[::2], rows[1::2]))
    return all(rows) and not is_sized and not (len(rows) > 1 and rows[0] in counts)


def bare_cases(game: str, data: bytes) -> str | None:
    """Words or piles as a driver reads them, a case a line. None if some line is no case."""
    found = []
    for case in each_case(game, data):
        if game == "words" and WORD.fullmatch(case):
            found.append("".join(filter(str.isalpha, case)).lower())
        elif game == "stones" and NUMBERS.fullmatch(case) and "." not in NUMBER.sub("", case):
            found.append(" ".join(NUMBER.findall(case)))
        else:
            return None
    return "".join(f"{case}\n" for case in found)


def _is_sized(text: str) -> bool:
    """Are these numbers n and a permutation of 1..n?"""
    n, *row = NUMBER.findall(text) or ["0"]
    return (
        0 < int(n) == len(row)
        and sorted(map(int, row)) == list(range(1, len(row) + 1))
        and bool(NUMBERS.fullmatch(text.replace(" / ", " ", 1)))
    )


def _size_apart(row: str) -> list[str]:
    """A case on one line, as two."""
    if not _is_sized(row):
        return [row]
    size, *numbers = NUMBER.findall(row)
    return [size, " ".join(numbers)]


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
