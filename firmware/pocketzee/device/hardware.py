"""The parts of a handheld, built from its board description."""

from .battery import Gauge
from .keys import Keys
from .power import Power
from .sound import Sound


class Hardware:
    def __init__(self) -> None:
        from .wiring import open_display, read_wiring  # late, so that it can be let go again

        wiring = read_wiring()
        self.labels: dict[str, str] = wiring["labels"]
        self.has_piezo = bool(wiring["sound"])
        self.keys = Keys(wiring["keys"], wiring["keys_high"])
        self.power = Power(wiring["power"], self.keys)
        self.gauge = Gauge(wiring["power"].get("battery_steps_mv"))
        self.sound = Sound(wiring["sound"].get("piezo"))
        self.display = open_display(wiring["display"])
        self._led: int | None = wiring["power"].get("led")

    def blink(self) -> None:
        if self._led is not None:
            from .led import blink

            blink(self._led)
