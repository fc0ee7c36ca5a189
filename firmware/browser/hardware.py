"""The parts that App is handed. Each passes on to the page what a pin or a bus would get."""

import json
from array import array
from time import ticks_ms

import framebuf
import page

from pocketzee.device.keys import Keys
from pocketzee.device.strips import Painter
from pocketzee.store.settings import SETTINGS, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEY_NAMES = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "CLEAR", "2ND", "MODE")
_DIGITS = tuple("0123456789")  # of a keyboard


def tell(kind: str, **details: object) -> None:
    """web/page/messages.d.ts lists the kinds."""
    details["kind"] = kind
    page.tell(json.dumps(details))


class Display:
    fault = ""
    lit = is_fresh = False  # of the latest picture

    def __init__(self) -> None:
        self.pixels = bytearray(1024)
        self.adjust(127, 0)  # a migration shows a picture before the settings are read

    def adjust(self, contrast: int, flip: int) -> None:
        self._contrast = contrast

    def check(self) -> bool:
        return True

    def show(self, lit: bool) -> None:
        self.lit, self.is_fresh = lit, True
        tell("frame", lit=lit, contrast=self._contrast, **self._picture())

    def _picture(self) -> dict[str, object]:
        return {"pixels": self.pixels.hex()}


class ColourDisplay(Display):
    """It sends the bands of four rows that have changed, with each pixel's place in `colours`."""

    def __init__(self) -> None:
        super().__init__()
        self._painter = Painter({})
        self.pixels = self._painter.pixels
        self._has_shown = False

    def _picture(self) -> dict[str, object]:
        painter, (width, height), bands = self._painter, self._painter.size, []
        changed = array("i", [not self._has_shown] * (height // 4))
        out, shades = array("H", bytes(8 * width)), array("H", range(len(painter.colours)))
        strip = framebuf.FrameBuffer(out, width, 4, framebuf.RGB565)
        painter.note_changes(changed)
        for band, tiles in enumerate(changed):
            if tiles:
                painter.paint(out, shades, strip, 0, 4 * band, width, 4)
                bands.append((4 * band, bytes(out).hex()))
        self._has_shown = True
        return {"bands": bands, "colours": painter.colours.hex()}


class _Button:
    on_trial = -1  # a browser's keys have no spikes

    def __init__(self, name: str) -> None:
        self.name, self.closed = name, False


class Buttons(Keys):
    """The handheld's own queue, repeats and long presses, fed by events in place of pins."""

    def __init__(self) -> None:
        super().__init__({})
        self._buttons: dict[str, Any] = {name: _Button(name) for name in _KEY_NAMES + _DIGITS}

    def move(self, name: str, is_down: bool) -> None:
        button = self._buttons[name]
        button.closed = is_down
        if is_down:
            self.latch(button, ticks_ms())

    def touch(self, finger: "Any") -> None:
        self.latch(finger, ticks_ms())


class Sound:
    """The page plays a whole tune at once, on the sound card's own clock."""

    def start(self, tune: tuple[int, ...]) -> None:
        self._tune = tune

    def next_note(self) -> int:
        tell("tune", notes=self._tune)
        return 0

    def stop(self) -> None:
        """Every tune is over within a second."""


class Mains:
    """The power and its gauge, where there is no battery."""

    on_usb, is_flat, level, millivolts = True, False, None, 0

    def forget(self) -> None:
        """There is no reading to forget."""


def _withdraw_flip() -> None:
    """A page cannot be held upside down. The saves keep the setting, for a real handheld."""
    for setting in SETTINGS:
        if setting.part == "f":
            setting.label = ""
    Settings.flip = 0  # type: ignore[assignment]


class Hardware:
    has_piezo = True

    def __init__(self, is_in_colour: bool) -> None:
        _withdraw_flip()
        self.labels = {name: name for name in _KEY_NAMES}
        self.display = ColourDisplay() if is_in_colour else Display()
        self.keys, self.sound = Buttons(), Sound()
        self.power = self.gauge = Mains()
