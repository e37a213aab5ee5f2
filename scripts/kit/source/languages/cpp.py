"""C++, as a contest's judge builds it, or for LeetCode's entry point as LeetCode does."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product, takewhile
from pathlib import Path

from kit.running import process
from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, BuildError, Built, Language, Place, fewest, version

USUAL_HEADERS = "#include <bits/stdc++.h>\nusing namespace std;\n"
# LeetCode's first, each under the name that older compilers have for it.
NEWEST = ("-std=gnu++23", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17")
SANITIZER = ["-fsanitize=address", "-g1"]
if sys.platform == "linux":
    # Older sanitizers crash at random in a program that a recent kernel may load anywhere.
    SANITIZER.append("-no-pie")
# As the linkers of GNU, LLVM and Apple say it.
NO_MAIN = re.compile(r"undefined (reference to .|symbol: )main\b|\"_main\", referenced")

WORD = "::whowins_driver::word"
ROW = "(::whowins_driver::first, ::whowins_driver::last)"
# The ways to declare the argument. The second for a row is for `#define int long long`.
WORD_ARGUMENTS = (f"::std::string whowins_case({WORD})", f"char* whowins_case = {WORD}")
ROW_ARGUMENTS = tuple(f"::std::vector<{it}> whowins_case{ROW}" for it in ("int", "long long"))


@dataclass
class Compiler:
    program: list[str]
    theirs: list[str]  # the flags in CXX, which come last so that they win
    standard: list[str]
    can_sanitize: bool | None = None  # once that has been tried

    def command(self, *ours: str) -> list[str]:
        return [*self.program, *self.standard, *ours, *self.theirs]

    def __str__(self) -> str:
        return " ".join([version(*self.program, "--version"), *self.standard, *self.theirs])


class Cpp(Language):
    def places(self, name: str) -> list[Place]:
        return braces.places(self.text, name)

    def main(self) -> Built | None:
        has_own_header = re.search(r'#\s*include\s*"', self.text)
        if not has_own_header and not re.search(r"\bmain\b", braces.code_of(self.text)):
            return None
        errors: list[BuildError] = []
        for compiler, headers in self.setups():
            try:
                binary = self.build(compiler, "main", headers + self.numbered())
            except BuildError as error:
                if NO_MAIN.search(error.output):
                    return None
                errors.append(error)
                continue
            return Built([binary], _described(compiler, headers))
        raise fewest(errors)

    def driven(self, game: str, entries: list[Place]) -> Built:
        errors: list[BuildError] = []
        for compiler, headers in self.setups():
            solution = f"{headers}#define main whowins_unused_main\n{self.numbered()}"
            if game == "stones" and compiler.can_sanitize is None:
                compiler.can_sanitize = self.try_sanitizer(compiler)
            sanitizer = SANITIZER if compiler.can_sanitize else []
            for index, (place, call) in enumerate(_calls(game, entries)):
                try:
                    flags = [*sanitizer, str(DRIVERS / "driver.cpp")]
                    binary = self.build(compiler, game, solution + call, *flags)
                except BuildError as error:
                    errors.append(error)
                    # If the fault is in the file itself, no other call will do better.
                    if index == 0 and not self.is_sound(compiler, solution):
                        break
                    error.is_in_the_call = True
                    continue
                described = _described(compiler, headers)
                if sanitizer:
                    described += ", with AddressSanitizer"
                return Built(_ignoring_leaks(binary), described, place.spelled("::"))
        raise fewest(errors)

    def setups(self) -> Iterator[tuple[Compiler, str]]:
        """Each compiler to try, with what to put before the file."""
        games = self.games()
        words = shlex.split(os.environ.get("CXX", ""))
        commands = [words or ["g++"]]
        if not words and shutil.which("clang++"):
            if not shutil.which("g++"):
                commands = [["clang++"]]
            elif "stones" in games:
                commands.append(["clang++"])
        for command in commands:
            compiler = self.compiler(command, is_for_leetcode="stones" in games)
            yield compiler, ""
            # No judge adds anything to a file that is only a program.
            if games:
                yield compiler, USUAL_HEADERS

    def compiler(self, command: list[str], is_for_leetcode: bool) -> Compiler:
        program = list(takewhile(lambda word: not word.startswith("-"), command))
        compiler = Compiler(program, command[len(program) :], [])
        version(*program, "--version")  # which ends the script if there is no such program
        if any(flag.startswith("-std=") for flag in compiler.theirs):
            return compiler
        check = self.save("check.cpp", "#if __cplusplus < 201703\n#error\n#endif\n")
        choices = [[flag] for flag in NEWEST] if is_for_leetcode else [[], ["-std=gnu++17"]]
        for standard in choices:
            is_known, _ = self.run_tool(*compiler.command(*standard, "-fsyntax-only", check))
            if is_known:
                compiler.standard = standard
                break
        return compiler

    def try_sanitizer(self, compiler: Compiler) -> bool:
        """It needs a library, room to map its shadow memory, and no flag in CXX against it."""
        if any(re.match(r"-fno-sanitize=.*\b(address|all)\b", it) for it in compiler.theirs):
            return False
        try:
            binary = self.build(compiler, "trial", "int main() {}\n", *SANITIZER)
        except BuildError:
            return False
        return process.run(_ignoring_leaks(binary), Path(os.devnull), 10).status == 0

    def is_sound(self, compiler: Compiler, text: str) -> bool:
        try:
            self.build(compiler, "alone", text, "-c")
        except BuildError:
            return False
        return True

    def numbered(self) -> str:
        """The text, set to be reported under its own name."""
        return f"#line 1 {json.dumps(str(self.path), ensure_ascii=False)}\n{self.text}\n\n"

    def build(self, compiler: Compiler, name: str, text: str, *flags: str) -> str:
        copy = self.save(f"{name}.cpp", text)
        binary = str(self.folder / name)
        includes = ["-iquote", str(self.path.parent), "-idirafter", str(DRIVERS / "include")]
        command = compiler.command("-O2", "-DONLINE_JUDGE", *includes, copy, *flags, "-o", binary)
        is_built, output = self.run_tool(*command)
        if not is_built:
            raise BuildError(str(compiler), output)
        return binary


def _calls(game: str, entries: list[Place]) -> Iterator[tuple[Place, str]]:
    """Each way to call an entry point, as the text that follows the solution."""
    template = (DRIVERS / "call.cpp").read_text(encoding="utf-8")
    arguments = WORD_ARGUMENTS if game == "words" else ROW_ARGUMENTS
    names = set(re.findall(r"[A-Za-z_]\w*", braces.code_of(template) + " ".join(arguments)))
    unmasked = "".join(f"#undef {name}\n" for name in sorted(names))
    for place in entries:
        functions = ["::" + place.spelled("::")]
        if place.in_class:
            functions.insert(0, f"::{'::'.join(place.scopes)}().{place.name}")
        for function, argument in product(functions, arguments):
            call = template.replace("DECLARE_CASE", argument).replace("ENTRY_POINT", function)
            yield place, f'{unmasked}#line 1 "the driver"\n{call}'


def _ignoring_leaks(binary: str) -> list[str]:
    """As LeetCode does."""
    return ["env", f"ASAN_OPTIONS=detect_leaks=0:{os.environ.get('ASAN_OPTIONS', '')}", binary]


def _described(compiler: Compiler, headers: str) -> str:
    return f"{compiler}, with the usual headers added" if headers else str(compiler)
