"""Why a program could not even start."""

import os
import shutil
from pathlib import Path

from kit.project import fail

SOURCES = (".py", ".rs", ".c", ".cc", ".cpp", ".java", ".js", ".go", ".rb")


def check_runnable(name: str) -> None:
    """Ends the script, and says why, if this program cannot be started."""
    found = shutil.which(name)
    path = Path(found or name)
    start = b""
    if path.is_file() and os.access(path, os.R_OK):
        with path.open("rb") as file:
            start = file.readline(256)
    interpreter = None
    if start.startswith(b"#!"):
        words = start[2:].split()
        interpreter = os.fsdecode(words[0]) if words else ""
    if not path.exists():
        why = "no such program"
    elif path.is_dir():
        why = "it is a folder"
    elif path.suffix in SOURCES and interpreter is None and b"\0" not in start:
        why = f"it is source code; use --source {name}, or its interpreter: -- python3 {name}"
    elif not os.access(path, os.X_OK):
        why = "it is not executable; use chmod +x, or name its interpreter before it"
    elif not found:
        why = f"it is not on the PATH; write ./{name}"
    elif interpreter is not None and start.endswith(b"\r\n"):
        why = "its #! line ends in CRLF"
    elif interpreter is not None and not shutil.which(interpreter):
        why = f"its #! line names {interpreter}, which is no program"
    else:
        return
    fail(f"cannot run {name}: {why}")
