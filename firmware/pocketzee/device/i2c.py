"""The I2C bus of an OLED."""

from errno import EIO

from machine import I2C, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .spi import Buffer

_LONGEST_BITS = 12_000  # of a transfer, with some to spare: the time-out covers all of one
_NOTHING = b"\xe3"  # the command that does nothing


class I2CBus:
    def __init__(self, config: "dict[str, Any]") -> None:
        """Raises OSError if nothing answers at either of the two addresses."""
        sda, scl = Pin(config["sda"]), Pin(config["scl"])
        timeout_us = max(50, _LONGEST_BITS * 1000 // config["freq"]) * 1000
        self._i2c = I2C(config["unit"], sda=sda, scl=scl, freq=config["freq"], timeout=timeout_us)
        self._place = bytearray(b"\x80\0\x80\0\x80\0\x40")  # three commands, then data
        self.address = config["address"]
        try:
            self.command(_NOTHING)
        except OSError:
            self.address ^= 1
            self.command(_NOTHING)

    def begin(self) -> None:
        pass

    def command(self, codes: "Buffer") -> None:
        self._send(b"\x00", codes)

    def data(self, columns: "Buffer") -> None:
        self._send(b"\x40", columns)

    def place(self, page: int, column: int, columns: "Buffer") -> None:
        """In one transfer, as a cursor move is several of these."""
        head = self._place
        head[1], head[3], head[5] = 0xB0 | page, column & 0x0F, 0x10 | column >> 4
        self._send(head, columns)

    def status(self) -> int:
        self.command(_NOTHING)  # after picture bytes, an SH1106 would answer from its RAM
        return self._i2c.readfrom(self.address, 1)[0]

    def _send(self, control: "Buffer", payload: "Buffer") -> None:
        # A byte that nobody acknowledges raises nothing; it only shortens the count.
        if self._i2c.writevto(self.address, (control, payload)) != len(control) + len(payload):
            raise OSError(EIO)
