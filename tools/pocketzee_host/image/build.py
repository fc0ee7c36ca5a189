"""The files that go on the device."""

import json
import subprocess
import tempfile
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import mpy_cross

from ..boards.board import Board
from ..common.paths import MAIN, PACKAGE
from .strip import strip_types

HOME = "/pocketzee"  # ours: an install removes the code and tables that it no longer needs
SAVES = "/pocketzee-saves"  # the player's: never touched by an install
BOARD_FILE = f"{HOME}/board.json"

_LIBRARIES = {
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
    "adafruit-circuitpython-busdevice": [
        "adafruit_bus_device/__init__.py",
        "adafruit_bus_device/i2c_device.py",
        "adafruit_bus_device/spi_device.py",
    ],
}


@cache
def sources() -> dict[str, Path]:
    """The source of every module on the device, by its dotted name."""
    found = {path.relative_to(PACKAGE.parent): path for path in sorted(PACKAGE.rglob("*.py"))}
    for package, names in _LIBRARIES.items():
        found |= {Path(name): Path(str(distribution(package).locate_file(name))) for name in names}
    return {
        ".".join(name.with_suffix("").parts).removesuffix(".__init__"): path
        for name, path in found.items()
    }


def data_files(board: Board) -> dict[str, bytes]:
    return {BOARD_FILE: json.dumps(board, sort_keys=True).encode()}


@cache
def tables() -> dict[str, bytes]:
    paths = sorted((PACKAGE / "coach").glob("*.bin"))
    return {f"{HOME}/coach/{path.name}": path.read_bytes() for path in paths}


def device_files(board: Board) -> dict[str, bytes]:
    """The content of every file of an install, by its path on the device."""
    return (
        bytecode() | tables() | data_files(board) | {"/main.py": MAIN.read_text("utf-8").encode()}
    )


@cache
def bytecode(architecture: str = "armv6m") -> dict[str, bytes]:
    """The default's native code loads on both the RP2040 and the RP2350's Arm cores."""
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        stripped, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        for name, source in sources().items():
            text, is_ours = source.read_text("utf-8"), name.startswith("pocketzee")
            if not text.strip():
                continue  # MicroPython needs no __init__ to make a folder a package
            path = name.replace(".", "/") + ("/__init__" if source.stem == "__init__" else "")
            stripped.write_text(strip_types(text) if is_ours else text, "utf-8")
            # The short source name keeps this computer's paths out of the bytecode.
            options = [f"-march={architecture}", "-s", source.name, "-o", str(output)]
            process = mpy_cross.run(*options, str(stripped), stderr=subprocess.PIPE, text=True)
            _, complaint = process.communicate()
            if process.returncode:
                raise SyntaxError(f"mpy-cross refuses {source}:\n{complaint}")
            root = "" if is_ours else f"{HOME}/lib"
            files[f"{root}/{path}.mpy"] = output.read_bytes()
    return files
