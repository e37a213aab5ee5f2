"""Builds Rust, in the 2021 edition or else in the 2024 edition."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import product

from kit.source.built import BuildError, Built
from kit.source.judges import LEETCODE_RUST, Supply
from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, Language, fewest, version
from kit.source.outline import Function, Outline

READS_INPUT = re.compile(r"\b(?:stdin|File|read_to_string|mmap)\b|\bread\s*\(")
OPENS_A_FILE = re.compile(r"\bFile::open\b|\bfs::read|(?<!\.)(?<!io::)\bread_to_string\b")
USE = re.compile(r"\buse\s+[\w:{][^;]*;")
# This builds only if the entry point has the signature that LeetCode calls.
LEETCODES_CALL = "\nconst _: fn(Vec<i32>) -> i32 = Solution::stone_game_ii;\n"
EDITIONS = ("2021", "2024")
WORD_ARGUMENTS = ("whowins_case.as_str()", "whowins_case", "&whowins_case")
ROW_ARGUMENTS = ("whowins_case", "&mut whowins_case")


class Rust(Language):
    name = "Rust"
    spare = Supply("struct Solution", LEETCODE_RUST)
    missing_name_errors = "type `Solution`"

    def find_outline(self) -> Outline:
        code = braces.code_of(self.text)
        renamed = re.findall(r"(\w+)\s+as\s+(\w+)", "".join(USE.findall(code)))
        aliases = [(alias, f"{name}()") for name, alias in renamed]
        code = braces.with_meanings(USE.sub("", code), aliases)
        mains = ["main"] if braces.mains(self.text) else []
        return Outline(
            self.path,
            self.name,
            braces.functions(self.text),
            mains,
            reads_input=bool(READS_INPUT.search(code)),
            opens_a_file=bool(OPENS_A_FILE.search(code)),
            duplicates=self.duplicates(has_main=bool(mains)),
        )

    def build_main(self, supply: Supply) -> Built:
        text = self.text + supply.code
        return _in_some_edition(lambda edition: self.build("main", text, edition, supply))

    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        built = _in_some_edition(lambda edition: self.build_a_call(game, entry, edition, supply))
        return replace(built, calls=entry.spelled("::"))

    def build_a_call(self, game: str, entry: Function, edition: str, supply: Supply) -> Built:
        """Tries each way to call the entry point, until one builds."""
        fits_leetcode = supply.is_leetcodes and self.fits_leetcode(edition, supply)
        if not fits_leetcode:
            # The file is checked alone, so that any later type error must be in our call.
            self.check(self.text + supply.code, edition)
        solution = self.with_main_renamed() + supply.code
        driver = (DRIVERS / "driver.rs").read_text(encoding="utf-8")
        solution += f"\n#[allow(unused)] mod whowins_driver {{\n{driver}}}\n"
        each = "each_word" if game == "words" else "each_row"
        functions = [entry.spelled("::")]
        if entry.in_class:
            functions.append(f"{'::'.join(entry.scopes)} {{}}.{entry.name}")
        arguments = WORD_ARGUMENTS if game == "words" else ROW_ARGUMENTS
        causes = []
        for function, argument in product(functions, arguments):
            call = f"whowins_driver::{each}(|mut whowins_case| {function}({argument}))"
            text = f"{solution}#[allow(unused)] fn main() {{ {call} }}\n"
            try:
                built = self.build("driver", text, edition, supply)
                return replace(built, has_wrong_signature=supply.is_leetcodes and not fits_leetcode)
            except BuildError as error:
                # An error with no number comes from a lint or the linker, and not from our call.
                numbered = re.search(r"error\[E\d+\]: (.*)", error.output)
                if not numbered:
                    raise
                causes.append(numbered[1])
        raise self.cannot_call(entry, causes[0])

    def check(self, text: str, edition: str) -> None:
        """Raises BuildError if the text does not build as a library. A library has unused
        functions, so this check must ignore a `#![deny(warnings)]`."""
        self.rustc(
            "check", text, edition, "--emit=metadata", "--crate-type=lib", "--cap-lints=allow"
        )

    def fits_leetcode(self, edition: str, supply: Supply) -> bool:
        """Returns true if the file builds together with LeetCode's call of its entry point."""
        try:
            self.check(self.text + supply.code + LEETCODES_CALL, edition)
        except BuildError:
            return False
        return True

    def duplicates(self, has_main: bool) -> list[str]:
        """Names what the file defines, outside any `cfg`, although LeetCode has its own."""
        headings = re.split(r"[{};]", braces.code_of(self.text))
        code = ";".join(heading for heading in headings if "cfg" not in heading)
        found = []
        if has_main and re.search(r"\bfn\s+main\b", code):
            found.append("main")
        if re.search(r"\bstruct\s+Solution\b", code):
            found.append("struct Solution")
        return found

    def with_main_renamed(self) -> str:
        """Gives main another name, so that the driver can have its own main."""
        text = self.text
        for main in reversed(braces.mains(text)):
            before = re.sub(r"(pub\s+)?fn\s+$", r"#[allow(unused)] \g<0>", text[: main.start])
            text = f"{before}unused_{text[main.start :]}"
        return text

    def build(self, name: str, text: str, edition: str, supply: Supply) -> Built:
        binary = self.rustc(name, text, edition, "-O")
        return Built([binary], self.name, _described(edition), supply=supply)

    def rustc(self, name: str, text: str, edition: str, *flags: str) -> str:
        compiler = _described(edition)
        copy = self.save(f"{name}.rs", text)
        made = str(self.folder / name)
        usual = f"--edition={edition}", "-Awarnings", f"--remap-path-prefix={copy}={self.path}"
        is_built, output = self.run_tool("rustc", *usual, *flags, copy, "-o", made)
        if not is_built:
            raise BuildError(compiler, output)
        return made


def _in_some_edition(build: Callable[[str], Built]) -> Built:
    errors: list[BuildError] = []
    for edition in EDITIONS:
        try:
            return build(edition)
        except BuildError as error:
            # An old rustc rejects the later edition itself. That error points to no line of the
            # file, and it must not hide the file's own error.
            if "-->" in error.output or not errors:
                errors.append(error)
    raise fewest(errors)


def _described(edition: str) -> str:
    return f"{version('rustc', '--version')}, edition {edition}"
