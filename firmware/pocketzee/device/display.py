"""The OLED panel: sets it up, and sends it only what has changed."""

from time import sleep_ms, ticks_diff, ticks_ms

import micropython
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = bytearray

# The first column on the glass, and the commands for page addressing, on and off. The charge pump
# goes on before the panel and off after it. An SH1106's RAM is 132 columns wide.
CONTROLLERS = {
    "ssd1306": (0, b"\x20\x02", b"\x8d\x14\xaf", b"\xae\x8d\x10"),
    "sh1106": (2, b"", b"\xad\x8b\xaf", b"\xae\xad\x8a"),
}
# For a module that does not say which it is: both supplies, so that neither kind stays dark.
EITHER_ON = b"\x40\x8d\x14\xad\x8b\xaf"
EITHER_OFF = b"\xae\x8d\x10\xad\x8a"
TURNS = (b"\xa1\xc8", b"\xa0\xc0")  # the right way up, and turned by 180 degrees

_WIDTH = const(128)
_BYTES = const(1024)  # eight pages of 128 columns, each byte eight pixels tall
_DEAF_MS = const(110)  # some panels take no notice of the bus for 100 ms after switching on
_JOIN_GAP = const(10)  # unchanged bytes that cost less to send than to skip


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

    below = None  # pixels, on a panel with height to spare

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
        settings = TURNS[bool(self._config["rotation"]) ^ flip] + bytes((0x81, contrast))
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

    def _light(self) -> None:
        self.bus.command(self._page_mode + self._settings)
        self._adjusted = False
        if not self._lit:
            self.bus.command(self._on)
            start = ticks_ms()
            try:
                self._send_changes()
            except OSError:
                pass  # it may be deaf for now, and gets everything below
            sleep_ms(max(0, _DEAF_MS - ticks_diff(ticks_ms(), start)))
        # A flip moves only new bytes, and a dark panel may have lost its power unseen.
        self._send_all()

    def _set_up(self) -> None:
        from .panel_setup import set_up  # late, so that it can be let go again

        try:
            self.bus, self.found = set_up(self._config)
            kind = CONTROLLERS[self.found or self._config["controller"]]
            self._first_column, self._page_mode = kind[:2]
            self._on, self._off = kind[2:] if self.found else (EITHER_ON, EITHER_OFF)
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
