"""Takes names out of the firmware's source before it is compiled.

MicroPython keeps every name that it has ever loaded in the heap, and searches them all for each
name of the next import. So numbers take the place of their constants, and private names and
parameters share a few short ones. Lines stay, so a crash still says where it was.
"""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name

Edit = tuple[int, int, int, str]  # a line, the columns to replace, and the new text

_PUBLIC = "pocketzee.engine."  # other programs may name its parameters
_PROBED = {"_press", "_send_changes", "_send_all", "_sleep", "_idle"}  # by bench/probes.py


def shrink(sources: Mapping[str, str]) -> dict[str, str]:
    """Takes and gives each module's text by its dotted name."""
    trees = {name: ast.parse(text) for name, text in sources.items()}
    numbers = {name: _numbers(tree) for name, tree in trees.items()}
    keywords = {
        node.arg for tree in trees.values() for node in ast.walk(tree) if type(node) is ast.keyword
    }
    shrunk = {}
    for name, tree in trees.items():
        known = numbers[name] | dict(_imported_numbers(name, tree, numbers))
        edits = [*_inline(tree, known), *_shorten_privates(tree, known)]
        if not name.startswith(_PUBLIC):
            edits += _shorten_parameters(tree, keywords)
        shrunk[name] = _apply(sources[name], edits)
    return shrunk


def _numbers(tree: ast.Module) -> dict[str, int]:
    """The module's constants that are plain whole numbers."""
    return {name: number for node in tree.body for name, number in _defined_by(node).items()}


def _defined_by(node: ast.stmt) -> dict[str, int]:
    if not isinstance(node, ast.Assign):
        return {}
    names = ast.unparse(node.targets[0]).strip("()").split(", ")
    try:
        value = ast.literal_eval(ast.unparse(node.value).removeprefix("const"))
    except (ValueError, SyntaxError):
        return {}
    values = value if len(names) > 1 else [value]
    is_plain = all(name.isupper() for name in names) and {*map(type, values)} == {int}
    return dict(zip(names, values, strict=True)) if is_plain else {}


def _imported_numbers(
    module: str, tree: ast.Module, numbers: Mapping[str, dict[str, int]]
) -> Iterator[tuple[str, int]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            for alias in node.names:
                if alias.name in numbers.get(source, ()):
                    if alias.asname or node not in tree.body:
                        raise SyntaxError(f"{module} must import {alias.name} at its top, as it is")
                    yield alias.name, numbers[source][alias.name]
                for name, number in numbers.get(f"{source}.{alias.name}", {}).items():
                    yield f"{alias.name}.{name}", number


def _inline(tree: ast.Module, known: Mapping[str, int]) -> Iterator[Edit]:
    """The imports that this leaves unused go with the types."""
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and _defined_by(statement):
            yield statement.lineno, 0, statement.end_col_offset or 0, "pass"
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name | ast.Attribute) and (name := ast.unparse(node)) in known:
                yield _edit(node, name, f"({known[name]})")


def _shorten_privates(tree: ast.Module, numbers: Mapping[str, int]) -> Iterator[Edit]:
    """Each module numbers its own, so a class and its subclass in another may not both have any."""
    nodes = list(ast.walk(tree))
    kept = {node.name for node in nodes if isinstance(node, ast.ClassDef)} | _PROBED
    kept |= {alias.name for alias in nodes if isinstance(alias, ast.alias)} | {*numbers, "_"}
    short: dict[str, str] = {}
    for node in nodes:
        if not isinstance(node, ast.Name | ast.Attribute | ast.FunctionDef):
            continue
        name = getattr(node, "id", "") or getattr(node, "attr", "") or getattr(node, "name", "")
        if name.startswith("_") and not name.startswith("__") and name not in kept:
            new_name = short.setdefault(name, f"_{len(short)}")
            if isinstance(node, ast.FunctionDef):
                start = node.col_offset + len("def ")
                yield node.lineno, start, start + len(name), new_name
            else:
                yield _edit(node, name, new_name)


def _shorten_parameters(tree: ast.Module, keywords: set[str | None]) -> Iterator[Edit]:
    """Of functions and methods, but for those that our calls name or that a library's might."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for function in [*tree.body, *(node for class_ in classes for node in class_.body)]:
        if isinstance(function, ast.FunctionDef):
            nodes = [node for statement in function.body for node in ast.walk(statement)]
            needed = function.args.args[: -len(function.args.defaults) or None]
            names = [arg.arg for arg in needed if arg.arg not in keywords]
            short = {name: f"p{place}_" for place, name in enumerate(names) if name != "self"}
            for node in [*function.args.args, *nodes]:
                if isinstance(node, ast.Name) and node.id in short:
                    yield _edit(node, node.id, short[node.id])
                elif isinstance(node, ast.arg) and node.arg in short:
                    end = node.col_offset + len(node.arg)
                    yield node.lineno, node.col_offset, end, short[node.arg]


def _edit(node: ast.expr, ending: str, text: str) -> Edit:
    assert node.end_lineno
    assert node.end_col_offset
    return node.end_lineno, node.end_col_offset - len(ending), node.end_col_offset, text


def _apply(source: str, edits: list[Edit]) -> str:
    lines = source.encode().split(b"\n")  # the parser counts columns in bytes
    for number, start, end, text in sorted(edits, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:start] + text.encode() + line[end:]
    return b"\n".join(lines).decode()
