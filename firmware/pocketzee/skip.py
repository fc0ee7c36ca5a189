"""A key held at power-on, with a computer on USB, gives the REPL in place of the game."""

from time import ticks_diff, ticks_ms

from .widgets.page import draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .device.hardware import Hardware
    from .gfx.canvas import Canvas

_HELD_MS = 2000


def skip_if_wanted(hardware: "Hardware", canvas: "Canvas") -> bool:
    """Returns whether it is, and has then said so."""
    keys, power, start = hardware.keys, hardware.power, ticks_ms()
    while ticks_diff(ticks_ms(), start) < _HELD_MS:
        keys.take()
        power.rest(50)
        if not (keys.held() and power.may_be_on_usb()):
            return False
    if power.has_host:
        draw_page(canvas, "Game skipped", "The REPL is yours. Reset to play.")
        hardware.display.show(True)
        print("Pocketzee: a key was held at power-on, so the game is skipped.")
    return power.has_host
