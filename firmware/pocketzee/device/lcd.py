"""A one-colour LCD with an ST7567, whose memory is in pages like an OLED's."""

from time import sleep_ms

from .display import next_change
from .spi import Backlit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SOFT_RESET = b"\xe2"
# A bias of 1/7, no inversion or scrolling, the three parts of the supply, and a ratio of 4.
_SET_UP = b"\xa3\xa6\x40\x2f\x24"
_TURNS = (b"\xa0\xc8", b"\xa1\xc0")  # the right way up, and turned by 180 degrees
_TURNED_COLUMN = 4  # its memory is 132 columns wide
_CONTRAST = 30
_ON = b"\xa4\xaf"
_OFF = b"\xae\xa5"  # these two together are its power-saving mode
_WIDTH = 128
_RESET_MS = 10
# By the Brightness setting: steps of contrast, and whether the light is on. Daylight needs none.
_BRIGHTNESS = {4: (0, False), 48: (-3, True), 127: (0, True), 255: (3, True)}


class Display(Backlit):
    def __init__(self, config: "dict[str, Any]") -> None:
        super().__init__(config, _SOFT_RESET)
        sleep_ms(_RESET_MS)
        self.bus.command(_SET_UP + _OFF)
        self.pixels, self._shown = bytearray(8 * _WIDTH), bytearray(8 * _WIDTH)
        self._is_mounted_turned = bool(config["rotation"])
        self._lit = False
        self._chosen = self._applied = (0, 0)
        self.adjust(127, 0)

    def adjust(self, contrast: int, flip: int) -> None:
        """Takes effect at the next `show`."""
        self._chosen = (contrast, self._is_mounted_turned ^ flip)

    def show(self, lit: bool) -> None:
        bus, (brightness, is_turned) = self.bus, self._chosen
        steps, wants_light = _BRIGHTNESS[brightness]
        bus.begin()
        if self._chosen != self._applied:
            self._applied = self._chosen
            bus.command(_TURNS[is_turned] + bytes((0x81, _CONTRAST + steps)))
            self._shown[:] = self.pixels
            for start in range(0, len(self.pixels), _WIDTH):
                self._send(start, start + _WIDTH)
        end = 0
        while change := next_change(self.pixels, self._shown, end):
            end = change & 0xFFFF
            self._send(change >> 16, end)
        if lit != self._lit:
            self._lit = lit
            bus.command(_ON if lit else _OFF)
        self.switch_light(lit and wants_light)

    def _send(self, start: int, end: int) -> None:
        column = start % _WIDTH + _TURNED_COLUMN * self._applied[1]
        self.bus.place(start // _WIDTH, column, memoryview(self.pixels)[start:end])
