"""Virtual time, and the `time` module that the firmware sees."""

from heapq import heappop, heappush

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICKS_PERIOD = 1 << 30


class Clock:
    def __init__(self) -> None:
        self.now_us = 0
        self._events: list[tuple[int, int, Callable[[], object]]] = []
        self._scheduled = 0  # keeps events of the same instant in order

    def after(self, delay_us: int, action: "Callable[[], object]") -> None:
        self._scheduled += 1
        heappush(self._events, (self.now_us + delay_us, self._scheduled, action))

    def advance(self, span_us: int, until: "Callable[[], bool] | None" = None) -> None:
        """Let time pass and events happen. `until` can end it early, after any event."""
        end = self.now_us + span_us
        while self._events and self._events[0][0] <= end:
            self.now_us, _, action = heappop(self._events)
            action()
            if until and until():
                return
        self.now_us = max(self.now_us, end)  # an event may itself have taken time


class Time:
    def __init__(self, clock: Clock, first_tick: int = 0) -> None:
        self._clock = clock
        self._zero_us = clock.now_us - first_tick * 1000

    def ticks_ms(self) -> int:
        return (self._clock.now_us - self._zero_us) // 1000 % TICKS_PERIOD

    def ticks_us(self) -> int:
        return (self._clock.now_us - self._zero_us) % TICKS_PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        if abs(delta) >= TICKS_PERIOD // 2:
            raise OverflowError("ticks interval overflow")
        return (ticks + delta) % TICKS_PERIOD

    def ticks_diff(self, end: int, start: int) -> int:
        return (end - start + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2

    def sleep_us(self, span: int) -> None:
        self._clock.advance(span)

    def sleep_ms(self, span: int) -> None:
        self._clock.advance(max(span * 1000, 1))
