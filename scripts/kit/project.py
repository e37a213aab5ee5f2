"""Where the project is, and how to build it."""

import contextlib
import functools
import json
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
GAMES = ("words", "permutation", "stones")


def escape(text: object) -> str:
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def fail(message: str) -> NoReturn:
    """End the script on a fault that is no verdict."""
    with contextlib.suppress(OSError):
        print(f"{Path(sys.argv[0]).name}: {escape(message)}", file=sys.stderr)
    sys.exit(2)


def output_of(*command: str, stdin: bytes = b"") -> bytes:
    """Run a tool that must succeed, from the project's root."""
    try:
        return subprocess.run(
            command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, check=True
        ).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        fail(f"{command[0]}: {error}")


@functools.cache
def build_release() -> str:
    """Build the release binary and return its path, wherever Cargo puts it."""
    build = ("cargo", "build", "--release", "--quiet", "--message-format=json-render-diagnostics")
    reports = map(json.loads, output_of(*build).splitlines())
    return next(str(report["executable"]) for report in reports if report.get("executable"))
