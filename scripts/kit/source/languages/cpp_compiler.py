"""Finds the C++ compilers, and the standard and the sanitizers with which each can build.

The compiler is $CXX, or else g++. It gets -O2, -DONLINE_JUDGE and at least C++17, and any flags in
$CXX override those. For LeetCode the standard is C++23, a missing `return` is an error, and the
sanitizers are on. LeetCode uses clang++, so that compiler is tried too if g++ fails.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import sys
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from kit.running import process
from kit.source.built import BuildError
from kit.source.languages.base import DRIVERS, Language, version

# LeetCode uses C++23. The later flags are for older compilers, and the first that works is used.
NEWEST = ("-std=gnu++23", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17")
SANITIZERS = {"address": "AddressSanitizer", "undefined": "UndefinedBehaviorSanitizer"}
# HackerRank's template uses not1 and ptr_fun. Clang's library has them only if these are enabled.
REMOVED = ("CXX17_REMOVED_BINDERS", "CXX17_REMOVED_UNARY_BINARY_FUNCTION", "CXX20_REMOVED_NEGATORS")
USUAL_FLAGS = ("-O2", "-DONLINE_JUDGE", *(f"-D_LIBCPP_ENABLE_{name}" for name in REMOVED))


class Part(NamedTuple):
    """A stretch of code that comes from one file."""

    text: str
    is_from_a_header: bool = False


def commands(is_leetcodes: bool) -> list[list[str]]:
    """Returns the compilers to try, in order."""
    theirs = shlex.split(os.environ.get("CXX", ""))
    if theirs:
        return [theirs]
    if not shutil.which("clang++"):
        return [["g++"]]
    if not shutil.which("g++"):
        return [["clang++"]]
    return [["g++"], ["clang++"]] if is_leetcodes else [["g++"]]


class Compiler:
    def __init__(self, command: list[str], source: Language, is_leetcodes: bool) -> None:
        self.program = list(takewhile(lambda word: not word.startswith("-"), command))
        self.theirs = command[len(self.program) :]  # CXX's flags, which override ours
        self.version = version(*self.program, "--version")
        self.source = source
        self.is_leetcodes = is_leetcodes
        self.standard = self.find_standard()
        self.sanitizers: list[str] = []
        if is_leetcodes:
            self.find_sanitizers()

    def __str__(self) -> str:
        return " ".join([self.version, *self.standard, *self.theirs])

    def find_standard(self) -> list[str]:
        if any(flag.startswith("-std=") for flag in self.theirs):
            return []
        choices = [[flag] for flag in NEWEST] if self.is_leetcodes else [[], ["-std=gnu++17"]]
        return next((it for it in choices if self.has_cpp17(it)), [])

    def has_cpp17(self, flags: list[str]) -> bool:
        check = self.source.save("check.cpp", "#if __cplusplus < 201703\n#error\n#endif\n")
        passes, _ = self.source.run_tool(*self.program, *flags, "-E", check, *self.theirs)
        return passes

    def find_sanitizers(self) -> None:
        """Turns on each sanitizer that CXX does not turn off, and that works on this machine. One
        may fail because its library is missing, or because it cannot map enough memory."""
        against = " ".join(flag for flag in self.theirs if flag.startswith("-fno-sanitize="))
        self.sanitizers = [it for it in SANITIZERS if not re.search(rf"\b({it}|all)\b", against)]
        while self.sanitizers and not self.can_run_a_program():
            del self.sanitizers[0]

    def can_run_a_program(self) -> bool:
        try:
            binary = self.run("trial", self.source.save("trial.cpp", "int main() {}\n"))
        except BuildError:
            return False
        return process.run(self.command_for(binary), Path(os.devnull), 10).status == 0

    def described(self) -> str:
        """Names the compiler and, for LeetCode, says which of the sanitizers are on."""
        if not self.is_leetcodes:
            return str(self)
        said = []
        for name, title in SANITIZERS.items():
            said.append(f"with {title}" if name in self.sanitizers else f"without {title}")
        return f"{self}, {' and '.join(said)}"

    def preprocess(self, text: str) -> list[Part] | None:
        """Returns what the preprocessor keeps of the text and of the user's own headers. Returns
        None if it fails, and leaves the error for the build to report."""
        try:
            made = self.run("preprocessed", "-E", self.source.save("outline.cpp", text))
        except BuildError:
            return None
        output = Path(made).read_text("utf-8", "replace")
        # Each part opens with a line that names its file. There the flag 1 starts a header, and
        # the flags 1 3 start a system header.
        pieces = re.split(r'(?m)^# \d+ (".*")(.*)$', output)
        parts = list(zip(pieces[1::3], pieces[2::3], pieces[3::3]))
        headers = {file for file, flags, _ in parts if flags.startswith(" 1")}
        system = {file for file, flags, _ in parts if flags.startswith(" 1 3")}
        return [Part(code, file in headers) for file, _, code in parts if file not in system]

    def flags(self) -> list[str]:
        includes = ["-iquote", str(self.source.path.parent), "-idirafter", str(DRIVERS / "include")]
        flags = [*self.standard, *USUAL_FLAGS, *includes]
        if self.is_leetcodes:
            flags.append("-Werror=return-type")
        if self.sanitizers:
            flags += [f"-fsanitize={','.join(self.sanitizers)}", "-fno-sanitize-recover=all", "-g1"]
        return flags

    def run(self, name: str, *words: str) -> str:
        """Runs the compiler to make a file of this name, and returns the path of that file."""
        made = str(self.source.folder / name)
        flags = self.flags()
        is_sanitized = any(flag.startswith("-fsanitize=") for flag in flags + self.theirs)
        if is_sanitized and sys.platform == "linux" and "-c" not in words:
            # Older sanitizers crash at random in a program that a recent kernel may load anywhere.
            flags.append("-no-pie")
        command = *self.program, *flags, *words, "-o", made, *self.theirs
        is_built, output = self.source.run_tool(*command)
        if not is_built:
            raise BuildError(str(self), output)
        return made

    def command_for(self, binary: str) -> list[str]:
        """Returns the command that runs a binary. Leaks are ignored, as on LeetCode. Under a memory
        limit, AddressSanitizer must not hold on to freed memory, which would count as used."""
        options = ["detect_leaks=0"]
        if self.source.memory_limit:
            options += ["quarantine_size_mb=0", "thread_local_quarantine_size_kb=0"]
        options.append(os.environ.get("ASAN_OPTIONS", ""))
        # Without its call stack, an error inside the library would show no line of the solution.
        undefined = f"print_stacktrace=1:{os.environ.get('UBSAN_OPTIONS', '')}"
        return ["env", f"ASAN_OPTIONS={':'.join(options)}", f"UBSAN_OPTIONS={undefined}", binary]
