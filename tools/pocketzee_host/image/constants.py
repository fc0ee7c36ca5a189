"""Puts the values of the firmware's constants in place of their names, as a C compiler would.

On the device a name takes heap in every module that has it, and time at every use. MicroPython's
own `const` works only within one module.
"""

import __future__

import ast
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

_LONGEST = 24  # characters; a longer value takes more heap at each use than its name would
_PURE = {one.__name__: one for one in (bytearray, bytes, len, max, min, range)}


class Constants:
    """A constant is a number or text that has its name in capitals, and can be worked out from
    literals and other constants. A long one counts only if it is used once."""

    def __init__(self, sources: Mapping[str, Path]) -> None:
        self._texts = {module: path.read_text("utf-8") for module, path in sources.items()}
        self._trees = {module: ast.parse(text) for module, text in self._texts.items()}
        self._found: dict[str, dict[str, object]] = {}
        nodes = [node for tree in self._trees.values() for node in ast.walk(tree)]
        self._attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self._uses = Counter(use.id for use in _uses_among(nodes))

    def of(self, module: str) -> dict[str, object]:
        """Those that it defines or imports."""
        if module not in self._found:
            self._found[module] = {}  # in case a module that it imports leads back here
            self._found[module] = {
                name: value
                for name, value in self._run(module).items()
                if name.isupper() and type(value) in (int, str, bytes)
                if len(repr(value)) <= _LONGEST or self._uses[name] == 1
            }
        return self._found[module]

    def folded(self, module: str) -> str:
        """Its source. Lines keep their numbers, and `strip_types` takes out the idle imports."""
        constants, tree = self.of(module), self._trees[module]
        lines = self._texts[module].encode().split(b"\n")
        uses = [use for use in _uses_among(ast.walk(tree)) if use.id in constants]
        for use in sorted(uses, key=lambda use: -use.col_offset):
            line, value = lines[use.lineno - 1], f"({constants[use.id]!r})".encode()
            lines[use.lineno - 1] = line[: use.col_offset] + value + line[use.end_col_offset :]
        # One that is reached as `module.NAME` has to stay.
        needless = constants.keys() - self._attributes
        for node in tree.body:
            if isinstance(node, ast.Assign) and _names_set_by(node) <= needless:
                assert node.end_lineno
                for at in range(node.lineno - 1, node.end_lineno):
                    lines[at] = b""
        return b"\n".join(lines).decode()

    def _run(self, module: str) -> dict[str, Any]:
        """Of what it imports only the constants are there, so nothing runs that needs a device."""
        names: dict[str, Any] = {"__builtins__": _PURE}
        for node in self._trees[module].body:
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                source = resolve_name(relative, module.rpartition(".")[0])
                theirs = self.of(source) if source in self._trees else {}
                names |= {
                    one.asname or one.name: theirs[one.name]
                    for one in node.names
                    if one.name in theirs
                }
            elif isinstance(node, ast.Assign | ast.FunctionDef):
                flags = __future__.annotations.compiler_flag
                with suppress(NameError):
                    exec(compile(ast.Module([node], []), module, "exec", flags), names)
        return names


def _uses_among(nodes: Iterable[ast.AST]) -> list[ast.Name]:
    return [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]


def _names_set_by(assignment: ast.Assign) -> set[str]:
    nodes = (node for target in assignment.targets for node in ast.walk(target))
    return {node.id for node in nodes if isinstance(node, ast.Name)}
