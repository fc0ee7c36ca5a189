"""The SPI bus of a display, and an LCD's reset pin and light."""

from errno import EIO
from time import sleep_ms

from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Buffer = bytes | bytearray | memoryview

_PULSE_MS = 2  # the controllers ask for 10 µs
_POWER_UP_MS = 10  # before one takes a command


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


class Backlit:
    """The light is on or off, and never dimmed: a light sleep would stop its PWM."""

    fault = found = ""  # no wire comes back from the panel

    def __init__(self, config: "dict[str, Any]", soft_reset: bytes) -> None:
        self.bus = SPIBus(config)  # first, so that the clock is at rest during the reset
        self._off = off = int(config.get("backlight_active") == "low")  # the light's level
        self.light = Pin(config["backlight"], Pin.OUT, value=off) if "backlight" in config else None
        if "reset" in config:
            reset = Pin(config["reset"], Pin.OUT, value=0)
            sleep_ms(_PULSE_MS)
            reset(1)
        else:
            sleep_ms(_POWER_UP_MS)
            self.bus.command(soft_reset)

    def warm_up(self) -> None:
        """An LCD is ready once it is out of its reset."""

    def check(self) -> bool:
        return True

    def switch_light(self, is_on: bool) -> None:
        if self.light:
            self.light(is_on ^ self._off)
