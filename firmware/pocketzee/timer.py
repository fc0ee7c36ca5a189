"""Something for the loop to do later."""

from time import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from _mpy_shed.time_mp import _TicksMs as Ticks


class Timer:
    """Stop it before a long sleep: ticks wrap, and a deadline six days old looks like a new one."""

    def __init__(self, action: "Callable[[], object]") -> None:
        self._action = action
        self._due: Ticks | None = None

    def start(self, span_ms: int, since: "Ticks | None" = None) -> None:
        self._due = ticks_add(ticks_ms() if since is None else since, span_ms)

    def stop(self) -> None:
        self._due = None

    def ms_left(self) -> int | None:
        return None if self._due is None else max(0, ticks_diff(self._due, ticks_ms()))

    def fire(self) -> None:
        self._due = None
        self._action()
