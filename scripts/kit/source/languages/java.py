"""Builds Java, whatever the file's name or package."""

from __future__ import annotations

import re
import tempfile
from dataclasses import replace

from kit.source.built import BuildError, Built
from kit.source.judges import JAVA, Supply
from kit.source.languages import braces
from kit.source.languages.base import DRIVERS, Language, version
from kit.source.outline import Function, Outline

# Judges give Java a stack of 64 MiB. The last flag keeps the JVM from leaving a file of statistics.
JAVA_FLAGS = ("-Xss64m", "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:-UsePerfData")
# javac must report in English. It ends too soon to gain from the JVM's optimising compiler.
JAVAC_FLAGS = ("-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData")
READS_INPUT = re.compile(
    r"""
      \bSystem\s*\.\s*(?:in|console)\b
    | \bSystem\s*\.\s*\*(?s:.*)\b(?:in|console)\b   # after a static import of all its names
    | \breadln\b
    | \bFile(?:s|Descriptor|Reader|InputStream)?\b
    """,
    re.VERBOSE,
)
OPENS_A_FILE = re.compile(r"\bFile(?:s|Reader|InputStream)?\b(?!\s*\(\s*FileDescriptor)")
IMPORT = re.compile(r"\bimport\s[\w.\s]*\b(\w+)\s*;")


class Java(Language):
    name = "Java"
    spare = Supply("the standard imports", JAVA)
    missing_name_errors = "cannot find symbol"

    def mend(self, text: str) -> str:
        if text.startswith("\ufeff"):
            self.mended.append(
                "javac rejects a byte order mark; save the file as UTF-8 without one"
            )
        return super().mend(text)

    def find_outline(self) -> Outline:
        code = braces.code_of(self.text)
        imports = [(found[1], found[0]) for found in IMPORT.finditer(code)]
        code = braces.with_meanings(IMPORT.sub("", code), imports)
        return Outline(
            self.path,
            self.name,
            [function for function in braces.functions(self.text) if function.in_class],
            self.mains(),
            reads_input=bool(READS_INPUT.search(code)),
            opens_a_file=bool(OPENS_A_FILE.search(code)),
        )

    def mains(self) -> list[str]:
        """Names each class whose main a judge might start."""
        owners = [
            ".".join(definition.scopes)
            for definition in braces.definitions(self.text, "main")
            if re.search(r"\bvoid\s*$", definition.heading) and definition.in_class
        ]
        # A judge starts the public class, or else the class with the name that it asks for.
        usual = [name for name in (self.public_type(), "Main", "Solution") if name in owners]
        return [str(usual[0])] if usual else list(dict.fromkeys(owners))

    def build_main(self, supply: Supply) -> Built:
        command = [*self.java(self.build(supply)), self.outline.mains[0].replace(".", "$")]
        return Built(command, self.name, version("javac", "-version"), supply=supply)

    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        classes = self.build(supply, str(DRIVERS / "WhowinsDriver.java"))
        command = [*self.java(classes), "WhowinsDriver", game, "$".join(entry.scopes), entry.name]
        can_call, why_not = self.run_tool(*command, "--check")
        if not can_call:
            raise self.cannot_call(entry, why_not.strip())
        built = Built(command, self.name, version("javac", "-version"), entry.spelled("."), supply)
        return replace(built, has_wrong_signature=supply.is_leetcodes and not self.fits_leetcode())

    def fits_leetcode(self) -> bool:
        """Returns true if LeetCode can call `new Solution().stoneGameII` with an int[]."""
        for method in braces.definitions(self.text, "stoneGameII"):
            is_visible = method.scopes == ("Solution",) and "private" not in method.heading.split()
            if is_visible and not method.function().obstacle and "List" not in method.first_type:
                return True
        return False

    def java(self, classes: str) -> list[str]:
        """Returns the start of a command that runs one of these classes."""
        return ["java", *JAVA_FLAGS, *self.heap_flags(), "-cp", classes]

    def heap_flags(self) -> list[str]:
        """Tells the JVM the memory limit, as judges do, so that it collects its garbage in time.
        The heap starts small, since the JVM's own memory counts against the limit too."""
        if not self.memory_limit:
            return []
        most = int(min(max(self.memory_limit, 16), 1 << 14))
        young = min(most // 8, 64)
        return [f"-Xmx{most}m", f"-Xms{2 * young}m", f"-Xmn{young}m"]

    def build(self, supply: Supply, *more_sources: str) -> str:
        """Compiles the file, and returns the folder of its classes."""
        compiler = version("javac", "-version")
        text = self.text
        package = re.search(r"\bpackage\s+[\w.\s]+;", braces.code_of(text))
        if package:
            text = text[: package.start()] + text[package.end() :]
        # javac demands that a file is named after its public class. If there is none, the copy is
        # named after the user's file, because a stack trace shows that name.
        name = self.public_type() or re.sub(r"[^\w .-]", "_", self.path.stem)
        copy = self.save(f"source/{name}.java", supply.code + text)
        sources = [copy, *more_sources]
        if supply.is_leetcodes:
            sources.append(str(DRIVERS / "Pair.java"))
        built = tempfile.mkdtemp(dir=self.folder)
        flags = [*JAVAC_FLAGS, "-encoding", "UTF-8", "-nowarn", "-cp", built]
        is_built, output = self.run_tool("javac", *flags, "-d", built, *sources)
        if not is_built:
            raise BuildError(compiler, output.replace(copy, str(self.path)))
        return built

    def public_type(self) -> str | None:
        """Returns the name of the public class, after which javac wants the file to be named."""
        code = braces.code_of(self.text)
        for found in re.finditer(
            r"\bpublic\s[\w\s]*?\b(?:class|interface|enum|record)\s+(\w+)", code
        ):
            before = code[: found.start()]
            if before.count("{") == before.count("}"):
                return found[1]
        return None
