"""The lines of a file as people save it. There may be millions, so they are never listed."""

from __future__ import annotations

import codecs
import io
import string
from collections.abc import Iterator
from itertools import islice, repeat

LETTERS_AND_DIGITS = (string.ascii_letters + string.digits).encode()


def decode(data: bytes) -> io.TextIOWrapper:
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(io.BytesIO(data), "utf-16" if utf16 else "utf-8", "backslashreplace")


def each_line(data: bytes, start: int = 0) -> Iterator[str]:
    """Without BOMs and trailing white space."""
    lines: Iterator[str] = islice(decode(data), start, None)
    if not data.isascii():
        lines = map(str.lstrip, lines, repeat("\ufeff"))
    return map(str.rstrip, lines)


def count_lines(data: bytes) -> int:
    """Those that are not blank."""
    plain = b"\n" + data.replace(b"\r\n", b"\n").rstrip(b"\n")
    line_ends = plain.translate(None, LETTERS_AND_DIGITS)
    if plain[1:] and not line_ends.strip(b"\n") and b"\n\n" not in plain:
        return len(line_ends)
    return sum(map(bool, each_line(data)))
