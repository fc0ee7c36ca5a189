"""Carries commands and picture bytes to a display controller on I2C."""

from errno import EIO

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Buffer = bytes | bytearray | memoryview

_I2C_HZ = const(400_000)  # the controllers' rated speed
_NOTHING = b"\xe3"  # the command that does nothing


class I2CBus:
    def __init__(self, config: "dict[str, Any]") -> None:
        """Raises OSError if nothing answers at either of the two addresses."""
        sda, scl = Pin(config["sda"]), Pin(config["scl"])
        self._i2c = I2C(config["unit"], sda=sda, scl=scl, freq=_I2C_HZ)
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

    def is_off(self) -> bool:
        self.command(_NOTHING)  # after picture bytes, an SH1106 would answer from its RAM
        return bool(self._i2c.readfrom(self.address, 1)[0] & 0x40)

    def _send(self, control: bytes, payload: "Buffer") -> None:
        # A byte that nobody acknowledges raises nothing; it only shortens the count.
        if self._i2c.writevto(self.address, (control, payload)) != 1 + len(payload):
            raise OSError(EIO)
