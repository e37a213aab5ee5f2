"""Builds C++ as a contest's judge does, or for LeetCode's entry point as LeetCode does.

A build takes seconds. So a second build is tried only if the first one's errors show that it may
succeed.
"""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeVar

from kit.source.built import BuildError, Built
from kit.source.judges import HEADERS, Supply
from kit.source.languages import braces, cpp_compiler
from kit.source.languages.base import DRIVERS, Language, fewest
from kit.source.languages.cpp_compiler import Compiler, Part
from kit.source.outline import Function, Outline

READS_INPUT = re.compile(
    r"\b(?:w?cin|v?f?w?scanf|f?gets|_?getw?char|stdin|STDIN_FILENO|mmap|f(?:re|d)?open|w?i?fstream)"
    r"(?:_s|_unlocked|_nolock)?\b|\bread\s*[(<]|\b__stdinp\b"  # The last is `stdin` on macOS.
)
READS_NOTHING = re.compile(
    r"""
      \bcin\s*\.\s*(?:tie|sync_with_stdio)\b
    | \busing\s+(?:::)?std::[^;]*                 # as in `using std::cin;`
    # People end a demo with a lone `getchar();` to keep its window open.
    | (?<=[;{}])\s*(?:std::)?(?:getchar|cin\s*\.\s*get)\s*\(\s*\)\s*(?=;)
    """,
    re.VERBOSE,
)
OPENS_A_FILE = re.compile(r"\b(?:f(?:re)?open(?:_s)?|w?i?fstream)\b")
MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\n|.)*)")
IF_OR_OWN_HEADER = re.compile(r'(?m)^[ \t]*#[ \t]*(?:if|include\s*"(?!bits/))')
RENAMED_MAIN = "whowins_unused_main"
WORD = "::whowins_driver::word"
ROW = "(::whowins_driver::first, ::whowins_driver::last)"

Made = TypeVar("Made")


class Cpp(Language):
    name = "C++"
    spare = Supply("the usual headers", HEADERS)
    # This is how g++ and clang++ report a name that no header has declared.
    missing_name_errors = (
        "not declared|not been declared|not a member of .std|does not name a|incomplete type"
        "|undeclared identifier|no (member|template|type) named|unknown type|undefined template"
    )

    @functools.cached_property
    def parts(self) -> list[Part]:
        """What the preprocessor keeps of the file and of the user's own headers. To save its time,
        the preprocessor runs only if the file has an `#if` or such a header, or if main may come
        from a macro."""
        may_hide_main = re.search(r"#\s*define\b.*\bmain\b", self.text)
        if not (may_hide_main or IF_OR_OWN_HEADER.search(self.text)):
            return [Part(self.text)]
        compiler = Compiler(cpp_compiler.commands(is_leetcodes=False)[0], self, False)
        return compiler.preprocess(self.numbered(self.text)) or [Part(self.text)]

    @functools.cached_property
    def kept(self) -> str:
        return "".join(part.text for part in self.parts)

    def code_in_use(self) -> str:
        """Returns the file's code, with the macros and the parts of its headers that it uses."""
        own = "".join(part.text for part in self.parts if not part.is_from_a_header)
        headers = "".join(part.text for part in self.parts if part.is_from_a_header)
        always_used, definitions = braces.split_off_definitions(braces.code_of(headers))
        macros = MACRO.findall(braces.code_of(own, with_macros=True))
        return braces.with_meanings(always_used + braces.code_of(own), macros + definitions)

    def find_outline(self) -> Outline:
        code = READS_NOTHING.sub("", self.code_in_use())
        mains = ["main"] if braces.mains(self.kept) else []
        return Outline(
            self.path,
            self.name,
            braces.functions(self.kept),
            mains,
            reads_input=bool(READS_INPUT.search(code)),
            opens_a_file=bool(OPENS_A_FILE.search(code)),
            duplicates=mains,
        )

    def build_main(self, supply: Supply) -> Built:
        text = supply.code + self.numbered(self.text)
        compiler, made = self.first_to_succeed(supply, lambda it: self.compile(it, text))
        return self.link(compiler, "main", [made], supply)

    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        solution = supply.code + self.with_main_renamed()

        def compile_a_call(compiler: Compiler) -> str:
            if not braces.is_balanced(self.kept):
                # Otherwise the compiler would report the missing brace in the driver.
                self.compile(compiler, solution)
            causes = []
            for call in self.calls(game, entry):
                try:
                    return self.compile(compiler, solution + call)
                except BuildError as error:
                    found = re.findall(r"(?m)^(.*?):[\d:]+ error: (.*)", error.output)
                    if {file for file, _ in found} != {"the driver"}:
                        raise
                    causes.append(found[0][1])
            raise self.cannot_call(entry, causes[0])

        compiler, made = self.first_to_succeed(supply, compile_a_call)
        built = self.link(compiler, "driver", [made, str(DRIVERS / "driver.cpp")], supply)
        return replace(built, calls=entry.spelled("::"))

    def first_to_succeed(
        self, supply: Supply, work: Callable[[Compiler], Made]
    ) -> tuple[Compiler, Made]:
        errors = []
        for command in cpp_compiler.commands(supply.is_leetcodes):
            compiler = Compiler(command, self, supply.is_leetcodes)
            try:
                return compiler, work(compiler)
            except BuildError as error:
                error.output = error.output.replace(RENAMED_MAIN, "main")
                errors.append(error)
        raise fewest(errors)

    def compile(self, compiler: Compiler, text: str) -> str:
        return compiler.run("solution.o", "-c", self.save("solution.cpp", text))

    def link(self, compiler: Compiler, name: str, parts: list[str], supply: Supply) -> Built:
        # overflow.cpp reports a stack overflow, which AddressSanitizer does without its help.
        if "address" not in compiler.sanitizers:
            parts = [*parts, str(DRIVERS / "overflow.cpp")]
        command = compiler.command_for(compiler.run(name, *parts))
        return Built(command, self.name, compiler.described(), supply=supply, file=str(self.path))

    def numbered(self, text: str) -> str:
        """Makes the compiler report the text under the file's own name and line numbers."""
        return f"#line 1 {json.dumps(str(self.path), ensure_ascii=False)}\n{text}\n\n"

    def with_main_renamed(self) -> str:
        """Gives main another name, so that the driver can have its own main.

        Only main may leave out its return type and its final `return`, so both are added. A main
        that returns void keeps its name, and the compiler then rejects it as a judge's would.
        """
        text = self.text
        if any(re.search(r"\bvoid\s*$", main.heading) for main in braces.mains(self.kept)):
            return self.numbered(text)
        for main in reversed(braces.mains(text)):
            for end in reversed(list(main.ends())):
                text = f"{text[:end]} return 0; {text[end:]}"
            if not main.heading.strip():
                text = f"{text[: main.start]}int {text[main.start :]}"
        return f"#define main {RENAMED_MAIN}\n{self.numbered(text)}"

    def calls(self, game: str, entry: Function) -> Iterator[str]:
        """Yields the code for each way to call an entry point, the likeliest first."""
        template = (DRIVERS / "call.cpp").read_text(encoding="utf-8")
        own = braces.definitions(self.kept, entry.name)
        own = [it for it in own if it.scopes == entry.scopes and not it.function().obstacle]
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
        first = function.first_type
        if game == "words":
            as_string = f"::std::string whowins_case({WORD})"
            as_pointer = f"char* whowins_case = {WORD}"
            if "string" in first:
                return [as_string]
            return [as_pointer] if "char" in first else [as_string, as_pointer]
        rows = [f"::std::vector<{it}> whowins_case{ROW}" for it in ("int", "long long")]
        is_plain = re.search(r"<\s*int\s*>", first)
        return rows[:1] if is_plain and not re.search(r"define\s+int\b", self.kept) else rows
