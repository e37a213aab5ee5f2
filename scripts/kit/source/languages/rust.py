"""Rust, in either of the editions that judges use."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import product

from kit.source.built import BuildError, Built
from kit.source.judges import LEETCODE_RUST, Supply
from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, Language, Place, fewest, version

EDITIONS = ("2021", "2024")
WORD_ARGUMENTS = ("whowins_case.as_str()", "whowins_case", "&whowins_case")
ROW_ARGUMENTS = ("whowins_case", "&mut whowins_case")


class Rust(Language):
    name = "Rust"
    spare = Supply("struct Solution", LEETCODE_RUST)
    missing_name_errors = "type `Solution`"

    def places(self, name: str) -> list[Place]:
        return braces.places(self.text, name)

    def as_program(self, supply: Supply) -> Built | None:
        if Place("main") not in self.places("main"):
            return None
        text = self.text + supply.code
        return self.build("main", text, self.edition(text), supply)

    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        solution = self.without_main() + supply.code
        edition = self.edition(self.text + supply.code)
        driver = (DRIVERS / "driver.rs").read_text(encoding="utf-8")
        each = "each_word" if game == "words" else "each_row"
        errors = []
        functions = [entry.spelled("::")]
        if entry.in_class:
            functions.append(f"{'::'.join(entry.scopes)} {{}}.{entry.name}")
        arguments = WORD_ARGUMENTS if game == "words" else ROW_ARGUMENTS
        for function, argument in product(functions, arguments):
            call = f"whowins_driver::{each}(|mut whowins_case| {function}({argument}))"
            text = f"{solution}\nmod whowins_driver {{\n{driver}}}\nfn main() {{ {call} }}\n"
            try:
                built = self.build(entry.spelled("_"), text, edition, supply)
            except BuildError as error:
                # Only errors of types have a number, and only those can be in the call.
                if "error[E" not in error.output:
                    raise
                errors.append(error)
                continue
            return replace(built, calls=entry.spelled("::"), duplicates=self.duplicates())
        errors[0].is_in_the_call = True
        raise errors[0]

    def duplicates(self) -> tuple[str, ...]:
        """Names what the file defines outside any `cfg`, and LeetCode defines too."""
        headings = re.split(r"[{};]", braces.code_of(self.text))
        code = ";".join(heading for heading in headings if "cfg" not in heading)
        found = []
        if Place("main") in self.places("main") and re.search(r"\bfn\s+main\b", code):
            found.append("main")
        if re.search(r"\bstruct\s+Solution\b", code):
            found.append("struct Solution")
        return tuple(found)

    def without_main(self) -> str:
        text = self.text
        for definition in reversed(braces.definitions(text, "main")):
            if not definition.place.scopes:
                text = f"{text[: definition.start]}unused_{text[definition.start :]}"
        return text

    def edition(self, text: str) -> str:
        """Returns the first edition that accepts the text. A check is far faster than a build."""
        errors: list[BuildError] = []
        for edition in EDITIONS:
            try:
                self.rustc("check", text, edition, "--emit=metadata", "--crate-type=lib")
            except BuildError as error:
                # An older rustc lacks the later edition, and that is no fault of the file's.
                if "--edition" not in error.output or not errors:
                    errors.append(error)
                continue
            return edition
        raise fewest(errors)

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


def _described(edition: str) -> str:
    return f"{version('rustc', '--version')}, edition {edition}"
