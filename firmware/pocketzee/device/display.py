"""The OLED panel: finds out which it is, sets it up, and sends it only what has changed."""

import sys
from time import sleep_ms, ticks_diff, ticks_ms

import micropython
from machine import Pin

from .i2c import I2CBus
from .spi import SPIBus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = bytearray
    Bus = I2CBus | SPIBus

# The first column on the glass, and the commands for page addressing, on and off. The charge pump
# goes on before the panel and off after it. An SH1106's RAM is 132 columns wide.
_CONTROLLERS = {
    "ssd1306": (0, b"\x20\x02", b"\x8d\x14\xaf", b"\xae\x8d\x10"),
    "sh1106": (2, b"", b"\xad\x8b\xaf", b"\xae\xad\x8a"),
}
# For a module that does not say which it is: both supplies, so that neither kind stays dark.
_EITHER_ON = b"\x40\x8d\x14\xad\x8b\xaf"
_EITHER_OFF = b"\xae\x8d\x10\xad\x8a"
_TURNS = (b"\xa1\xc8", b"\xa0\xc0")  # the right way up, and turned by 180 degrees

_WIDTH = 128
_BYTES = 1024  # eight pages of 128 columns, each byte eight pixels tall
_DEAF_MS = 110  # some panels take no notice of the bus for 100 ms after switching on
_JOIN_GAP = 10  # unchanged bytes that cost less to send than to skip
_KINDS = {3: "ssd1306", 6: "ssd1306", 7: "ssd1306", 8: "sh1106"}  # by their status's low bits
_ON = b"\xaf"


@micropython.viper
def next_change(pixels: ptr8, shown: ptr8, start: int) -> int:
    """Copy the next changed stretch of one page to `shown`. Returns start << 16 | end, or 0."""
    while start < _BYTES and pixels[start] == shown[start]:
        start += 1
    if start == _BYTES:
        return 0
    page_end = (start | (_WIDTH - 1)) + 1
    end = start
    at = start
    while at < page_end and at - end <= _JOIN_GAP:
        if pixels[at] != shown[at]:
            shown[at] = pixels[at]
            end = at + 1
        at += 1
    return start << 16 | end


class Display:
    """A lost panel raises nothing: `fault` says why, until `check` finds it again."""

    def __init__(self, config: "dict[str, Any]") -> None:
        self.pixels = bytearray(_BYTES)
        self.fault = ""
        self.found = ""  # the controller, if the module says which it is
        self._lit = False
        self._config = config
        self._shown = bytearray(_BYTES)
        self._settings = b""
        self.adjust(127, 0)
        self._set_up()

    def adjust(self, contrast: int, flip: int) -> None:
        """Takes effect at the next `show`."""
        settings = _TURNS[bool(self._config["rotation"]) ^ flip] + bytes((0x81, contrast))
        if settings != self._settings:
            self._settings, self._adjusted = settings, True

    def check(self) -> bool:
        """Whether the panel has been showing the picture. If not, it is set up again."""
        if not self.fault:
            try:
                # A panel that lost its power for a moment answers again, but is switched off.
                if not (self._lit and self.found and self.bus.status() & 0x40):
                    return True
            except OSError:
                pass
        self._set_up()
        return False

    def show(self, lit: bool) -> None:
        """Bring the panel up to date. A dark one gets the picture too, so that it wakes at once."""
        if self.fault:
            return
        try:
            self.bus.begin()
            if not lit:
                if self._lit:
                    self.bus.command(self._off)
                self._send_changes()
            elif self._adjusted or not self._lit:
                self._light()
            else:
                self._send_changes()
            self._lit = lit
        except OSError:
            self._lose()

    def warm_up(self) -> None:
        """Switches the blank panel on, so that it listens by the time that there is a picture."""
        try:
            if not self.fault:
                self._switch_on()
        except OSError:
            self._lose()

    def _switch_on(self) -> None:
        self.bus.command(self._page_mode + self._settings + self._on)
        self._lit, self._adjusted, self._lit_at = True, True, ticks_ms()

    def _light(self) -> None:
        if not self._lit:
            self._switch_on()
            try:
                self._send_changes()
            except OSError:
                pass  # it may be deaf for now, and gets everything below
        age_ms = ticks_diff(ticks_ms(), self._lit_at)
        if 0 <= age_ms < _DEAF_MS:  # a negative age is one that has wrapped
            sleep_ms(_DEAF_MS - age_ms)
        self.bus.command(self._page_mode + self._settings)
        self._adjusted = False
        # A flip moves only new bytes, and a dark panel may have lost its power unseen.
        self._send_all()

    def _set_up(self) -> None:
        try:
            self.bus, self.found = _set_up_panel(self._config)
            kind = _CONTROLLERS[self.found or self._config["controller"]]
            self._first_column, self._page_mode = kind[:2]
            self._on, self._off = kind[2:] if self.found else (_EITHER_ON, _EITHER_OFF)
            self.bus.command(self._page_mode + self._off)
        except OSError:
            self._lose()
            return
        self._shown = bytearray(_BYTES)
        self._lit = False
        self.fault = ""

    def _lose(self) -> None:
        if not self.fault:
            self.fault = "No display answers on SDA GP%(sda)d, SCL GP%(scl)d." % self._config
            print("Pocketzee:", self.fault, "Check those wires, and its VCC and GND.")

    def _send_all(self) -> None:
        self._shown[:] = self.pixels
        for page in range(0, _BYTES, _WIDTH):
            self._send(page, page + _WIDTH)

    def _send_changes(self) -> None:
        end = 0
        while change := next_change(self.pixels, self._shown, end):
            end = change & 0xFFFF
            self._send(change >> 16, end)

    def _send(self, start: int, end: int) -> None:
        column = start % _WIDTH + self._first_column
        self.bus.place(start // _WIDTH, column, memoryview(self.pixels)[start:end])


def _set_up_panel(config: "dict[str, Any]") -> "tuple[Bus, str]":
    """Leaves it blank and dark. Also returns its controller, if that can be told.

    Raises OSError if no display answers.
    """
    if "reset" in config:
        reset = Pin(config["reset"], Pin.OUT, value=0)
        sleep_ms(1)
        reset(1)
        sleep_ms(1)
    bus = SPIBus(config) if config["bus"] == "spi" else I2CBus(config)
    try:
        found = _KINDS.get(bus.status() & 0x0F, "")
    except OSError:
        found = ""  # not every module can be read
    (_set_up_sh1106 if (found or config["controller"]) == "sh1106" else _set_up_ssd1306)(bus)
    return bus, found


class _CircuitPythonI2C:
    """Makes either bus look like the busio.I2C that Adafruit's driver writes to."""

    def __init__(self, bus: "Bus") -> None:
        self._bus = bus

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, buffer: bytes, start: int = 0, end: int = 0) -> None:
        # The driver probes with an empty write, but the bus has found the panel already. It also
        # switches on twice along the way, after which a panel may miss what follows.
        if end and buffer[start + 1 : end] != _ON:
            send = self._bus.data if buffer[start] == 0x40 else self._bus.command
            send(memoryview(buffer)[start + 1 : end])


def _set_up_ssd1306(bus: "Bus") -> None:
    sys.path.insert(0, "/.pz/lib")  # in the bundle
    try:
        from adafruit_ssd1306 import SSD1306_I2C
    finally:
        sys.path.pop(0)
    SSD1306_I2C(128, 64, _CircuitPythonI2C(bus))
    # Its work is done, and its modules hold 7 KB of heap.
    for name in [name for name in sys.modules if name.startswith("adafruit")]:
        del sys.modules[name]


def _set_up_sh1106(bus: "Bus") -> None:
    bus.command(b"\xae\x40\xa4\xa6\xd3\x00")  # off, with no scrolling or inversion
    for page in range(8):
        bus.command(bytes((0xB0 | page, 0x00, 0x10)))
        bus.data(bytes(132))
