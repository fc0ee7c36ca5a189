"""The battery's voltage."""

import sys
from time import sleep_ms

import machine
from machine import ADC, Pin
from micropython import const

_VSYS_PIN = const(29)
_FULL_SCALE_MV = const(9900)  # 3.3 V behind the Pico's divider by three
_LOWEST_MV = const(1800)  # a Pico runs on nothing outside these, so the pin is not on VSYS
_HIGHEST_MV = const(5600)
_FLAT_MV = const(300)  # below the gauge's lowest step
_MARGIN_MV = const(50)  # two cells are flat this far above what a Pico needs
_SETTLE_MS = const(2)
_SAMPLES = const(4)
# The ADC's control register. MicroPython has no other way to switch it off.
_ADC_CS = 0x400A_0000 if "RP2350" in getattr(sys.implementation, "_machine", "") else 0x4004_C000


class Gauge:
    def __init__(self, steps_mv: list[int] | None) -> None:
        self._steps_mv = steps_mv  # None if the board cannot measure
        self.forget()
        if steps_mv:
            _read_vsys_mv()  # takes the pad's pull-down off the divider, which then has to recover
            sleep_ms(_SETTLE_MS)

    def forget(self) -> None:
        self.millivolts = 0
        self.level: int | None = None  # how many of the steps the battery reaches
        self.is_flat = False

    def update(self) -> bool:
        """Returns whether the battery is newly found to be low."""
        if not self._steps_mv:
            return False
        self.millivolts = _read_vsys_mv()
        if not _LOWEST_MV <= self.millivolts <= _HIGHEST_MV:
            self.forget()
            return False
        self.is_flat = self.millivolts < max(self._steps_mv[0] - _FLAT_MV, _LOWEST_MV + _MARGIN_MV)
        level = sum(self.millivolts >= step for step in self._steps_mv)
        # The level only falls, so that a voltage on the edge of a step does not flicker.
        if self.level is not None and level >= self.level:
            return False
        self.level = level
        return level == 0


def _read_vsys_mv() -> int:
    adc = ADC(Pin(_VSYS_PIN))  # switches it on; ADC(3) would leave the pad's pull-down on
    samples = [adc.read_u16() for _ in range(2 * _SAMPLES)]
    machine.mem32[_ADC_CS] = 0  # or it would draw current through every sleep
    return sum(samples[_SAMPLES:]) // _SAMPLES * _FULL_SCALE_MV >> 16  # the first ones read low
