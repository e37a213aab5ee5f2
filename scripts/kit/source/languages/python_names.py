"""Follows the names in a Python file, to find what a statement may use when it runs.

An import, or an assignment that calls nothing, only gives a name. It uses nothing by itself, and
its *meaning* counts wherever that name is used. The meaning of a function's name is its code. In
this example the first line uses nothing, and the last uses `main`, `ask`, `stdin` and more:

    ask = sys.stdin.readline
    def main(): print(ask())
    main()

Names are followed into the user's own modules too. Within one module, the scope of a name is
ignored, except that a parameter hides any other meaning of its name.
"""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
MAIN_TEST = re.compile(r"__name__ == '__main__'|'__main__' == __name__")


class Use(NamedTuple):
    name: str
    is_called: bool
    is_attribute: bool  # the name follows a dot


class Module:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.variables: set[str] = set()
        self.meanings: dict[str, list[ast.AST]] = defaultdict(list)
        for node in ast.walk(tree):
            for name, meaning in _meanings(node):
                self.meanings[name].append(meaning)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.variables.add(node.id)

    def is_a_variable(self, use: Use) -> bool:
        """Returns true if this use takes a variable's value, and not a function of that name."""
        return use.name in self.variables and not (use.is_called or use.is_attribute)


class Names:
    """The names of a solution's file, and of the user's own modules that the file imports."""

    def __init__(self, tree: ast.Module, imported: Sequence[ast.Module]) -> None:
        self.file = Module(tree)
        self.imported = list(map(Module, imported))

    def used_by(self, code: ast.AST, module: Module | None = None, stop_at: str = "") -> set[Use]:
        """Returns all that the code uses, by itself or through the meanings of its names. The code
        is in the solution's file, unless `module` is given. The name `stop_at` is not followed."""
        seen: set[tuple[Module, Use]] = set()
        waiting = [(module or self.file, code, False)]
        while waiting:
            module, code, is_called = waiting.pop()
            for use in _uses(code, is_called):
                is_new = (module, use) not in seen
                seen.add((module, use))
                if is_new and use.name != stop_at:
                    waiting += ((*it, use.is_called) for it in self.meanings(module, use))
        return {use for module, use in seen if not module.is_a_variable(use)}

    def is_a_function(self, value: ast.AST) -> bool:
        """Returns true if a value in the solution's file is a function, or a name for one."""
        found = [(self.file, value)]
        for module, code in found:
            use = _as_a_use(code, is_called=True)
            if use:
                found += [it for it in self.meanings(module, use) if it not in found]
        return any(isinstance(code, (*FUNCTIONS, ast.Lambda)) for _, code in found)

    def meanings(self, module: Module, use: Use) -> Iterator[tuple[Module, ast.AST]]:
        """Yields each piece of code that a name in this module may stand for, with its module."""
        is_own = use.name in module.variables or use.name in module.meanings
        owners = [module] if is_own and not use.is_attribute else [module, *self.imported]
        for owner in owners:
            for meaning in owner.meanings.get(use.name, ()):
                if not (module.is_a_variable(use) and isinstance(meaning, FUNCTIONS)):
                    yield owner, meaning


def is_a_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, (*FUNCTIONS, ast.ClassDef))


def is_a_main_block(statement: ast.stmt) -> bool:
    """Returns true for `if __name__ == "__main__":`, whose code does not run in an import."""
    return isinstance(statement, ast.If) and bool(MAIN_TEST.search(ast.unparse(statement.test)))


def _uses(code: ast.AST, is_called: bool) -> Iterator[Use]:
    """Yields the names that the code itself uses. `is_called` applies to the code as a whole."""
    waiting: list[tuple[ast.AST, bool, set[str]]] = [(code, is_called, set())]
    while waiting:
        node, is_called, parameters = waiting.pop()
        if _names_given(node) or _opens_to_write(node):
            continue
        use = _as_a_use(node, is_called)
        if use and (use.is_called or use.is_attribute or use.name not in parameters):
            yield use
        called = node.func if isinstance(node, ast.Call) else None
        in_the_body = parameters | _parameters(node)
        for child in ast.iter_child_nodes(node):
            # A default value, as in `def main(stdin=stdin)`, is outside the function's body.
            is_outside = isinstance(child, ast.arguments)
            waiting.append((child, child is called, parameters if is_outside else in_the_body))


def _opens_to_write(node: ast.AST) -> bool:
    """Returns true for a call such as `open("log.txt", "w")`, which reads nothing."""
    if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open"):
        return False
    modes = [*node.args[1:2], *(it.value for it in node.keywords if it.arg == "mode")]
    return any(re.fullmatch("'[wa][bt]?'", ast.unparse(mode)) for mode in modes)


def _parameters(node: ast.AST) -> set[str]:
    if not isinstance(node, (*FUNCTIONS, ast.Lambda)):
        return set()
    return {it.arg for it in ast.iter_child_nodes(node.args) if isinstance(it, ast.arg)}


def _as_a_use(node: ast.AST, is_called: bool) -> Use | None:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        return Use(node.id, is_called, is_attribute=False)
    if isinstance(node, ast.Attribute):
        return Use(node.attr, is_called, is_attribute=True)
    return None


def _meanings(node: ast.AST) -> list[tuple[str, ast.AST]]:
    """Returns each name that a statement defines, with the code that the name stands for."""
    if isinstance(node, FUNCTIONS):
        return [(node.name, node)]
    if isinstance(node, ast.ClassDef):
        # Python itself calls methods such as __init__. Any other method is used by its own name.
        parts = [it for it in node.body if not isinstance(it, FUNCTIONS) or it.name.endswith("__")]
        return [(node.name, part) for part in (*node.bases, *parts)]
    if isinstance(node, ast.Import):
        return [(it.asname or it.name, _name(it.name)) for it in node.names]
    if isinstance(node, ast.ImportFrom):
        source = _name(node.module or "")
        return [(it.asname or it.name, ast.Attribute(source, it.name)) for it in node.names]
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
        # After `solve = cache(slow)`, a call of `solve` runs `slow`.
        target = node.targets[0]
        wrapped = node.value.args
        if isinstance(target, ast.Name) and len(wrapped) == 1 and _as_a_use(wrapped[0], False):
            return [(target.id, wrapped[0])]
    return _names_given(node)


def _names_given(node: ast.AST) -> list[tuple[str, ast.AST]]:
    """Returns each name and its value, if the node is an assignment that only gives names."""
    if not isinstance(node, (ast.Assign, ast.AnnAssign)) or not node.value or _calls(node.value):
        return []
    pairs: list[tuple[ast.expr, ast.expr]] = []
    for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
        if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
            pairs += zip(target.elts, node.value.elts)
        else:
            pairs.append((target, node.value))
    given: list[tuple[str, ast.AST]] = []
    for target, value in pairs:
        if not isinstance(target, (ast.Name, ast.Attribute)):
            return []
        given.append((target.id if isinstance(target, ast.Name) else target.attr, value))
    return given


def _calls(value: ast.expr) -> bool:
    """Returns true if computing the value calls anything. A lambda's calls are made only later."""
    if isinstance(value, ast.Tuple):
        return any(map(_calls, value.elts))
    has_a_call = any(isinstance(node, ast.Call) for node in ast.walk(value))
    return has_a_call and not isinstance(value, ast.Lambda)


def _name(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())
