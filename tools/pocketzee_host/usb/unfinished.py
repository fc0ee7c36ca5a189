"""Makes the main.py that stands in while an update is under way."""

import struct
from base64 import b64encode
from types import SimpleNamespace

from ..boards.board import Board
from ..boards.fields import Table
from ..boards.panels import COLOUR
from ..common.paths import UNFINISHED
from ..standins.clock import Clock, Time
from ..standins.world import World


def unfinished_main(board: Board) -> bytes:
    """The firmware's own code draws the picture here, as none of it may run on the device."""
    world = World({"time": Time(Clock()), "machine": SimpleNamespace(Pin=None, SPI=None)})
    pixels = bytearray(1024)
    canvas = world.load("pocketzee.gfx.canvas").Canvas(pixels)
    advice = "Plug me into the computer and run pocketzee flash again. Your saves are safe."
    world.load("pocketzee.widgets.page").draw_page(canvas, "Update unfinished", advice, 8)
    given = {name: board[name] for name in ("display", "keys", "keys_high", "power")}
    controller = board["display"]["controller"]
    commands = _colour if controller in COLOUR else _lcd if controller == "st7567" else _oled
    given |= commands(world, board["display"]) | {"picture": b64encode(pixels)}
    return UNFINISHED.read_text("utf-8").replace("= {}", f"= {given!r}", 1).encode()


def _oled(world: World, display: Table) -> Table:
    driver = world.load("pocketzee.device.display")
    first_column, page_mode, _, _ = driver.CONTROLLERS[display["controller"]]
    return {
        "reset_ms": 1,
        "set_up": [(0, page_mode + driver.TURNS[bool(display["rotation"])], 0)],
        "on": [(0, driver.EITHER_ON, 0)],
        "off": [(0, driver.EITHER_OFF, 0)],
        "first_column": first_column,
    }


def _lcd(world: World, display: Table) -> Table:
    driver, is_turned = world.load("pocketzee.device.lcd"), bool(display["rotation"])
    set_up = driver.SET_UP + driver.TURNS[is_turned] + bytes((0x81, driver.CONTRAST))
    return {
        "reset_ms": 10,
        "set_up": [(0, set_up, 0)],
        "on": [(0, driver.ON, 0)],
        "off": [(0, driver.OFF, 0)],
        "first_column": driver.TURNED_COLUMN * is_turned,
    }


def _colour(world: World, display: Table) -> Table:
    driver, theme = (world.load(f"pocketzee.device.{name}") for name in ("colour_lcd", "theme"))
    (x, y), wait_ms = display["corners"][0], driver.BETWEEN_SLEEPS_MS + 1
    commands = [
        *map(bytes, display["set_up"]),
        driver.ORIENT + bytes((display["orientation"],)),
        driver.COLUMNS + struct.pack(">HH", x, x + display["width"] - 1),
        driver.ROWS + struct.pack(">HH", y, y + display["height"] - 1),
        driver.WRITE,
    ]
    steps = [step for command in commands for step in ((0, command[:1], 0), (1, command[1:], 0))]
    shades = theme.palettes(127)
    return {
        "reset_ms": wait_ms,
        "set_up": [step for step in steps if step[1]],
        "on": [(0, driver.SLEEP_OUT, wait_ms), (0, driver.ON, 0)],
        "off": [(0, driver.OFF + driver.SLEEP_IN, wait_ms)],
        "colours": [struct.pack("<H", shades[shade]) for shade in (0, theme.SHADES - 1)],
    }
