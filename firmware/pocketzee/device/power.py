"""Sleep, USB and the battery. No other module puts the chip to sleep."""

import sys
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

import machine
from machine import ADC, Pin

from .keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VSYS_PIN = 29
_FULL_SCALE_MV = 9900  # 3.3 V behind the divider by three
_LOWEST_MV = 1800  # a Pico runs on nothing outside these, so the pin is not on VSYS
_HIGHEST_MV = 5600
_FLAT_MV = 300  # below the gauge's lowest step
_MARGIN_MV = 50  # two cells are flat this far above what a Pico needs
_SETTLE_MS = 2
_SAMPLES = 4
# The ADC's control register. MicroPython has no other way to switch it off.
_ADC_CS = 0x400A_0000 if "RP2350" in getattr(sys.implementation, "_machine", "") else 0x4004_C000
# A sleep with no time never wakes on a key, so sleep comes in slices. A key's interrupt ends one
# early; the slice bounds the delay if that interrupt comes just before it.
_LIT_SLICE_MS = 50
_DARK_SLICE_MS = 400
_POLLING_SLICE_MS = 12  # shorter than any tap, for a chip that keys turn out not to wake
_LATE_EDGES = 3  # in a row; a single one may just have come as its slice ended
_STANDBY_MS = 600_000  # of darkness, before a power switch is told to cut off
_OFF_MS = 200  # for the switch to act, and the supply to fall
_HOST_GRACE_MS = 5000  # for a computer to find the port
_USB_FRAME_REGISTER = 0x5011_0048  # counts the host's frames, on RP2040 and RP2350 alike


class Gauge:
    def __init__(self, config: "dict[str, Any]") -> None:
        self._steps_mv: list[int] | None = config.get("battery_steps_mv")  # if it can measure
        self._gpio: int = config.get("battery_sense", _VSYS_PIN)
        self.forget()
        if self._steps_mv:
            _read_mv(self._gpio)  # takes the pad's pull-down off the divider, which has to recover
            sleep_ms(_SETTLE_MS)

    def forget(self) -> None:
        self.millivolts = 0
        self.level: int | None = None  # how many of the steps the battery reaches
        self.is_flat = False

    def update(self) -> bool:
        """Returns whether the battery is newly found to be low."""
        if not self._steps_mv:
            return False
        self.millivolts = _read_mv(self._gpio)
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


def _read_mv(gpio: int) -> int:
    adc = ADC(Pin(gpio))  # switches it on; ADC(3) would leave the pad's pull-down on
    samples = [adc.read_u16() for _ in range(2 * _SAMPLES)]
    machine.mem32[_ADC_CS] = 0  # or it would draw current through every sleep
    return sum(samples[_SAMPLES:]) // _SAMPLES * _FULL_SCALE_MV >> 16  # the first ones read low


class Power:
    def __init__(self, config: "dict[str, Any]", keys: Keys) -> None:
        self._keys = keys
        self._sense = None
        if "usb_sense" in config:
            self._sense = Pin(config["usb_sense"], Pin.IN)
            self._sense.irq(lambda pin: None, Pin.IRQ_RISING, hard=True)  # only to end a sleep
        self._off = Pin(config["off"], Pin.OUT, value=0) if "off" in config else None
        self._dark_ms = self._late_edges = 0
        self._frame = 0
        self._host_seen_at = ticks_ms()
        self._host_expected = True
        self.on_usb = self.has_host = False  # powered by a cable; and a computer is on it
        self.may_be_on_usb()

    def rest(self, span_ms: int | None, awake: bool = False) -> None:
        """Returns once a key is pressed or `on_usb` has changed, or after `span_ms`.

        No span means that the screen is dark and everything is saved.
        """
        deadline = ticks_add(ticks_ms(), span_ms or 0)
        was_on_usb = self.on_usb
        slice_ms = _DARK_SLICE_MS
        if span_ms is not None:
            self._dark_ms = 0
        while not self._keys.is_waiting():
            start = ticks_ms()
            stay_awake = self.may_be_on_usb() or awake
            if span_ms is not None:
                slice_ms = min(ticks_diff(deadline, ticks_ms()), _LIT_SLICE_MS)
            if slice_ms <= 0 or self.on_usb != was_on_usb:
                return
            if stay_awake:
                self._idle(min(slice_ms, _LIT_SLICE_MS))
            else:
                is_polling = self._late_edges >= _LATE_EDGES
                self._sleep(min(slice_ms, _POLLING_SLICE_MS) if is_polling else slice_ms)
            if span_ms is None and self.can_cut():
                self._dark_ms += ticks_diff(ticks_ms(), start)
                if self._dark_ms >= _STANDBY_MS:
                    self.cut()

    def can_cut(self) -> bool:
        return self._off is not None and not self.on_usb

    def cut(self) -> None:
        """Returns only if the power stays, as when the switch is not fitted."""
        assert self._off
        self._off.value(1)
        sleep_ms(_OFF_MS)
        self._off.value(0)
        self._dark_ms = 0

    def _sleep(self, span_ms: int) -> None:
        keys, start = self._keys, ticks_ms()
        keys.stirred = False
        if not keys.is_waiting():  # a key between here and the sleep waits out the slice
            machine.lightsleep(span_ms)
        was_noticed, was_late = keys.stirred, ticks_diff(ticks_ms(), start) >= span_ms
        keys.poll()
        if was_noticed:
            self._late_edges = self._late_edges + 1 if was_late else 0
        elif keys.stirred and was_late:
            self._late_edges = _LATE_EDGES  # the sleep has hidden the edge altogether

    def _idle(self, span_ms: int) -> None:
        is_waiting = self._keys.is_waiting
        for _ in range(span_ms):
            machine.idle()  # until the next interrupt, and 1 ms at most
            if is_waiting():
                return

    def restart_if_unplugged(self) -> None:
        """Unplugged USB still counts as mounted, which keeps its clocks running in every sleep."""
        if self._sense and not self._sense.value():
            machine.reset()

    def restart_when_unplugged(self) -> None:
        """For when the game gives way to the REPL, which never sleeps."""
        if self._sense:
            self._sense.irq(lambda pin: machine.reset(), Pin.IRQ_FALLING)

    def restart(self) -> None:
        machine.reset()

    def may_be_on_usb(self) -> bool:
        """Whether to stay awake so that mpremote can get in. Brings the attributes up to date.

        The pin alone will not do, as it rests high on some clones: a computer must show up too.
        """
        if self._sense:
            was_on_usb, self.on_usb = self.on_usb, bool(self._sense.value())
            if not self.on_usb:
                self.has_host = False
                return False
            if not was_on_usb:
                self._host_expected, self._host_seen_at = True, ticks_ms()
        frame = machine.mem32[_USB_FRAME_REGISTER]
        if frame != self._frame:
            self._frame, self._host_seen_at = frame, ticks_ms()
            self.has_host = self._host_expected = True
        elif self._host_expected and ticks_diff(ticks_ms(), self._host_seen_at) >= _HOST_GRACE_MS:
            self.has_host = self._host_expected = False
        if not self._sense:
            self.on_usb = self.has_host
        return self._host_expected
