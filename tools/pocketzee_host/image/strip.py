"""Takes out of the firmware's source what only the type checker reads.

On the device each import costs time and heap, even one that serves only an annotation. Lines keep
their numbers, so that the compiler's complaints name the right one.
"""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name

_FLAG = "TYPE_CHECKING"


def strip_types(source: str, package: str = "") -> str:
    """With its `package`, relative imports are spelt out, which MicroPython finds sooner."""
    lines, body = source.split("\n"), ast.parse(source).body
    code = [node for node in body if not _is_for_types(node)]
    code += [
        node for block in body if _is_for_types(block) for node in getattr(block, "orelse", ())
    ]
    used = {name for node in code for name in _names_used(node)}
    for node in body:
        end = node.end_lineno
        if isinstance(node, ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            if package and node.level:
                name = resolve_name("." * node.level + (node.module or ""), package)
                node.module, node.level = name, 0
            replacement = ast.unparse(node) if node.names else ""
        elif node not in code and isinstance(node, ast.If) and node.orelse:
            replacement, end = "if False: pass", node.body[-1].end_lineno  # its `else` stays
        elif node not in code:
            replacement = ""
        else:
            continue
        assert end
        lines[node.lineno - 1 : end] = [replacement, *[""] * (end - node.lineno)]
    return "\n".join(lines)


def _is_for_types(node: ast.stmt) -> bool:
    return ast.unparse(node).startswith((f"{_FLAG} = ", f"if {_FLAG}:"))


def _names_used(node: ast.AST) -> Iterator[str]:
    """Outside annotations, which MicroPython never evaluates."""
    if isinstance(node, ast.Name):
        yield node.id
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from _names_used(child)
