"""Rust, in either of the editions that judges use."""

from __future__ import annotations

import re
from itertools import product

from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, BuildError, Built, Language, Place, fewest, version

EDITIONS = ("2021", "2024")
WORD_ARGUMENTS = ("whowins_case.as_str()", "whowins_case", "&whowins_case")
ROW_ARGUMENTS = ("whowins_case", "&mut whowins_case")


class Rust(Language):
    def places(self, name: str) -> list[Place]:
        return braces.places(self.text, name)

    def main(self) -> Built | None:
        if Place("main") not in self.places("main"):
            return None
        return self.build("main", self.text + self.lacking_types())

    def driven(self, game: str, entries: list[Place]) -> Built:
        solution = self.without_main() + self.lacking_types()
        driver = (DRIVERS / "driver.rs").read_text(encoding="utf-8")
        each = "each_word" if game == "words" else "each_row"
        errors = []
        for place in entries:
            functions = [place.spelled("::")]
            if place.in_class:
                functions.append(f"{'::'.join(place.scopes)} {{}}.{place.name}")
            arguments = WORD_ARGUMENTS if game == "words" else ROW_ARGUMENTS
            for function, argument in product(functions, arguments):
                call = f"whowins_driver::{each}(|mut whowins_case| {function}({argument}))"
                text = f"{solution}\nmod whowins_driver {{\n{driver}}}\nfn main() {{ {call} }}\n"
                try:
                    built = self.build(game, text)
                except BuildError as error:
                    errors.append(error)
                    continue
                built.calls = place.spelled("::")
                return built
        # A fault in the file itself is shown without the driver's.
        self.build("alone", solution + "\nfn main() {}\n")
        errors[0].is_in_the_call = True
        raise errors[0]

    def without_main(self) -> str:
        text = self.text
        for definition in reversed(braces.definitions(text, "main")):
            if not definition.place.scopes:
                text = f"{text[: definition.start]}unused_{text[definition.start :]}"
        return text

    def lacking_types(self) -> str:
        """LeetCode declares `Solution`, which a file then only adds to."""
        code = braces.code_of(self.text)
        is_declared = re.search(r"\b(struct|enum|type|use)\b[^;{]*\bSolution\b", code)
        return (
            "\nstruct Solution;\n" if re.search(r"\bSolution\b", code) and not is_declared else ""
        )

    def build(self, name: str, text: str) -> Built:
        copy = self.save(f"{name}.rs", text)
        binary = str(self.folder / name)
        errors: list[BuildError] = []
        for edition in EDITIONS:
            compiler = f"{version('rustc', '--version')}, edition {edition}"
            flags = ["-O", f"--edition={edition}", "-Awarnings"]
            renaming = f"--remap-path-prefix={copy}={self.path}"
            is_built, output = self.run_tool("rustc", *flags, renaming, copy, "-o", binary)
            if is_built:
                return Built([binary], compiler)
            # An older rustc lacks the later edition, and that is no fault of the file's.
            if "--edition" not in output or not errors:
                errors.append(BuildError(compiler, output))
        raise fewest(errors)
