"""Where the project is, how to get its binary, and how a script speaks on standard error."""

from __future__ import annotations

import contextlib
import functools
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
GAMES = ("words", "permutation", "stones")
INSTALL = "install Rust 1.89 or later, whose cargo builds it, or put a whowins binary on the PATH"


def escape(text: object) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count} {thing}s"


def a_few_of(names: list[str]) -> str:
    more = f" and {len(names) - 3} more" if names[3:] else ""
    return ", ".join(names[:3]) + more


def show_progress(text: str) -> None:
    """Shows one line of progress on a terminal. Each call replaces the line of the last."""
    if sys.stderr and sys.stderr.isatty():
        shown = escape(text)[: shutil.get_terminal_size().columns - 1]
        print(f"\r\x1b[K{shown}", end="", file=sys.stderr, flush=True)


def tell(message: str) -> None:
    show_progress("")
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"{Path(sys.argv[0]).name}: {escape(message)}", file=sys.stderr, flush=True)


def fail(message: str, status: int = 2) -> NoReturn:
    """Prints a message and ends the script. It is for errors, and not for verdicts."""
    tell(message)
    sys.exit(status)


def output_of(*command: str, stdin: bytes = b"") -> bytes:
    """Runs a tool from the project's root, and returns its output. A failure ends the script."""
    try:
        done = subprocess.run(command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        fail(f"{command[0]}: {error}")
    return done.stdout


def build_release() -> str:
    """Builds whowins, and returns its path. Without cargo, it returns the whowins on the PATH."""
    if shutil.which("cargo"):
        return _build() or fail("cargo cannot build whowins, which needs Rust 1.89 or later")
    return _on_path() or fail(f"this needs whowins: {INSTALL}")


def find_whowins() -> str | None:
    """Does the same as `build_release`, but returns None where that would end the script."""
    return _build() or _on_path()


@functools.cache
def _build() -> str | None:
    """Runs cargo once, and returns the path of the binary. Returns None if that fails."""
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    said = []
    with tempfile.TemporaryFile() as reports:
        try:
            cargo = subprocess.Popen(
                command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=reports, stderr=subprocess.PIPE
            )
        except OSError:
            return None
        with cargo:
            is_announced = False
            for line in cargo.stderr or ():
                said.append(line.decode(errors="replace"))
                if not is_announced and re.search("Updating|Downloading|Compiling", said[-1]):
                    tell("building whowins")
                    is_announced = True
        if cargo.returncode != 0:
            print(*said, sep="", end="", file=sys.stderr)
            return None
        reports.seek(0)
        return executable_in(reports.read())


def executable_in(messages: bytes) -> str:
    """Returns the path of the program that Cargo's JSON messages name."""
    reports = map(json.loads, messages.splitlines())
    return next(str(report["executable"]) for report in reports if report.get("executable"))


def _on_path() -> str | None:
    found = shutil.which("whowins")
    return found and str(Path(found).absolute())
