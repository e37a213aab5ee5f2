"""Find where C++, Java or Rust defines a function. This only proposes: the compiler has the say."""

from __future__ import annotations

import re
from dataclasses import dataclass

from kit.source.languages.base import Place

NOT_CODE = re.compile(
    r"""
      //[^\n]* | /\*.*?\*/                      # comments
    | ^[ \t]*\#[ \t]*[a-z](?:\\\n|[^\n])*       # the preprocessor's lines
    | \bR"(\w*)\(.*?\)\1" | \br(\#*)".*?"\2     # raw strings
    | \"\"\".*?\"\"\" | "(?:\\.|[^"\\])*"       # other strings
    | '(?:\\.[^'\n]*|[^'\\\n])'                 # characters
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# The end of the text before a brace, where that opens a namespace or a type.
NAMESPACE = re.compile(r"\b(?:namespace|mod|extern)\b\s*([\w:]*)\s*$")
TYPE = re.compile(
    r".*\b(?:class|struct|enum|interface|impl(?:\b[^()]*\bfor)?)\s+([\w:]*\w)[^()]*$", re.DOTALL
)


@dataclass
class Definition:
    place: Place
    start: int  # of its name in the text
    heading: str  # the code of its statement before the name
    rest: str  # the code after the name, to the end of the file

    @property
    def parameters(self) -> str:
        return self.rest.partition(")")[0]

    @property
    def end(self) -> int | None:
        """Where the closing brace of its body is in the text, if it has a body."""
        depth = 0
        for token in re.finditer(r"[{};]", self.rest):
            depth += {"{": 1, "}": -1, ";": 0}[token[0]]
            if depth == 0:
                is_closed = token[0] == "}"
                return self.start + len(self.place.name) + token.start() if is_closed else None
        return None


def code_of(text: str) -> str:
    """The text with spaces in place of whatever is not code."""
    return NOT_CODE.sub(lambda found: " " * len(found[0]), text)


def definitions(text: str, name: str) -> list[Definition]:
    """Those that are not inside another function."""
    code = code_of(text)
    found = []
    # For each open brace: its name and whether it is a type's, or None for a body of code.
    around: list[tuple[str, bool] | None] = []
    statement = 0
    for token in re.finditer(rf"[{{}};]|(?:(\w+)::)?\b({name})\s*(?:[(<]|=\s*\[)", code):
        if token[2]:
            if None not in around:
                scopes = [scope for scope in around if scope and scope[0]]
                if token[1]:
                    scopes.append((token[1], True))
                in_class = bool(scopes) and scopes[-1][1]
                place = Place(name, tuple(scope for scope, _ in scopes), in_class)
                heading = code[statement : token.start()]
                found.append(Definition(place, token.start(2), heading, code[token.end(2) :]))
            continue
        if token[0] == "{":
            around.append(_scope(code[statement : token.start()]))
        elif token[0] == "}" and around:
            around.pop()
        statement = token.end()
    return found


def places(text: str, name: str) -> list[Place]:
    return [definition.place for definition in definitions(text, name)]


def _scope(heading: str) -> tuple[str, bool] | None:
    namespace = NAMESPACE.search(heading)
    if namespace:
        return namespace[1], False
    kind = TYPE.match(heading)
    if kind and not re.search(r"\bfn\b", heading):
        return kind[1], True
    return None
