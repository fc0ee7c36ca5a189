"""Carries commands and picture bytes to a display controller on SPI."""

from errno import EIO
from time import sleep_ms

from machine import SPI, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .i2c import Buffer

_SPI_HZ = const(4_000_000)  # the controllers' rated speed


class SPIBus:
    def __init__(self, config: "dict[str, Any]") -> None:
        # First, because SPI() also claims its default MISO pin, which may be one of those below.
        self._spi = SPI(config["unit"], _SPI_HZ, sck=Pin(config["sck"]), mosi=Pin(config["mosi"]))
        self._is_data = Pin(config["dc"], Pin.OUT)
        self._deselect = Pin(config["cs"], Pin.OUT, value=1)
        if "reset" in config:
            reset = Pin(config["reset"], Pin.OUT, value=0)
            sleep_ms(1)
            reset(1)
            sleep_ms(1)

    def begin(self) -> None:
        """Waking from a sleep changes the clock that SPI divides."""
        self._spi.init(baudrate=_SPI_HZ)

    def command(self, codes: "Buffer") -> None:
        self._send(0, codes)

    def data(self, columns: "Buffer") -> None:
        self._send(1, columns)

    def is_off(self) -> bool:
        raise OSError(EIO)  # no wire comes back from the panel

    def _send(self, is_data: int, payload: "Buffer") -> None:
        self._is_data(is_data)
        self._deselect(0)
        self._spi.write(payload)
        self._deselect(1)
