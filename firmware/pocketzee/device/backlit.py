"""What the LCDs have in common: SPI, a reset pin, and a light."""

from time import sleep_ms

from machine import Pin

from .spi import SPIBus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PULSE_MS = 10


class Backlit:
    """The light is on or off, and never dimmed: a light sleep would stop its PWM."""

    fault = found = ""  # no wire comes back from the panel
    below = None  # pixels, on a panel with height to spare

    def __init__(self, config: "dict[str, Any]", soft_reset: bytes) -> None:
        self.bus = SPIBus(config)  # first, so that the clock is at rest during the reset
        self.light = Pin(config["backlight"], Pin.OUT, value=0) if "backlight" in config else None
        if "reset" in config:
            reset = Pin(config["reset"], Pin.OUT, value=0)
            sleep_ms(_PULSE_MS)
            reset(1)
        else:
            sleep_ms(_PULSE_MS)
            self.bus.command(soft_reset)

    def check(self) -> bool:
        return True

    def switch_light(self, is_on: bool) -> None:
        if self.light:
            self.light(int(is_on))
