"""Finds the functions in the text of C++, Java or Rust, without running a compiler."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kit.source.judges import GAME_OF
from kit.source.outline import Function, wrong_count

COMMENT_OR_STRING = r"""
      //[^\n]* | /\*.*?\*/                      # comments
    | \bR"(\w*)\(.*?\)\1" | \br(\#*)".*?"\2     # raw strings
    | \"\"\".*?\"\"\" | "(?:\\.|[^"\\])*"       # other strings
    | (?<![0-9])'(?:\\.[^'\n]*|[^'\\\n])'       # characters
"""
DIRECTIVE = r"^[ \t]*\#[ \t]*(?=[a-z]){}(?:\\\n|[^\n])*"
FLAGS = re.VERBOSE | re.DOTALL | re.MULTILINE
NOT_CODE = re.compile(f"{COMMENT_OR_STRING} | {DIRECTIVE.format('')}", FLAGS)
NOT_CODE_OR_MACRO = re.compile(f"{COMMENT_OR_STRING} | {DIRECTIVE.format('(?!define)')}", FLAGS)
# These match the code before a brace that opens a namespace or a type.
NAMESPACE = re.compile(r"\b(?:namespace|mod|extern)\b\s*([\w:]*)\s*$")
TYPE = re.compile(
    r".*\b(?:class|struct|enum|interface|impl(?:\b[^()]*\bfor)?)\s+([\w:]*\w)[^()]*$", re.DOTALL
)
# These match a whole definition in C++ whose name is plain to see: a type with no variable after
# it, and a function that is no operator and has no parentheses but those of its parameters.
WHOLE_TYPE = re.compile(r"[^{(]*\b(?:class|struct)\s+(\w+)[^{(]*\{.*\};", re.DOTALL)
WHOLE_FUNCTION = re.compile(
    r"(?![^{]*\boperator\b)[^{(=]*\b(\w+)\s*\([^(){]*\)\s*\{.*\};?", re.DOTALL
)
# These match the code before a function's name, in a call and in a declaration.
BEFORE_A_CALL = re.compile(r"(?:[-=.(,+!|?]|->|(?<!:):)\s*$")
RETURN_TYPE = re.compile(r"\w(?<!return)(?<!else)\s+$")
# This matches what follows the parentheses of a declaration that has no body.
NO_BODY = re.compile(r"\)(?:\s*,|[^{]*?;)")
# This matches the name and the default value of a parameter in C++ or Java.
NAME_AND_DEFAULT = re.compile(r"(?<=[\s>&*\].])\w+\s*(?=\[|=|$)|=.*", re.DOTALL)
# The first of these that matches a parameter's type says what it takes. For any other type, such as
# a typedef, only the compiler knows.
KINDS = {
    "a word": r"\b(?:string|string_view|String|str)\b|\bchar\b.*[*\[]",
    "a row of numbers": r"\b(?:int|long|Integer|i32|i64)\s*(?:[\[>\]*]|\.\.\.)",
    "a single number": r"^[^<\[*]*\b(?:int|long|unsigned|bool|boolean|[iu](?:\d+|size))\b[^<\[*]*$",
}


@dataclass
class Definition:
    name: str
    scopes: tuple[str, ...]
    in_class: bool
    start: int  # the index of its name in the text
    heading: str  # the code of its statement before the name
    rest: str  # the code after the name, to the end of the file

    @functools.cached_property
    def signature(self) -> tuple[list[str], str]:
        """Its parameters, and the code from the parenthesis that closes them."""
        inside = self.rest.partition("(")[2]
        parameters = [""]
        depth = 0
        for index, character in enumerate(inside):
            if depth == 0 and character == ")":
                return parameters, inside[index:]
            depth += (character in "(<[{") - (character in ")>]}")
            if depth == 0 and character == ",":
                parameters.append("")
            else:
                parameters[-1] += character
        return parameters, ""

    @property
    def parameters(self) -> list[str]:
        """Its parameters, without Rust's `self`."""
        parameters, _ = self.signature
        return [it for it in parameters if not re.fullmatch(r"\s*(void\s*)?|.*\bself\b.*", it)]

    @property
    def first_type(self) -> str:
        first = self.parameters[0].strip()
        is_rust = re.search(r"\bfn\s+$", self.heading)
        return first.partition(":")[2] if is_rust else NAME_AND_DEFAULT.sub("", first)

    @property
    def has_a_body(self) -> bool:
        """False for a prototype, and for a variable such as `vector<int> who(9);`."""
        _, after = self.signature
        return not NO_BODY.match(after)

    def function(self) -> Function:
        """Describes an entry point, with any obstacle to calling it that its parameters show."""
        parameters = self.parameters
        needed = [it for it in parameters if "=" not in it and "..." not in it]
        obstacle = wrong_count(len(needed), len(parameters))
        if not obstacle:
            given = "a word" if GAME_OF[self.name] == "words" else "a row of numbers"
            kinds = (kind for kind, pattern in KINDS.items() if re.search(pattern, self.first_type))
            kind = next(kinds, given)
            if kind != given:
                obstacle = f"it takes {kind}, and the judge passes {given}"
        return Function(self.name, self.scopes, self.in_class, obstacle)

    def ends(self) -> Iterator[int]:
        """Yields the index of the closing brace of the body, and of each `catch` block after it."""
        depth = 0
        for token in re.finditer(r"[{};]", self.rest):
            depth += {"{": 1, "}": -1, ";": 0}[token[0]]
            if depth == 0:
                if token[0] == "}":
                    yield self.start + len(self.name) + token.start()
                if not self.rest[token.end() :].lstrip().startswith("catch"):
                    return


def code_of(text: str, with_macros: bool = False) -> str:
    """Returns the text with spaces in place of comments, strings and the preprocessor's lines."""
    pattern = NOT_CODE_OR_MACRO if with_macros else NOT_CODE
    return pattern.sub(lambda found: " " * len(found[0]), text)


def with_meanings(code: str, meanings: Iterable[tuple[str, str]]) -> str:
    """Adds to the code the meaning of each name that it uses. `meanings` has the names that macros
    or imports give, each with the code that it stands for. An unused name adds nothing."""
    unused = set(meanings)
    while used := {it for it in unused if re.search(rf"\b{it[0]}\b", code)}:
        code += "".join(f"\n{meaning}" for _, meaning in sorted(used))
        unused -= used
    return code


def split_off_definitions(code: str) -> tuple[str, list[tuple[str, str]]]:
    """Takes out each function and each type that can run only where its name is used. Returns the
    rest of the code, and the names with their code, as `with_meanings` takes them."""
    rest = ""
    meanings = []
    depth = 0
    start = 0
    for token in re.finditer(r"\};?|[{;]", code):
        piece = code[start : token.end()]
        if token[0] == "{" and (depth > 0 or not NAMESPACE.search(piece[:-1])):
            depth += 1
        elif token[0].startswith("}") and depth > 0:
            depth -= 1
        if depth > 0:
            continue
        start = token.end()
        named = WHOLE_TYPE.fullmatch(piece) or WHOLE_FUNCTION.fullmatch(piece)
        if named and named[1] != "main":
            meanings.append((named[1], piece))
        else:
            rest += piece
    return rest + code[start:], meanings


def is_balanced(text: str) -> bool:
    code = code_of(text)
    return code.count("{") == code.count("}")


def definitions(text: str, name: str) -> list[Definition]:
    """Finds the declarations of this name that are outside any function.

    A missing brace makes later functions seem to be inside another. They are found all the same, so
    that the file is built and the compiler names the real fault.
    """
    code = code_of(text)
    lacks_a_brace = not is_balanced(text)
    found = []
    # Each open brace has its name and whether that is a type's, or None if it opens a body of code.
    around: list[tuple[str, bool] | None] = []
    statement = 0
    for token in re.finditer(rf"[{{}};]|(?:(\w+)::)?\b({name})\s*(?:[(<]|=\s*\[)", code):
        heading = code[statement : token.start()]
        if token[2]:
            is_outside = None not in around or (lacks_a_brace and RETURN_TYPE.search(heading))
            if is_outside and not BEFORE_A_CALL.search(heading):
                scopes = [scope for scope in around if scope and scope[0]]
                if token[1]:
                    scopes.append((token[1], True))
                names = tuple(scope for scope, _ in scopes)
                in_class = bool(scopes) and scopes[-1][1]
                rest = code[token.end(2) :]
                found.append(Definition(name, names, in_class, token.start(2), heading, rest))
            continue
        if token[0] == "{":
            around.append(_scope(heading))
        elif token[0] == "}" and around:
            around.pop()
        statement = token.end()
    return found


def functions(text: str) -> list[Function]:
    """Finds the functions that have an entry point's name and a body. Their prototypes are listed
    too, because only those may have the default values of the parameters."""
    found = []
    for name in GAME_OF:
        declared = definitions(text, name)
        owners = {it.scopes[-1:] for it in declared if it.has_a_body}
        found += [it.function() for it in declared if it.scopes[-1:] in owners]
    return found


def mains(text: str) -> list[Definition]:
    """Finds the declarations of a main that is in no class or namespace."""
    found = definitions(text, "main")
    return [it for it in found if not it.scopes] if is_balanced(text) else found


def _scope(heading: str) -> tuple[str, bool] | None:
    namespace = NAMESPACE.search(heading)
    if namespace:
        return namespace[1], False
    kind = TYPE.match(heading)
    if kind and not re.search(r"\bfn\b", heading):
        return kind[1], True
    return None
