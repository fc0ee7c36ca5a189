"""What happens when the game cannot run: a screen that says why, and sleep.

Nothing restarts without a key, so there is no boot loop.
"""

import gc
import io
import sys
from time import sleep_ms

from .device.hardware import hold_pins, open_display, read_wiring
from .device.keys import Keys
from .device.power import Power
from .gfx.canvas import Canvas
from .gfx.glyphs import DOWN
from .store import files
from .widgets.diagnosis import draw_crash
from .widgets.page import draw_hints, draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LOG_FILE = "crash.log"
_LOG_BYTES = 1024
_LIT_MS = 60_000
_DEAF_MS = 1500  # presses this soon were meant for the game


class _Halt:
    """Shows a picture for a minute after each key, with as little of the game as will do."""

    def __init__(self) -> None:
        try:
            self.wiring = wiring = read_wiring()
            hold_pins(wiring)
        except (OSError, ValueError, KeyError):
            self.wiring = wiring = {"keys": {}, "keys_high": False, "power": {}}  # to sleep with
        self._keys = Keys(wiring["keys"], wiring["keys_high"])
        self.power = Power(wiring["power"], self._keys)
        self._display: Any = None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str | None) -> None:
        """None is a time-out, or the key that lights the screen again."""

    def run(self) -> None:
        keys, power, is_lit = self._keys, self.power, True
        self._show(is_lit)
        sleep_ms(_DEAF_MS)
        while keys.take():
            keys.stop_repeating()
        while True:
            was_on_usb = power.on_usb
            power.rest(_LIT_MS if is_lit else None)
            key = keys.take()
            keys.stop_repeating()
            self.press(key if is_lit else None)
            if was_on_usb:
                power.restart_if_unplugged()
            is_lit = key is not None
            self._show(is_lit)

    def _show(self, is_lit: bool) -> None:
        try:
            self._display = display = self._display or open_display(self.wiring["display"])
            try:
                self.draw(Canvas(display.pixels))
            finally:
                display.check()
                display.show(is_lit)
        except Exception:
            pass  # the drawing is what is broken; sleep all the same


class _Unfinished(_Halt):
    def draw(self, canvas: Canvas) -> None:
        advice = "Plug me in and install again, by page or pocketzee flash. Your saves are safe."
        draw_page(canvas, "Update unfinished", advice, 8)


class _Crash(_Halt):
    def __init__(self, report: str) -> None:
        super().__init__()
        self._lines = report.strip().split("\n")
        self._drops_game = False

    def press(self, key: str | None) -> None:
        if key == "ENTER":
            if self._drops_game:
                files.Storage().set_aside(files.GAME_FILE)
            self.power.restart()
        self._drops_game = key == "DOWN"

    def draw(self, canvas: Canvas) -> None:
        # The last is such as:  File "pocketzee.screens.play", in enter
        places = [line.split() for line in self._lines if line.startswith("  File ")]
        place = "%s, in %s" % (places[-1][1].strip('",'), places[-1][-1]) if places else ""
        draw_crash(canvas, place.split("/")[-1].replace("pocketzee.", ""), self._lines[-1])
        enter = self.wiring["labels"]["ENTER"]
        if self._drops_game:
            draw_hints(canvas, (enter, "restart without the game"))
        else:
            draw_hints(canvas, (enter, "restart"), (DOWN, "drop the game"))


def report_unfinished_update() -> None:
    print("Pocketzee: an update is unfinished. Run `pocketzee flash` again.")
    _Unfinished().run()


def report_crash(error: Exception) -> None:
    gc.collect()
    text = io.StringIO()
    sys.print_exception(error, text)
    report = text.getvalue().replace(", line 1,", ",")  # compiled code has no line numbers
    print(report)
    try:
        older = b"".join(files.read_file(LOG_FILE) or ())
        files.write_file(LOG_FILE, [(older + report.encode())[-_LOG_BYTES:]])
    except OSError:
        pass
    _Crash(report).run()
