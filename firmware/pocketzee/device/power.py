"""Sleep and USB. No other module puts the chip to sleep."""

from time import ticks_add, ticks_diff, ticks_ms

import machine
from machine import Pin
from micropython import const

from .keys import Keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A sleep with no time never wakes on a key, so sleep comes in slices. A key's interrupt ends one
# early; the slice bounds the delay if that interrupt comes just before it.
_LIT_SLICE_MS = const(50)
_DARK_SLICE_MS = const(400)
_POLLING_SLICE_MS = const(25)  # shorter than any tap, for a chip that keys turn out not to wake
_HOST_GRACE_MS = const(5000)  # for a computer to find the port
_USB_FRAME_REGISTER = 0x5011_0048  # counts the host's frames, on RP2040 and RP2350 alike


class Power:
    def __init__(self, config: "dict[str, Any]", keys: Keys) -> None:
        self._keys = keys
        self._sense = None
        if "usb_sense" in config:
            self._sense = Pin(config["usb_sense"], Pin.IN)
            self._sense.irq(lambda pin: None, Pin.IRQ_RISING, hard=True)  # only to end a sleep
        self._keys_wake = True
        self._frame = 0
        self._host_seen_at = ticks_ms()
        self._host_expected = True
        self.on_usb = False
        self.may_be_on_usb()

    def rest(self, span_ms: int | None, awake: bool = False) -> None:
        """Returns after `span_ms`, if given, or once a key is pressed or `on_usb` has changed."""
        deadline = ticks_add(ticks_ms(), span_ms or 0)
        was_on_usb = self.on_usb
        slice_ms = _DARK_SLICE_MS
        while not self._keys.is_waiting():
            stay_awake = self.may_be_on_usb() or awake
            if span_ms is not None:
                slice_ms = min(ticks_diff(deadline, ticks_ms()), _LIT_SLICE_MS)
            if slice_ms <= 0 or self.on_usb != was_on_usb:
                return
            if stay_awake:
                self._idle(min(slice_ms, _LIT_SLICE_MS))
            else:
                self._sleep(slice_ms if self._keys_wake else min(slice_ms, _POLLING_SLICE_MS))

    def _sleep(self, span_ms: int) -> None:
        start = ticks_ms()
        if not self._keys.is_waiting():  # a key between here and the sleep waits out the slice
            machine.lightsleep(span_ms)
        self._keys.poll()
        if self._keys.is_waiting():
            self._keys_wake = ticks_diff(ticks_ms(), start) < span_ms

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
        """Whether to stay awake so that mpremote can get in. Brings `on_usb` up to date."""
        if self._sense:
            self.on_usb = bool(self._sense.value())
            return self.on_usb
        frame = machine.mem32[_USB_FRAME_REGISTER]
        if frame != self._frame:
            self._frame, self._host_seen_at = frame, ticks_ms()
            self.on_usb = self._host_expected = True
        elif self._host_expected and ticks_diff(ticks_ms(), self._host_seen_at) >= _HOST_GRACE_MS:
            self.on_usb = self._host_expected = False
        return self._host_expected
