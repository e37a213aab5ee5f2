"""Runs Python, in the interpreter that runs the script."""

from __future__ import annotations

import ast
import importlib.util
import os
import platform
import re
import shlex
import sys
import traceback
import warnings
from dataclasses import replace

from kit.source.built import BuildError, Built, CannotJudge
from kit.source.judges import Supply
from kit.source.languages import python_imports
from kit.source.languages.base import DRIVERS, Language
from kit.source.languages.python_outline import PythonFile
from kit.source.outline import Function, Outline

INTERPRETER = f"Python {platform.python_version()}"
UNREADABLE = (
    "Python cannot tell the file's encoding; save it as UTF-8, and remove any `# coding:` line"
)
# A line that Python 3 rejects may be Python 2 if it matches this.
PYTHON_2_SYNTAX = re.compile(
    r"""
      (?:^|[:;])\s*print(?:\s+[^\s(=]|["'])  # the print statement
    | \b(?:except|raise)\s+[\w.]+\s*,        # `except Error, e` and `raise Error, text`
    | \blambda\s*\( | \b\d+L\b | <>
    """,
    re.VERBOSE,
)
PYTHON_2_NAMES = re.compile(r"(?m)^[^#\n]*\b(?:xrange|raw_input)\(")


class Python(Language):
    name = "Python"

    def decode(self, data: bytes) -> str:
        """Reads the file as Python does, in the encoding that its first lines name."""
        try:
            return importlib.util.decode_source(data)
        except (SyntaxError, UnicodeError):
            text = super().decode(data)
        if not self.mended:
            self.mended.append(UNREADABLE)
        return text

    def mend(self, text: str) -> str:
        """Moves the text to the left, if it is indented as a whole."""
        text = super().mend(text)
        first = re.search(r"(?m)^([ \t]*)[^\s#]", text)
        if not (first and first[1]):
            return text
        self.mended.append("Python rejects a file that is indented as a whole; move it to the left")
        return re.sub(f"(?m)^{first[1]}", "", text)

    def find_outline(self) -> Outline:
        return PythonFile(self.path, self.parse()).outline()

    def parse(self) -> ast.Module:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile(self.text, str(self.path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as fault:
            error = BuildError(INTERPRETER, traceback.format_exc(limit=0))
            line = getattr(fault, "text", None) or ""
            if PYTHON_2_SYNTAX.search(line) or PYTHON_2_NAMES.search(self.text):
                raise self.as_python_2(error) from None
            raise error from None
        return python_imports.parse(self.text)

    def as_python_2(self, error: BuildError) -> CannotJudge:
        """Returns the error for a file that a judge with Python 2 may well take."""
        verdict = f"{INTERPRETER} rejects the file, which looks like Python 2"
        command = f"`-- python2 {shlex.quote(str(self.path))}`"
        advice = f"to run the file as a Python 2 program, write {command} in place of --source"
        return CannotJudge(advice, replace(error, verdict=verdict))

    def build_main(self, supply: Supply) -> Built:
        command = self.python("whowins_launcher.py", supply)
        return Built(command, self.name, INTERPRETER, supply=supply)

    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        called = entry.spelled(".")
        command = [*self.python("driver.py", supply), game, called]
        if entry.stop:
            command.append(str(entry.stop.statement))
        return Built(command, self.name, INTERPRETER, called, supply)

    def python(self, script: str, supply: Supply) -> list[str]:
        """Returns the command that runs the file, which can import its neighbours."""
        folders = python_imports.search_path(self.path.resolve().parent)
        python = ["env", f"PYTHONPATH={os.pathsep.join(folders)}", sys.executable, "-B"]
        # The copy has a dot in its name, so that no import can find it by mistake.
        copy = self.save(f"{self.path.stem}.copy.py", self.text)
        return [*python, str(DRIVERS / script), copy, str(self.path.absolute()), supply.code]
