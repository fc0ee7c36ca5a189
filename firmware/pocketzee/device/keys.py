"""The keys: latched by interrupt, debounced, and handed out in the order pressed."""

from time import sleep_us, ticks_add, ticks_diff, ticks_ms, ticks_us

from machine import Pin, disable_irq, enable_irq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks

_SETTLE_MS = 20  # an edge this soon after another is bounce
_SPIKE_US = 300  # a shorter pulse is noise on the wire
_TAP_MS = 15  # the shortest that a finger makes
_DOUBLE_MS = 300
_REPEAT_AFTER_MS = 400
_REPEAT_EVERY_MS = 130
_QUEUE_SIZE = 32
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")  # they repeat when held
_LONG_KEYS = ("ENTER", "MODE")  # they come once more, as a long press


class _Contact:
    def __init__(self, keys: "Keys", name: str, gpio: int, active_high: bool) -> None:
        self.name = name
        self.pin = Pin(gpio, Pin.IN, Pin.PULL_DOWN if active_high else Pin.PULL_UP)
        self.active = int(active_high)  # the pin's level while the key is down
        self.closed = self.pin() == self.active
        self.on_trial = -1  # its place in the queue, while it may yet turn out to be a spike
        self.closed_at_us = ticks_us()
        self._keys = keys
        self._last_edge = ticks_add(ticks_ms(), -_SETTLE_MS)
        self.pin.irq(self.on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def on_edge(self, pin: Pin) -> None:
        """A hard interrupt handler, so it must not allocate."""
        now_us, now, keys = ticks_us(), ticks_ms(), self._keys
        was_closed, self.closed = self.closed, pin() == self.active
        keys.stirred = True
        if self.on_trial >= 0 and not self.closed:
            place, self.on_trial = self.on_trial, -1
            if 0 <= ticks_diff(now_us, self.closed_at_us) < _SPIKE_US:
                keys.cancel(place)
                self._last_edge = ticks_add(now, -_SETTLE_MS)  # as if it had never been
                return
        # A negative age is one that has wrapped.
        if not was_closed and not 0 <= ticks_diff(now, self._last_edge) < _SETTLE_MS:
            if keys.may_have_missed_a_tap(now):
                keys.latch(self, now)
            elif self.closed:
                self.on_trial, self.closed_at_us = keys.latch(self, now), now_us
            else:
                return  # a spike that was over before the interrupt came
        self._last_edge = now


class Keys:
    def __init__(self, gpios: dict[str, int], active_high: bool = False) -> None:
        self.pressed_at = ticks_ms()  # of the press last taken; repeats do not move it
        self.is_long = self.is_repeat = False  # of the key last taken
        self.stirred = False  # set by every edge
        self._writing_since: Ticks | None = None
        # A ring that only interrupts add to and only `take` removes from, so it needs no lock.
        self._queue: list[_Contact | None] = [None] * _QUEUE_SIZE
        self._times = [self.pressed_at] * _QUEUE_SIZE
        self._head = self._tail = 0
        self._last: _Contact | None = None
        self._ignored: dict[str, Ticks] = {}  # when each key last made a move
        self._repeat_at: Ticks | None = None
        self._contacts = [_Contact(self, name, gpio, active_high) for name, gpio in gpios.items()]

    def latch(self, contact: _Contact, now: "Ticks") -> int:
        """Returns its place in the queue, or -1 if that is full."""
        head = (self._head + 1) % _QUEUE_SIZE
        if head == self._tail:
            return -1
        self._queue[head] = contact
        self._times[head] = now
        self._head = head
        return head

    def cancel(self, place: int) -> None:
        self._queue[place] = None

    def note_write(self, is_writing: bool) -> None:
        self._writing_since = ticks_ms() if is_writing else None

    def may_have_missed_a_tap(self, now: "Ticks") -> bool:
        """A flash erase holds interrupts off for longer than a tap. Any edge in it is a press."""
        since = self._writing_since
        return since is not None and ticks_diff(now, since) >= _TAP_MS

    def take(self, unguarded: tuple[str, ...] = ()) -> str | None:
        """The name of the next key pressed, or of a held one that is due again.

        The `unguarded` keys are never taken for doubled presses.
        """
        while self._tail != self._head:
            tail = (self._tail + 1) % _QUEUE_SIZE
            contact = self._queue[tail]
            if contact and contact.on_trial == tail:
                if 0 <= (age_us := ticks_diff(ticks_us(), contact.closed_at_us)) < _SPIKE_US:
                    sleep_us(_SPIKE_US - age_us)
                contact.on_trial = -1
            contact, when = self._queue[tail], self._times[tail]
            self._tail = tail
            if not contact:
                continue
            name = contact.name
            is_guarded = name in self._ignored and name not in unguarded
            if is_guarded and 0 <= ticks_diff(when, self._ignored[name]) < _DOUBLE_MS:
                continue
            self._last, self.pressed_at = contact, when
            comes_again = name in _ARROWS or name in _LONG_KEYS
            self.is_long = self.is_repeat = False
            self._repeat_at = ticks_add(when, _REPEAT_AFTER_MS) if comes_again else None
            return name
        if self._last and self.ms_to_repeat() == 0:
            self.is_long, self.is_repeat = self._last.name in _LONG_KEYS, True
            self._repeat_at = None if self.is_long else ticks_add(ticks_ms(), _REPEAT_EVERY_MS)
            return self._last.name
        return None

    def ms_to_repeat(self) -> int | None:
        if not (self._last and self._last.closed):
            self._repeat_at = None
        return None if self._repeat_at is None else max(0, ticks_diff(self._repeat_at, ticks_ms()))

    def is_waiting(self) -> bool:
        return self._tail != self._head

    def poll(self) -> None:
        """Catch up on any edge that a sleep has hidden."""
        for contact in self._contacts:
            if (contact.pin() == contact.active) != contact.closed:
                state = disable_irq()
                if (contact.pin() == contact.active) != contact.closed:
                    contact.on_edge(contact.pin)
                enable_irq(state)

    def held(self) -> list[str]:
        return [contact.name for contact in self._contacts if contact.closed]

    def ignore_double(self) -> None:
        """Drop presses of the key last taken that come within 300 ms of it."""
        assert self._last
        self._ignored[self._last.name] = self.pressed_at

    def stop_repeating(self) -> None:
        self._repeat_at = None
