"""Reads the lines of a file as people save it. There may be millions, so no list holds them."""

from __future__ import annotations

import codecs
import io
import re
import string
from collections.abc import Iterator
from itertools import islice, repeat

LETTERS_AND_DIGITS = (string.ascii_letters + string.digits).encode()
COLOUR_CODE = re.compile(rb"\x1b\[[0-9;]*[mK]")


def decode(data: bytes) -> io.TextIOWrapper:
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(io.BytesIO(data), "utf-16" if utf16 else "utf-8", "backslashreplace")


def without_colour(messages: bytes) -> bytes:
    """Removes the codes by which a compiler or an interpreter colours its messages."""
    return COLOUR_CODE.sub(b"", messages)


def each_line(data: bytes, start: int = 0) -> Iterator[str]:
    """Yields the lines without BOMs and without trailing white space."""
    lines: Iterator[str] = islice(decode(data), start, None)
    if not data.isascii():
        lines = map(str.lstrip, lines, repeat("\ufeff"))
    return map(str.rstrip, lines)


def count_lines(data: bytes) -> int:
    """Counts the lines that are not blank."""
    plain = b"\n" + data.replace(b"\r\n", b"\n").rstrip(b"\n")
    line_ends = plain.translate(None, LETTERS_AND_DIGITS)
    if plain[1:] and not line_ends.strip(b"\n") and b"\n\n" not in plain:
        return len(line_ends)
    return sum(map(bool, each_line(data)))
