"""A colour LCD. What has changed is painted and sent in strips, through a small buffer."""

from array import array
from time import sleep_ms, ticks_diff, ticks_ms

import machine
from framebuf import RGB565, FrameBuffer

from .spi import Backlit
from .strips import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SOFT_RESET = b"\x01"
_SLEEP_OUT = b"\x11"
_OFF = b"\x28\x10"  # and asleep
_ON = b"\x29"
_COLUMNS = b"\x2a"
_ROWS = b"\x2b"
_WRITE = b"\x2c"
_ORIENT = b"\x36"
_BETWEEN_SLEEPS_MS = 120  # needed after a reset, and between sleeping and waking
_TURNED = 0xC0  # mirrors both ways
_BAND = 4  # rows of a tile
_STRIP = 1280  # pixels
DIMMING = {4: 104, 48: 168, 127: 224, 255: 256}  # in 256ths, by the Brightness setting


def shades_of(colours: bytes, brightness: int) -> "array[int]":
    """In RGB565, with the bytes in the order that they are sent."""
    shades, dimming = array("H"), DIMMING[brightness]
    for at in range(0, len(colours), 3):
        red, green, blue = [level * dimming >> 10 for level in colours[at : at + 3]]
        shades.append(red >> 1 << 3 | green >> 3 | (green & 7) << 13 | blue >> 1 << 8)
    return shades


class Display(Backlit):
    """The installer has worked out the geometry: see tools/pocketzee_host/boards/panels.py."""

    def __init__(self, config: "dict[str, Any]") -> None:
        # SPI divides a clock of 48 MHz until the first sleep, unless it is told otherwise.
        machine.freq(machine.freq(), machine.freq())  # type: ignore[call-overload]
        super().__init__(config, _SOFT_RESET)
        self._was_switched_at = ticks_ms()
        self._config = config
        self._buffer = array("H", range(_STRIP))
        self._painter = painter = Painter(config)
        self.pixels = painter.pixels
        self._changed = array("i", [0] * (-(-painter.size[1] // _BAND)))
        self._lit = self._is_awake = False
        self._chosen, self._laid_out = (127, 0), (0, 0)

    def adjust(self, contrast: int, flip: int) -> None:
        """Takes effect at the next `show`."""
        self._chosen = (contrast, flip)
        self._set_up()  # now, so that the controller wakes while the first screen loads

    def show(self, lit: bool) -> None:
        """A sleeping panel takes the picture too, so that it wakes with little to send."""
        self.bus.begin()
        if self._lit and not lit:
            self.switch_light(False)
        if self._laid_out != self._chosen:
            self._lay_out()
        self._send_changes()
        if lit != self._is_awake:
            self._switch(lit)
            self._wait(self._config["settle_ms"])
        if lit and not self._lit:
            self.bus.command(_ON)
            self.switch_light(True)
        self._lit = lit

    def _set_up(self) -> None:
        """Only once."""
        if steps := self._config.pop("set_up", ()):
            self._wait(_BETWEEN_SLEEPS_MS)
            for step in steps:
                self._tell(bytes(step[:1]), bytes(step[1:]))
            self._switch(True)

    def _switch(self, is_awake: bool) -> None:
        self._wait(_BETWEEN_SLEEPS_MS)
        self.bus.command(_SLEEP_OUT if is_awake else _OFF)
        self._is_awake, self._was_switched_at = is_awake, ticks_ms()

    def _wait(self, span_ms: int) -> None:
        age_ms = ticks_diff(ticks_ms(), self._was_switched_at)
        if 0 <= age_ms <= span_ms:  # a negative age is one that has wrapped
            sleep_ms(span_ms + 1 - age_ms)

    def _lay_out(self) -> None:
        """Puts the picture in the middle, and has all of it sent again."""
        config, size, (brightness, flip) = self._config, self._painter.size, self._chosen
        self._laid_out, self._shades = self._chosen, shades_of(self._painter.colours, brightness)
        self._set_up()
        self._wait(config["settle_ms"])
        self._tell(_ORIENT, bytes((config["orientation"] ^ _TURNED * flip,)))
        (x, y), width, height = config["corners"][flip], config["width"], config["height"]
        self._left, self._top = x + (width - size[0]) // 2, y + (height - size[1]) // 2
        if size != (width, height):
            self._open_window(x, y, width, height)
            FrameBuffer(self._buffer, len(self._buffer), 1, RGB565).fill(self._shades[0])
            for left in range(width * height, 0, -len(self._buffer)):
                self.bus.data(memoryview(self._buffer)[:left])
        for band in range(len(self._changed)):
            self._changed[band] = (1 << size[0] // 16) - 1

    def _send_changes(self) -> None:
        """Each run of tiles goes together with the same run in the bands below it."""
        changed, bands = self._changed, len(self._changed)
        self._painter.note_changes(changed)
        for band in range(bands):
            while tiles := changed[band]:
                first = 0
                while not tiles >> first & 1:
                    first += 1
                last, end = first, band
                while tiles >> last & 1:
                    last += 1
                tiles = (1 << last) - (1 << first)
                while end < bands and changed[end] & tiles == tiles:
                    changed[end] ^= tiles
                    end += 1
                self._send(16 * first, _BAND * band, 16 * (last - first), _BAND * end)

    def _send(self, x: int, y: int, width: int, end: int) -> None:
        painter, buffer = self._painter, self._buffer
        end = min(end, painter.size[1])
        self._open_window(self._left + x, self._top + y, width, end - y)
        rows = min(len(buffer) // width, end - y)
        strip, pixels = FrameBuffer(buffer, width, rows, RGB565), memoryview(buffer)
        for top in range(y, end, rows):
            height = min(rows, end - top)
            painter.paint(buffer, self._shades, strip, x, top, width, height)
            self.bus.data(pixels[: height * width])

    def _open_window(self, x: int, y: int, width: int, height: int) -> None:
        self._span(_COLUMNS, x, width)
        self._span(_ROWS, y, height)
        self.bus.command(_WRITE)

    def _span(self, command: bytes, first: int, count: int) -> None:
        """The first and the last, in two bytes each."""
        self.bus.command(command)
        self.bus.data((first * 0x10001 + count - 1).to_bytes(4, "big"))

    def _tell(self, command: bytes, arguments: bytes) -> None:
        self.bus.command(command)
        if arguments:
            self.bus.data(arguments)
