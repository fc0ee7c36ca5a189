"""Carries commands and picture bytes to a display controller on SPI."""

from errno import EIO

from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .i2c import Buffer


class SPIBus:
    def __init__(self, config: "dict[str, Any]") -> None:
        self._hertz: int = config["freq"]
        sck, mosi, idle = Pin(config["sck"]), Pin(config["mosi"]), config["clock_idle"]
        # Without `miso=None` it would take its default pin, whatever the board has there.
        self._spi = SPI(
            config["unit"], self._hertz, polarity=idle, phase=idle, sck=sck, mosi=mosi, miso=None
        )
        self._is_data = Pin(config["dc"], Pin.OUT)
        self._deselect: Callable[[int], object] = lambda level: None  # CS is tied low
        if "cs" in config:
            self._deselect = Pin(config["cs"], Pin.OUT, value=1)

    def begin(self) -> None:
        """Waking from a sleep changes the clock that SPI divides."""
        self._spi.init(baudrate=self._hertz)

    def command(self, codes: "Buffer") -> None:
        self._send(0, codes)

    def data(self, columns: "Buffer") -> None:
        self._send(1, columns)

    def place(self, page: int, column: int, columns: "Buffer") -> None:
        self.command(bytes((0xB0 | page, column & 0x0F, 0x10 | column >> 4)))
        self.data(columns)

    def status(self) -> int:
        raise OSError(EIO)  # no wire comes back from the panel

    def _send(self, is_data: int, payload: "Buffer") -> None:
        self._is_data(is_data)
        self._deselect(0)
        self._spi.write(payload)
        self._deselect(1)
