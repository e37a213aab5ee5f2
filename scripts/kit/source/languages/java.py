"""Java, whatever the file's name or package."""

from __future__ import annotations

import re
from pathlib import Path

from kit.source.built import BuildError, Built
from kit.source.judges import JAVA, Supply
from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, Language, Place, version

# The stack that judges give; and no file of statistics in the temporary folder.
JAVA_FLAGS = ("-Xss64m", "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:-UsePerfData")


class Java(Language):
    name = "Java"
    spare = Supply("the standard imports", JAVA)
    missing_name_errors = "cannot find symbol"

    def places(self, name: str) -> list[Place]:
        return [place for place in braces.places(self.text, name) if place.in_class]

    def as_program(self, supply: Supply) -> Built | None:
        owners = [
            definition.place.scopes
            for definition in braces.definitions(self.text, "main")
            if re.search(r"\bvoid\s*$", definition.heading) and definition.place.in_class
        ]
        if not owners:
            return None
        # A judge starts the public class, or else the one with the name that it asks for.
        usual = [(self.public_type() or "Main",), ("Main",), ("Solution",)]
        owner = next((name for name in usual if name in owners), owners[0])
        command = [*self.java(supply), "$".join(owner)]
        return Built(command, self.name, version("javac", "-version"), supply=supply)

    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        command = [*self.java(supply), "WhowinsDriver", game, "$".join(entry.scopes), entry.name]
        compiler = version("javac", "-version")
        can_call, output = self.run_tool(*command, "--check")
        if not can_call:
            raise BuildError(compiler, output, is_in_the_call=True)
        return Built(command, self.name, compiler, entry.spelled("."), supply)

    def java(self, supply: Supply) -> list[str]:
        """The command that runs a class of the file, or the driver."""
        classes = self.folder / f"classes with {supply.said}"
        if not classes.exists():
            self.build(supply).rename(classes)
        return ["java", *JAVA_FLAGS, *self.heap_flags(), "-cp", str(classes)]

    def heap_flags(self) -> list[str]:
        """Untold, the JVM lets garbage pile up to a share of the machine's memory. The heap starts
        small, since the JVM's own memory counts against the limit too."""
        if not self.memory_limit:
            return []
        most = int(min(max(self.memory_limit, 16), 1 << 14))
        young = min(most // 8, 64)
        return [f"-Xmx{most}m", f"-Xms{2 * young}m", f"-Xmn{young}m"]

    def build(self, supply: Supply) -> Path:
        """Returns the folder of the classes."""
        compiler = version("javac", "-version")
        text = self.text
        package = re.search(r"\bpackage\s+[\w.\s]+;", braces.code_of(text))
        if package:
            text = text[: package.start()] + text[package.end() :]
        # A trace shows this name.
        name = self.public_type() or re.sub(r"[^\w .-]", "_", self.path.stem)
        copy = self.save(f"source/{name}.java", supply.code + text)
        sources = [copy, str(DRIVERS / "WhowinsDriver.java")]
        if supply.is_leetcodes:
            sources.append(str(DRIVERS / "Pair.java"))
        built = self.folder / "built"
        built.mkdir(exist_ok=True)
        flags = ["-encoding", "UTF-8", "-nowarn", "-J-XX:-UsePerfData", "-cp", str(built)]
        flags.append("-J-Duser.language=en")
        is_built, output = self.run_tool("javac", *flags, "-d", str(built), *sources)
        if not is_built:
            raise BuildError(compiler, output.replace(copy, str(self.path)))
        return built

    def public_type(self) -> str | None:
        """What javac wants the file to be called."""
        code = braces.code_of(self.text)
        for found in re.finditer(
            r"\bpublic\s[\w\s]*?\b(?:class|interface|enum|record)\s+(\w+)", code
        ):
            before = code[: found.start()]
            if before.count("{") == before.count("}"):
                return found[1]
        return None
