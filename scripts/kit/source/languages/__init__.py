"""The languages that --source takes. Each has its own file in this folder."""

from __future__ import annotations

from pathlib import Path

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


def load(path: Path, folder: Path, memory_limit: float | None = None) -> Language:
    """Reads a source file, which is to be built in `folder`."""
    language = BY_SUFFIX.get(path.suffix.lower())
    if not language:
        kinds = "a .cpp, .java, .py or .rs file"
        raise CannotJudge(f"--source takes {kinds}, not {path}; use -- COMMAND for others")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CannotJudge(str(error)) from None
    return language(path, data, folder, memory_limit)
