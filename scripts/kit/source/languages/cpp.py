"""Builds C++ as a contest's judge does, or for LeetCode's entry point as LeetCode does.

A build takes seconds, so another is tried only where the first one's errors say that it may help.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TypeVar

from kit.source.built import BuildError, Built
from kit.source.judges import HEADERS, Supply
from kit.source.languages import braces, cpp_compiler
from kit.source.languages.base import DRIVERS, Language, Place, fewest
from kit.source.languages.cpp_compiler import Compiler

# These are the words of the linkers of GNU, LLVM and Apple.
NO_MAIN = re.compile(r"undefined (reference to .|symbol: )main\b|\"_main\", referenced")
RENAMED_MAIN = "whowins_unused_main"
WORD = "::whowins_driver::word"
ROW = "(::whowins_driver::first, ::whowins_driver::last)"

Made = TypeVar("Made")


class Cpp(Language):
    name = "C++"
    spare = Supply("the usual headers", HEADERS)
    # These are the words of g++ and clang++.
    missing_name_errors = (
        "not declared|not been declared|not a member of .std|does not name a|incomplete type"
        "|undeclared identifier|no (member|template|type) named|unknown type|undefined template"
    )

    def places(self, name: str) -> list[Place]:
        return braces.places(self.text, name)

    def as_program(self, supply: Supply) -> Built | None:
        has_own_header = re.search(r'#\s*include\s*"', self.text)
        if not has_own_header and not re.search(r"\bmain\b", braces.code_of(self.text)):
            return None
        text = supply.code + self.numbered(self.text)
        try:
            compiler, made = self.first_to_succeed(supply, lambda it: self.compile(it, text))
            return self.link(compiler, "main", [made], supply)
        except BuildError as error:
            if NO_MAIN.search(error.output):
                return None
            raise

    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        renaming = f"#define main {RENAMED_MAIN}\n"
        solution = supply.code + renaming + self.numbered(self.with_a_return_from_main())

        def compile_a_call(compiler: Compiler) -> str:
            code = braces.code_of(self.text)
            if code.count("{") != code.count("}"):
                # Otherwise the compiler would report the missing brace in the driver.
                self.compile(compiler, solution)
            errors = []
            for call in self.calls(game, entry):
                try:
                    return self.compile(compiler, solution + call)
                except BuildError as error:
                    files = set(re.findall(r"(?m)^(.*?):[\d:]+ error", error.output))
                    if files != {"the driver"}:
                        raise
                    error.is_in_the_call = True
                    errors.append(error)
            raise errors[0]

        compiler, made = self.first_to_succeed(supply, compile_a_call)
        built = self.link(compiler, entry.spelled("_"), [made, str(DRIVERS / "driver.cpp")], supply)
        # The object file shows whether the preprocessor has kept main.
        is_compiled = RENAMED_MAIN.encode() in Path(made).read_bytes()
        has_main = is_compiled and Place("main") in self.places("main")
        return replace(built, calls=entry.spelled("::"), duplicates=("main",) if has_main else ())

    def first_to_succeed(
        self, supply: Supply, work: Callable[[Compiler], Made]
    ) -> tuple[Compiler, Made]:
        errors = []
        for command in cpp_compiler.commands(supply.is_leetcodes):
            compiler = Compiler(command, self, supply.is_leetcodes)
            try:
                return compiler, work(compiler)
            except BuildError as error:
                if error.is_in_the_call:
                    raise
                error.output = error.output.replace(RENAMED_MAIN, "main")
                errors.append(error)
        raise fewest(errors)

    def compile(self, compiler: Compiler, text: str) -> str:
        return compiler.run("solution.o", "-c", self.save("solution.cpp", text))

    def link(self, compiler: Compiler, name: str, parts: list[str], supply: Supply) -> Built:
        # AddressSanitizer names an overflow of the stack itself.
        if "address" not in compiler.sanitizers:
            parts = [*parts, str(DRIVERS / "overflow.cpp")]
        command = compiler.command_for(compiler.run(name, *parts))
        return Built(command, self.name, str(compiler), supply=supply, checks=compiler.checks())

    def numbered(self, text: str) -> str:
        """Makes the compiler report the text under the file's own name and line numbers."""
        return f"#line 1 {json.dumps(str(self.path), ensure_ascii=False)}\n{text}\n\n"

    def with_a_return_from_main(self) -> str:
        """Adds `return 0` to main, which needs it once it has another name."""
        text = self.text
        for definition in reversed(braces.definitions(text, "main")):
            end = definition.end
            if end and not definition.place.scopes:
                text = f"{text[:end]} return 0; {text[end:]}"
        return text

    def calls(self, game: str, entry: Place) -> Iterator[str]:
        """Yields the code for each way to call an entry point, the likeliest first."""
        template = (DRIVERS / "call.cpp").read_text(encoding="utf-8")
        own = [it for it in braces.definitions(self.text, entry.name) if it.place == entry]
        functions = ["::" + entry.spelled("::")]
        if entry.in_class:
            functions.append(f"::{'::'.join(entry.scopes)}().{entry.name}")
        if not any(re.search(r"\bstatic\b", definition.heading) for definition in own):
            functions.reverse()
        arguments = dict.fromkeys(it for one in own for it in self.arguments(game, one))
        for function, argument in product(functions, arguments):
            call = template.replace("DECLARE_CASE", argument).replace("ENTRY_POINT", function)
            names = set(re.findall(r"[A-Za-z_]\w*", braces.code_of(template) + argument))
            unmasked = "".join(f"#undef {name}\n" for name in sorted(names))
            yield f'{unmasked}#line 1 "the driver"\n{call}'

    def arguments(self, game: str, function: braces.Definition) -> list[str]:
        """Returns the declarations of a case that the function may take."""
        first = function.parameters.partition(",")[0]
        if game == "words":
            as_string = f"::std::string whowins_case({WORD})"
            as_pointer = f"char* whowins_case = {WORD}"
            if "string" in first:
                return [as_string]
            return [as_pointer] if "char" in first else [as_string, as_pointer]
        rows = [f"::std::vector<{it}> whowins_case{ROW}" for it in ("int", "long long")]
        is_plain = re.search(r"<\s*int\s*>", first)
        return rows[:1] if is_plain and not re.search(r"define\s+int\b", self.text) else rows
