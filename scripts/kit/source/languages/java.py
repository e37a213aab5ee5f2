"""Java, whatever the file's name or package."""

from __future__ import annotations

import re

from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, BuildError, Built, Language, Place, version

# A deep stack, as judges give; and no file of statistics in the temporary folder.
JAVA_FLAGS = ("-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData")


class Java(Language):
    def places(self, name: str) -> list[Place]:
        return [place for place in braces.places(self.text, name) if place.in_class]

    def main(self) -> Built | None:
        owners = [place.scopes for place in self.places("main")]
        if not owners:
            return None
        public = (self.public_type(),)
        owner = public if public in owners else owners[0]
        return Built([*self.java(), "$".join(owner)], version("javac", "-version"))

    def driven(self, game: str, entries: list[Place]) -> Built:
        java = self.java()
        compiler = version("javac", "-version")
        for place in entries:
            command = [*java, "WhowinsDriver", game, "$".join(place.scopes), place.name]
            can_call, output = self.run_tool(*command, "--check")
            if can_call:
                return Built(command, compiler, place.spelled("."))
        raise BuildError(compiler, output, is_in_the_call=True)

    def java(self) -> list[str]:
        """The command that runs a class of the file, or the driver."""
        classes = self.folder / "classes"
        if not classes.exists():
            self.build()
        return ["java", *JAVA_FLAGS, "-cp", str(classes)]

    def build(self) -> None:
        compiler = version("javac", "-version")
        text = self.text
        package = re.search(r"\bpackage\s+[\w.\s]+;", braces.code_of(text))
        if package:
            text = text[: package.start()] + text[package.end() :]
        copy = self.save(f"source/{self.public_type()}.java", f"import java.util.*; {text}")
        built = self.folder / "built"
        built.mkdir(exist_ok=True)
        flags = ["-encoding", "UTF-8", "-nowarn", "-J-XX:-UsePerfData", "-cp", str(built)]
        driver = str(DRIVERS / "WhowinsDriver.java")
        is_built, output = self.run_tool("javac", *flags, "-d", str(built), copy, driver)
        if not is_built:
            raise BuildError(compiler, output.replace(copy, str(self.path)))
        built.rename(self.folder / "classes")

    def public_type(self) -> str:
        """What javac wants the file to be called."""
        code = braces.code_of(self.text)
        for found in re.finditer(
            r"\bpublic\s[\w\s]*?\b(?:class|interface|enum|record)\s+(\w+)", code
        ):
            before = code[: found.start()]
            if before.count("{") == before.count("}"):
                return found[1]
        return "Main"
