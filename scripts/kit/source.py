"""Build a solution as it was written, with what a judge would put around it."""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

from kit.inputs import decode
from kit.project import fail
from kit.verdict import check_runnable

HELP = """\
--source takes a .cpp, .rs or .py file, and builds it with optimisation in a temporary folder (by
$CXX or g++, or by rustc). If it has the statement's entry point, that is Test::who or in Rust and
Python a plain who(word), or LeetCode's Solution, then that names the game, a driver and the usual
includes or imports are supplied, and its own main is ignored. A build error is exit 2."""

DRIVERS = Path(__file__).with_name("drivers")
LANGUAGES = {".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".rs": "rs", ".py": "py"}
# For each language, what shows the entry point of each game.
ENTRY_POINTS = {
    "cpp": {
        "words": r"\b(class|struct)\s+Test\b[\s\S]*\bwho\s*\(",
        "stones": r"\b(class|struct)\s+Solution\b[\s\S]*\bstoneGameII\s*\(",
    },
    "rs": {
        "words": r"\bfn\s+who\s*\(\s*(mut\s+)?\w+\s*:\s*(&str|String)\s*\)\s*->\s*(i32|bool)",
        "stones": r"\bimpl\s+Solution\b[\s\S]*\bfn\s+stone_game_ii\b",
    },
    "py": {
        "words": r"(?m)^class\s+Test\b[\s\S]*\bdef\s+who\b|^def\s+who\s*\([^,)]+\)",
        "stones": r"(?m)^class\s+Solution\b[\s\S]*\bdef\s+stoneGameII\b",
    },
}
COMMENTS = {"cpp": r"//.*|/\*[\s\S]*?\*/", "rs": r"//.*|/\*[\s\S]*?\*/", "py": r"#.*"}


@contextlib.contextmanager
def prepared(args: argparse.Namespace) -> Iterator[argparse.Namespace]:
    """The options, with a `command` that can be run and, if it `has_driver`, a `game`."""
    args.has_driver = False
    if not args.source:
        if args.command:
            check_runnable(args.command[0])
        yield args
        return
    language = LANGUAGES.get(args.source.suffix.lower())
    if not language:
        fail(
            f"--source takes a .cpp, .rs or .py file, not {args.source}; use -- COMMAND for others"
        )
    text = decode(args.source.read_bytes()).read().removeprefix("\ufeff")
    code = re.sub(COMMENTS[language], "", text)
    games = [game for game, entry in ENTRY_POINTS[language].items() if re.search(entry, code)]
    entry = next((game for game in games if args.game in (None, game)), None)
    args.game, args.has_driver = args.game or entry, bool(entry)
    with tempfile.TemporaryDirectory() as folder:
        build = {"cpp": _cpp, "rs": _rust, "py": _python}[language]
        args.command = build(args.source, text, entry, Path(folder))
        yield args


def _driver(name: str) -> str:
    return (DRIVERS / name).read_text(encoding="utf-8")


def _cpp(path: Path, text: str, entry: str | None, folder: Path) -> list[str]:
    text = f"#line 1 {json.dumps(str(path), ensure_ascii=False)}\n{text}\n"
    if entry:
        text = f'{_driver("prelude.cpp")}{text}#line 1 "the driver"\n{_driver(f"{entry}.cpp")}'
    # LeetCode's compiler is recent. Other judges get this compiler's default.
    standard = ["-std=gnu++2a"] if entry == "stones" else []
    compiler = [*os.environ.get("CXX", "g++").split(), "-O2", "-w", *standard]
    return _compile([*compiler, "-iquote", str(path.parent)], path, text, folder / "main.cpp")


def _rust(path: Path, text: str, entry: str | None, folder: Path) -> list[str]:
    if entry:
        code = re.sub(COMMENTS["rs"], "", text)
        text = re.sub(r"\bfn\s+main\b", "fn ignored_main", text) + f"\n{_driver(f'{entry}.rs')}"
        if entry == "stones" and not re.search(r"\bstruct\s+Solution\b", code):
            text += "struct Solution;\n"
        if entry == "words" and re.search(r"\bimpl\s+Test\b", code):
            text = text.replace("who(word.into())", "Test::who(word.into())")
    copy = folder / "main.rs"
    compiler = ["rustc", "-O", "--edition=2021", "-Awarnings", f"--remap-path-prefix={copy}={path}"]
    return _compile(compiler, path, text, copy)


def _compile(compiler: list[str], path: Path, text: str, copy: Path) -> list[str]:
    check_runnable(compiler[0])
    copy.write_text(text, encoding="utf-8")
    program = str(copy.with_suffix(""))
    if subprocess.run([*compiler, str(copy), "-o", program], stdout=sys.stderr).returncode != 0:
        fail(f"{path} does not build")
    return [program]


def _python(path: Path, text: str, entry: str | None, folder: Path) -> list[str]:
    try:
        compile(text, str(path), "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        traceback.print_exc(limit=0)
        fail(f"{path} does not build")
    copy = folder / path.name
    copy.write_text(text, encoding="utf-8")
    driver = [str(DRIVERS / "driver.py"), entry] if entry else []
    beside = f"PYTHONPATH={path.resolve().parent}"
    return ["env", beside, sys.executable, "-B", *driver, str(copy)]
