"""The parts of a handheld, built from the board description that the installer wrote."""

import json
from time import sleep_ms

from machine import PWM, Pin

from .keys import Keys
from .power import Gauge, Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Tune = tuple[int, ...]  # hertz and milliseconds in turn; 0 Hz is a rest

_BLINK_MS = 20  # too short to matter to the batteries


class Sound:
    """The piezo. It plays one note at a time and never waits; the loop asks for the next."""

    def __init__(self, gpio: int | None, duty: int) -> None:
        """The `duty` is in percent. A speaker with no resistor needs a small one."""
        self._gpio = gpio
        self._duty = duty * 0x10000 // 100
        self._pwm: PWM | None = None
        self._tune: Tune = ()
        self._place = 0

    def is_playing(self) -> bool:
        """A sleep stops the PWM's clock, so the chip stays awake meanwhile."""
        return self._pwm is not None

    def start(self, tune: "Tune") -> None:
        self._tune, self._place = tune, 0

    def next_note(self) -> int:
        """Returns how many ms the note lasts, or 0 when the tune is over."""
        if self._gpio is None or self._place == len(self._tune):
            self.stop()
            return 0
        hertz = self._tune[self._place]
        self._place += 2
        self._pwm = self._pwm or PWM(Pin(self._gpio))
        if hertz:
            self._pwm.freq(hertz)
        self._pwm.duty_u16(self._duty if hertz else 0)
        return self._tune[self._place - 1]

    def stop(self) -> None:
        if self._pwm and self._gpio is not None:
            self._pwm.deinit()
            self._pwm = None
            Pin(self._gpio, Pin.OUT, value=0)  # a stopped PWM may leave the pin high


def read_wiring() -> "dict[str, Any]":
    with open("/pocketzee/board.json") as file:
        wiring: dict[str, Any] = json.load(file)
    return wiring


def hold_pins(wiring: "dict[str, Any]") -> None:
    """Such as one that powers the panel, or keeps an LED dark."""
    for gpio, level in wiring["held"]:
        Pin(gpio, Pin.OUT, value=level)


def open_display(config: "dict[str, Any]") -> "Any":
    """Each driver's module has a class Display. Only the one that is named is loaded."""
    return __import__(config["driver"], None, None, ("Display",)).Display(config)


class Hardware:
    def __init__(self) -> None:
        wiring = read_wiring()
        hold_pins(wiring)
        self.labels: dict[str, str] = wiring["labels"]
        self.has_piezo = bool(wiring["sound"])
        self.keys = Keys(wiring["keys"], wiring["keys_high"])
        self.power = Power(wiring["power"], self.keys)
        self.gauge = Gauge(wiring["power"])
        self.sound = Sound(wiring["sound"].get("piezo"), wiring["duty"])
        self.display = open_display(wiring["display"])
        self._led: int | None = wiring["power"].get("led")

    def blink(self) -> None:
        """The board's LED speaks when the display cannot."""
        if self._led is not None:
            led = Pin(self._led, Pin.OUT)
            led.value(1)
            sleep_ms(_BLINK_MS)
            led.value(0)
