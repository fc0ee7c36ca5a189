"""The files that go on the device."""

import json
import struct
import subprocess
import tempfile
from binascii import crc32
from functools import cache
from importlib.metadata import distribution
from itertools import accumulate
from pathlib import Path

import mpy_cross

from pocketzee.store.files import VERSION

from ..boards.board import Board
from ..common.paths import BUNDLE, MAIN, PACKAGE, UNFINISHED
from ..installer.layout import BOARD_FILE, BUNDLE_FILE, HOME, LOADER_FILE, SAVE_FORMAT
from .constants import Constants
from .looks import OLED, Look, look_of, replacements
from .strip import strip_types

_ARM = "armv6m"  # its native code loads on both the RP2040 and the RP2350's Arm cores
_LIBRARIES = {
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
    "adafruit-circuitpython-busdevice": [
        "adafruit_bus_device/__init__.py",
        "adafruit_bus_device/i2c_device.py",
        "adafruit_bus_device/spi_device.py",
    ],
}
# A module's table of constant objects must not be empty. MicroPython would point just past it, and
# keep whatever lies there from being freed, even a whole part. This one takes no heap.
_ONE_OBJECT = "\nid(...)\n"
_FOR_COLOUR_LCDS = ("pocketzee.device.colour_lcd", "pocketzee.device.strips")
_FOR_OTHER_PANELS = (
    *(f"pocketzee.device.{name}" for name in ("display", "i2c", "lcd")),
    "adafruit",
)


@cache
def sources(look: Look = OLED) -> dict[str, Path]:
    """The source of every module, by its dotted name."""
    found = {path.relative_to(PACKAGE.parent): path for path in sorted(PACKAGE.rglob("*.py"))}
    for package, names in _LIBRARIES.items():
        found |= {Path(name): Path(str(distribution(package).locate_file(name))) for name in names}
    return {
        ".".join(name.with_suffix("").parts).removesuffix(".__init__"): path
        for name, path in found.items()
    } | replacements(look)


def data_files(board: Board) -> dict[str, bytes]:
    wiring = {name: board[name] for name in board if name != "about"}  # which would only take heap
    return {BOARD_FILE: json.dumps(wiring | {SAVE_FORMAT: VERSION}, sort_keys=True).encode()}


@cache
def tables() -> dict[str, bytes]:
    paths = sorted((PACKAGE / "coach").glob("*.bin"))
    return {f"{HOME}/{path.name}": path.read_bytes() for path in paths}


def device_files(board: Board) -> dict[str, bytes]:
    """The content of every file of an install, by its path on the device."""
    main = {"/main.py": MAIN.read_text("utf-8").encode()}
    return code_files(_ARM, look_of(board["display"])) | tables() | data_files(board) | main


def unfinished_main() -> bytes:
    return UNFINISHED.read_text("utf-8").encode()


@cache
def code_files(architecture: str, look: Look = OLED) -> dict[str, bytes]:
    loader = compile_module(strip_types(BUNDLE.read_text("utf-8")), BUNDLE.name)
    return {BUNDLE_FILE: bundle(bytecode(architecture, look)), LOADER_FILE: loader}


@cache
def bytecode(architecture: str = _ARM, look: Look = OLED) -> dict[str, bytes]:
    """Of each module that such a handheld needs, by its path in the bundle."""
    unused = _FOR_OTHER_PANELS if look.is_on_colour_lcd else _FOR_COLOUR_LCDS
    constants, modules = Constants(sources(look)), {}
    for name, source in sources(look).items():
        if source.stem == "__init__" or name.startswith(unused):  # MicroPython needs no __init__
            continue
        text, path = source.read_text("utf-8"), f".lib.{name}"
        if name.startswith("pocketzee."):
            text = strip_types(constants.folded(name), name.rpartition(".")[0]) + _ONE_OBJECT
            path = name.removeprefix("pocketzee")
        modules[path.replace(".", "/") + ".mpy"] = compile_module(text, name, architecture)
    return modules


def bundle(modules: dict[str, bytes]) -> bytes:
    """firmware/bundle.py reads it, and gives the layout."""
    folders = sorted({path.rpartition("/")[0] for path in modules} - {""})
    keys = [crc32(path.encode()) >> 2 for path in [*folders, *modules]]
    assert len(set(keys)) == len(keys), "two paths have one checksum: rename a module"
    starts = [*accumulate(map(len, modules.values()), initial=2 + 8 * len(keys))][:-1]
    index = struct.pack(f"<H{2 * len(keys)}I", len(keys), *keys, *[0] * len(folders), *starts)
    return index + b"".join(modules.values())


@cache
def compile_module(text: str, name: str, architecture: str = _ARM, level: int = 3) -> bytes:
    """Level 3 leaves out line numbers and assertions, which would take 5 KB of a Pico's heap."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_text(text, "utf-8")
        # A module's own name takes no more heap, and keeps this computer's paths out of it.
        options = [f"-O{level}", f"-march={architecture}", "-s", name, "-o", str(output)]
        process = mpy_cross.run(*options, str(source), stderr=subprocess.PIPE, text=True)
        _, complaint = process.communicate()
        if process.returncode:
            raise SyntaxError(f"mpy-cross refuses {name}:\n{complaint}")
        return output.read_bytes()
