"""Models of the LCD controllers' pins, and of the ST7567."""

from collections.abc import Callable
from typing import Any

from .panel import PAGES, REVERSED, WIDTH


class LcdController:
    """What it cannot take just then is lost, and counted among the `strays`."""

    fastest_hz: int
    reset_us: int  # for which it takes no command afterwards

    def __init__(self, wiring: dict[str, Any]) -> None:
        self.wiring = wiring
        self.bytes_received = self.strays = 0
        self.now_us: Callable[[], float] = lambda: 0
        self.is_backlit = "backlight" not in wiring
        self._is_in_reset = "reset" in wiring  # a pin that nobody drives is pulled down
        self.power_up()

    def power_up(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.deaf_until_us = self.now_us() + self.reset_us

    def set_reset_pin(self, level: int) -> None:
        if self._is_in_reset or not level:
            self.reset()
        self._is_in_reset = not level

    def hears(self, hertz: int) -> bool:
        is_ready = not self._is_in_reset and self.now_us() >= self.deaf_until_us
        self.strays += not is_ready
        return is_ready and hertz <= self.fastest_hz


class St7567(LcdController):
    fastest_hz, reset_us = 20_000_000, 5
    _COLUMNS = 132

    def reset(self) -> None:
        super().reset()
        self._ram = bytearray(at * 167 >> 2 & 0xFF for at in range(self._COLUMNS * PAGES))  # noise
        self.on = self._is_all_on = self._is_mirrored = self._is_reversed = False
        self._supply = self._page = self._column = 0
        self._drive = {"bias": 9, "ratio": 5}
        self.contrast = 32
        self._wants_contrast = False

    @property
    def pump(self) -> bool:
        """Whether it draws its working current. Off with all pixels on is the power-saving mode."""
        return self._supply == 7 and (self.on or not self._is_all_on)

    @property
    def upside_down(self) -> bool:
        return self._is_reversed == bool(self.wiring["rotation"])

    def frame(self) -> bytes:
        is_legible = self._drive == {"bias": 7, "ratio": 4} and 24 <= self.contrast <= 36
        if not (self.on and self.pump and is_legible):
            return bytes(WIDTH * PAGES)
        if self._is_all_on:
            return b"\xff" * (WIDTH * PAGES)
        pages = [self._ram[page * self._COLUMNS :][:WIDTH] for page in range(PAGES)]
        if self.wiring["rotation"] == 180:
            pages = [page[::-1] for page in pages]
        if self.upside_down:
            pages = [page.translate(REVERSED) for page in reversed(pages)]
        return b"".join(pages)

    def command(self, codes: bytes) -> None:
        self.bytes_received += len(codes)
        for code in codes:
            if self._wants_contrast:
                self.contrast, self._wants_contrast = code & 0x3F, False
            else:
                self._obey(code)

    def data(self, columns: bytes) -> None:
        self.bytes_received += len(columns)
        for byte in columns:
            if self._column >= self._COLUMNS or self._page >= PAGES:
                self.strays += 1  # the column does not wrap
                return
            column = self._COLUMNS - 1 - self._column if self._is_mirrored else self._column
            self._ram[self._page * self._COLUMNS + column] = byte
            self._column += 1

    def _obey(self, code: int) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code < 0x28:
            self._drive["ratio"] = code & 7
        elif code < 0x30:
            self._supply = code & 7
        elif code & 0xF0 == 0xB0:
            self._page = code & 0x0F
        elif code == 0x81:
            self._wants_contrast = True
        elif code in (0xA0, 0xA1):
            self._is_mirrored = code == 0xA1
        elif code in (0xA2, 0xA3):
            self._drive["bias"] = 7 if code == 0xA3 else 9
        elif code in (0xA4, 0xA5):
            self._is_all_on = code == 0xA5
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._is_reversed = code == 0xC8
        elif code == 0xE2:
            self.reset()
        elif code not in (0x40, 0xA6):  # no scrolling and no inversion, as after a reset
            raise NotImplementedError(f"display command 0x{code:02X}")
