"""Imports point one way."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import pocketzee_host
from pocketzee.engine.rules import GAME_NAMES
from pocketzee_host.image.build import sources

MAY_IMPORT = {
    "engine": set(),
    "gfx": {"framebuf", "micropython"},
    "coach": {"engine", "array", "binascii", "micropython", "struct"},
    "store": {"engine", "os", "errno", "struct", "binascii"},
    "match": {"coach", "deal", "engine", "store", "os", "sys"},
    "widgets": {"engine", "gfx", "micropython"},
    "shortcuts": {"engine"},
    "deal": {"engine", "hashlib"},
    "tutor": {"coach", "deal", "engine", "match", "store", "gc", "struct"},
    "nav": {"sys"},
    "screen": {"gfx", "match", "nav", "store", "widgets"},
    "screens": {"engine", "gfx", "match", "screen", "shortcuts", "store", "tutor", "widgets"}
    | {"micropython"},
    "device": {"machine", "time", "sys", "errno", "json", "micropython", "adafruit_ssd1306"}
    | {"array", "framebuf", "struct"},
    "below": {"gfx", "nav", "widgets"},
    "skip": {"device", "gfx", "widgets", "time"},
    "timer": {"time"},
    "app": {"below", "device", "gfx", "match", "nav", "screen", "skip", "store", "timer", "widgets"}
    | {"gc", "time", "micropython"},
    "crash": {"device", "gfx", "store", "widgets", "gc", "io", "sys", "time", "micropython"},
    "doctor": {"device", "gfx", "widgets", "time"},
}
FOR_TYPES = {"typing", "collections", "_mpy_shed"}
TOOLS = Path(pocketzee_host.__file__).parent
TOOLS_MAY_IMPORT = {
    "saves": set(),
    "common": {"saves"},
    "art": {"common"},
    "boards": {"common", "art"},
    "image": {"common", "boards"},
    "standins": {"common", "boards", "image"},
    "solver": {"common", "image", "standins"},
    "usb": {"common", "boards", "image", "saves", "standins"},
    "sim": {"common", "art", "boards", "image", "standins"},
    "web": {"common", "boards", "image", "sim"},
    "bench": {"common", "boards", "image", "standins", "sim", "solver", "web"},
}
MODULES = {name: path for name, path in sources().items() if name.startswith("pocketzee.")}


SCREENS = [name for name in MODULES if name.startswith("pocketzee.screens.")]


def nodes_of(path):
    return list(ast.walk(ast.parse(path.read_text())))


def imports_of(name, path):
    """All of them, late ones and those for types too, as dotted names."""
    for node in nodes_of(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
            yield base
            yield from (f"{base}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("name", MODULES)
def test_a_module_imports_only_from_the_layers_below_it(name):
    layer, imported = name.split(".")[1], imports_of(name, MODULES[name])
    layers = {other.removeprefix("pocketzee.").split(".")[0] for other in imported}
    assert layers - FOR_TYPES - {layer, "pocketzee"} <= MAY_IMPORT[layer]


def test_there_is_no_circle_of_imports_in_the_firmware_or_the_tools():
    modules = MODULES | {
        ".".join(path.relative_to(TOOLS.parent).with_suffix("").parts): path
        for path in TOOLS.rglob("*.py")
    }
    graph = {name: {*imports_of(name, path)} & {*modules} for name, path in modules.items()}
    assert "pocketzee.screen" in graph["pocketzee.app"]  # only for a type
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_imports_no_other_and_places_no_pixels(name):
    assert not {*imports_of(name, MODULES[name])} & {*SCREENS}
    attributes = [node for node in nodes_of(MODULES[name]) if isinstance(node, ast.Attribute)]
    assert "canvas" not in {ast.unparse(node.value) for node in attributes}


@pytest.mark.parametrize("name", MODULES)
def test_private_attributes_stay_in_their_module_as_the_build_renames_them(name):
    for node in nodes_of(MODULES[name]):
        if isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr):
            assert ast.unparse(node.value) == "self"
            assert name != "pocketzee.screen"  # other modules' classes extend its own


@pytest.mark.parametrize("folder", TOOLS_MAY_IMPORT)
def test_a_folder_of_the_tools_imports_only_from_those_below_it(folder):
    text = "".join(path.read_text() for path in (TOOLS / folder).glob("*.py"))
    imported = set(re.findall(r"from \.\.(\w+)", text)) & {*TOOLS_MAY_IMPORT, "cli"}
    assert text
    assert imported <= TOOLS_MAY_IMPORT[folder]


def test_a_game_is_data_so_no_code_asks_for_it_by_name():
    for path in [*MODULES.values(), *(TOOLS / "solver").glob("*.py")]:
        for test in [node for node in nodes_of(path) if isinstance(node, ast.Compare)]:
            words = {str(node.value) for node in ast.walk(test) if isinstance(node, ast.Constant)}
            assert not {word.lower() for word in words} & {*GAME_NAMES}, path


def test_only_one_module_puts_the_chip_to_sleep():
    sleepers = [name for name, path in MODULES.items() if "lightsleep" in path.read_text()]
    assert sleepers == ["pocketzee.device.power"]
