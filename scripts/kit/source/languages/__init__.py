"""The languages that --source takes. Each has its own file in this folder."""

from __future__ import annotations

import re
from pathlib import Path

from kit.running.text import decode
from kit.source.built import CannotJudge
from kit.source.languages.base import Language
from kit.source.languages.cpp import Cpp
from kit.source.languages.java import Java
from kit.source.languages.python import Python
from kit.source.languages.rust import Rust

BY_SUFFIX: dict[str, type[Language]] = {
    ".cpp": Cpp,
    ".cc": Cpp,
    ".cxx": Cpp,
    ".java": Java,
    ".py": Python,
    ".rs": Rust,
}
MARKER = re.compile(r"\W*(?:@lc code=|leetcode submit region |@leet )(start|begin|end)\b.*")


def load(path: Path, folder: Path, memory_limit: float | None = None) -> Language:
    """Reads a source file, which is to be built in `folder`."""
    language = BY_SUFFIX.get(path.suffix.lower())
    if not language:
        kinds = "a .cpp, .java, .py or .rs file"
        raise CannotJudge(f"--source takes {kinds}, not {path}; use -- COMMAND for others")
    try:
        text = decode(path.read_bytes()).read().removeprefix("\ufeff")
    except OSError as error:
        raise CannotJudge(str(error)) from None
    return language(path, _between_markers(text), folder, memory_limit)


def _between_markers(text: str) -> str:
    """Keeps only the code between the markers of a LeetCode editor plugin, if the file has them.
    The other lines become empty, so that errors keep their line numbers."""
    lines = text.split("\n")
    markers = [MARKER.fullmatch(line) for line in lines]
    kinds = {marker[1] for marker in markers if marker}
    if "end" not in kinds or len(kinds) == 1:
        return text
    kept = []
    is_inside = False
    for line, marker in zip(lines, markers):
        if marker:
            is_inside = marker[1] != "end"
        kept.append(line if is_inside and not marker else "")
    return "\n".join(kept)
