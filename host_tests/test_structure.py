"""Imports point one way."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

import pocketzee_host
from pocketzee_host.image.build import sources

MAY_IMPORT = {
    "engine": {"os"},
    "coach": {"engine", "array", "binascii", "micropython", "struct"},
    "ui": {"coach", "engine", "records", "settings", "framebuf", "micropython"},
    "device": {"machine", "time", "os", "sys", "errno", "json", "struct", "binascii"}
    | {"micropython", "adafruit_ssd1306"},
}
TOOLS = Path(pocketzee_host.__file__).parent
TOOLS_MAY_IMPORT = {
    "common": set(),
    "art": {"common"},
    "boards": {"common", "art"},
    "image": {"common", "boards"},
    "standins": {"common", "image"},
    "solver": {"common", "image", "standins"},
    "usb": {"common", "boards", "image", "standins"},
    "sim": {"common", "art", "boards", "image", "standins"},
    "bench": {"common", "boards", "image", "standins", "sim"},
}
MODULES = {name: path for name, path in sources().items() if name.startswith("pocketzee.")}


def imported_layers(name):
    """What the module imports as it runs; types alone may come from anywhere."""
    nodes, package = [ast.parse(MODULES[name].read_text())], name.rpartition(".")[0]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                yield f"{base}.{alias.name}".removeprefix("pocketzee.").split(".")[0]
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            nodes += ast.iter_child_nodes(node)


@pytest.mark.parametrize("name", MODULES)
def test_a_module_imports_only_from_the_layers_below_it(name):
    layer = name.split(".")[1]
    imported = set(imported_layers(name)) - {layer}
    if layer in MAY_IMPORT:
        assert imported <= MAY_IMPORT[layer]
    else:
        assert not imported & {"machine", "pocketzee_host", "app"}


@pytest.mark.parametrize("folder", TOOLS_MAY_IMPORT)
def test_a_folder_of_the_tools_imports_only_from_those_below_it(folder):
    text = "".join(path.read_text() for path in (TOOLS / folder).glob("*.py"))
    imported = set(re.findall(r"from \.\.(\w+)", text)) & {*TOOLS_MAY_IMPORT, "cli"}
    assert text
    assert imported <= TOOLS_MAY_IMPORT[folder]


def test_only_one_module_puts_the_chip_to_sleep():
    sleepers = [name for name, path in MODULES.items() if "lightsleep" in path.read_text()]
    assert sleepers == ["pocketzee.device.power"]
