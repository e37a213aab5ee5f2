"""How a script begins and ends: with one line or none, and never a traceback."""

from __future__ import annotations

import argparse
import errno
import io
import os
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from kit.project import fail


def new_parser(
    description: str | None, usage: str | None = None, last: str = ""
) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        usage=usage,
        description=description,
        epilog=f"{last}\nThe script needs Python 3.9 or later.".lstrip(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def positive(text: str) -> float:
    if not float(text) > 0:
        raise ValueError(text)
    return float(text)


def run(main: Callable[[], int]) -> NoReturn:
    """Exit with what `main` returns. A signal unwinds it, so that it cleans up."""
    for name in "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT":
        stop = getattr(signal, name, None)
        # What the caller ignores, as nohup does, stays ignored.
        if stop and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, lambda number, _: sys.exit(128 + number))
    if not isinstance(sys.stdout, io.TextIOWrapper):
        fail("standard output is closed")
    sys.stdout.reconfigure(errors="backslashreplace", newline="\n")
    try:
        try:
            status = main()
        finally:
            sys.stdout.flush()
        sys.exit(status)
    except OSError as error:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if isinstance(error, BrokenPipeError) or on_windows:
            sys.exit(128 + 13)
        fail(str(error))
