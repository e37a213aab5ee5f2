"""Compare a program's answers with an answer file, and find the case behind a difference."""

from __future__ import annotations

import codecs
import math
import re
from itertools import zip_longest


def lines(data: bytes) -> list[str]:
    """The lines of a file, without BOMs and trailing white space."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if utf16 else "utf-8", errors="backslashreplace")
    found = [line.lstrip("\ufeff").rstrip() for line in re.split("\r\n|\r|\n", text)]
    while found and not found[-1]:
        found.pop()
    return found


def cases(game: str, data: bytes) -> list[str]:
    """The input of each case, without blank lines and counts."""
    rows = [row for row in map(str.strip, lines(data)) if row]
    if game == "stones":
        return [
            row for row in rows if not re.fullmatch(r'"?[,;\uff0c\uff1b][,;\uff0c\uff1b\s]*"?', row)
        ]
    height = 2 if game == "permutation" else 1
    found: list[str] = []
    at = 0
    due = 0.0  # the cases before a count may come: endless once a file has begun without one
    while at < len(rows):
        count = re.fullmatch(r'"?\s*([0-9]{1,20})\s*"?', rows[at])
        # Past the count, a lone number before a row of several is one more permutation's size.
        surplus = height == 2 and at > 0 and len("".join(rows[at + 1 : at + 2]).split()) > 1
        if count and due <= len(found) and not surplus:
            at, due = at + 1, len(found) + int(count[1])
        else:
            due = due if at else math.inf
            found.append(" / ".join(rows[at : at + height]))
            at += height
    return found


def show(text: str | None) -> str:
    if text is None:
        return "(nothing)"
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:600])
    return (shown or "(a blank line)") + ("..." if len(text) > 600 else "")


def first_difference(game: str, given: bytes, expected: bytes, came: bytes) -> list[str]:
    """A few lines about the first wrong answer, or none if all are right."""
    for index, (right, answer) in enumerate(zip_longest(lines(expected), lines(came))):
        if right != answer:
            case = next(iter(cases(game, given)[index:]), None)
            return [
                f"case {index + 1}: {show(case)}",
                f"expected: {show(right)}",
                f"got:      {show(answer)}",
            ]
    return []
