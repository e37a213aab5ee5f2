"""Where the project is, how to get its binary, and how a script speaks on standard error."""

from __future__ import annotations

import contextlib
import functools
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
GAMES = ("words", "permutation", "stones")
INSTALL = "install Rust 1.89 or later, whose cargo builds it, or put a whowins binary on the PATH"


def escape(text: object) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def a_few_of(names: list[str]) -> str:
    more = f" and {len(names) - 3} more" if names[3:] else ""
    return ", ".join(names[:3]) + more


def show_progress(text: str) -> None:
    """On a terminal, one line that each call replaces."""
    if sys.stderr and sys.stderr.isatty():
        shown = escape(text)[: shutil.get_terminal_size().columns - 1]
        print(f"\r\x1b[K{shown}", end="", file=sys.stderr, flush=True)


def tell(message: str) -> None:
    show_progress("")
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"{Path(sys.argv[0]).name}: {escape(message)}", file=sys.stderr, flush=True)


def fail(message: str, status: int = 2) -> NoReturn:
    """End the script on a fault that is no verdict."""
    tell(message)
    sys.exit(status)


def output_of(*command: str, stdin: bytes = b"") -> bytes:
    """Run a tool that must succeed, from the project's root."""
    try:
        done = subprocess.run(command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        fail(f"{command[0]}: {error}")
    return done.stdout


def build_release() -> str:
    """The path of whowins: the release build or, without cargo, the one on the PATH."""
    if shutil.which("cargo"):
        return _build() or fail("cargo cannot build whowins, which needs Rust 1.89 or later")
    return _on_path() or fail(f"this needs whowins: {INSTALL}")


def find_whowins() -> str | None:
    """The same for work that can do without it."""
    return _build() or _on_path()


@functools.cache
def _build() -> str | None:
    """Wherever Cargo puts the binary."""
    if not _has_been_built():
        tell("building whowins")
    command = ["cargo", "build", "--release", "--quiet", "--message-format=json-render-diagnostics"]
    try:
        done = subprocess.run(command, cwd=ROOT, input=b"", stdout=subprocess.PIPE, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return executable_in(done.stdout)


def executable_in(messages: bytes) -> str:
    """The program that Cargo says it has built."""
    reports = map(json.loads, messages.splitlines())
    return next(str(report["executable"]) for report in reports if report.get("executable"))


def _has_been_built() -> bool:
    """True also if there is no cargo that could build it."""
    command = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    try:
        done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return True
    target = Path(json.loads(done.stdout)["target_directory"])
    return any(target.glob("release/whowins*")) or any(target.glob("*/release/whowins*"))


def _on_path() -> str | None:
    found = shutil.which("whowins")
    return found and str(Path(found).absolute())
