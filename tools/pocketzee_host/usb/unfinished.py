"""Makes the main.py that stands in while an update is under way."""

from base64 import b64encode

from ..boards.board import Board
from ..common.paths import UNFINISHED
from ..standins.clock import Clock, Time
from ..standins.world import World


def unfinished_main(board: Board) -> bytes:
    """The firmware's own code draws the picture here, as none of it may run on the device."""
    world = World({"time": Time(Clock())})
    pixels = bytearray(1024)
    canvas = world.load("pocketzee.gfx.canvas").Canvas(pixels)
    advice = "Plug me into the computer and run pocketzee flash again. Your saves are safe."
    world.load("pocketzee.widgets.page").draw_page(canvas, "Update unfinished", advice, 8)
    display = board["display"]
    driver = world.load("pocketzee.device.display")
    first_column, page_mode, _, _ = driver.CONTROLLERS[display["controller"]]
    given = {name: board[name] for name in ("display", "keys", "keys_high", "power")} | {
        "settings": page_mode + driver.TURNS[bool(display["rotation"])],
        "on": driver.EITHER_ON,
        "off": driver.EITHER_OFF,
        "first_column": first_column,
        "picture": b64encode(pixels),
    }
    return UNFINISHED.read_text("utf-8").replace("= {}", f"= {given!r}", 1).encode()
