"""Sets up the two kinds of display controller, and leaves them blank and lit."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .i2c import I2CBus
    from .spi import SPIBus

    Bus = I2CBus | SPIBus


class _CircuitPythonI2C:
    """Makes either bus look like the busio.I2C that Adafruit's driver writes to."""

    def __init__(self, bus: "Bus") -> None:
        self._bus = bus

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, buffer: bytes, start: int = 0, end: int = 0) -> None:
        # The driver probes with an empty write. The bus has found the panel already.
        if end:
            send = self._bus.data if buffer[start] == 0x40 else self._bus.command
            send(memoryview(buffer)[start + 1 : end])


def set_up_ssd1306(bus: "Bus") -> None:
    sys.path.insert(0, "/pocketzee/lib")
    try:
        from adafruit_ssd1306 import SSD1306_I2C
    finally:
        sys.path.pop(0)
    SSD1306_I2C(128, 64, _CircuitPythonI2C(bus))
    # Its work is done, and its modules hold several KB of heap.
    for name in [name for name in sys.modules if name.startswith("adafruit")]:
        del sys.modules[name]


def set_up_sh1106(bus: "Bus", off: bytes, on: bytes) -> None:
    bus.command(off + b"\x40\xa4\xa6\xd3\x00")  # undo any scrolling or inversion
    for page in range(8):
        bus.command(bytes((0xB0 | page, 0x00, 0x10)))
        bus.data(bytes(132))
    bus.command(on)
