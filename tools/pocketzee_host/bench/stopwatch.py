"""Presses the keys of an emulated Pico, and times each press."""

from ..sim.keypad import PRESS_MS, TAP_MS, Keypad
from ..sim.reader import read_text
from .emulator import EmulatedPico
from .probes import SAVING_PIN

_LONGEST_MS = 3000


class Stopwatch(Keypad):
    def __init__(self, pico: EmulatedPico) -> None:
        self.board = pico.board
        self._pico = pico
        self._saves = pico.watch(SAVING_PIN)
        self._laps_ms: list[float] = []

    def wait(self, milliseconds: float) -> None:
        self._pico.wait(milliseconds)

    def set_key(self, key: str, down: bool) -> None:
        self._pico.set_key(key, down)

    def frame(self) -> bytes:
        return self._pico.frame()

    def press(self, *keys: str) -> None:
        for key in keys:
            run_until_idle(self._pico)
            self.press_now(key)

    def press_now(self, key: str) -> None:
        """Times from the key's edge to the last byte on the panel, less any save before that."""
        pico = self._pico
        edge_ns = pico.now_ns
        pico.set_key(key, True)
        run_until_idle(pico)
        edges = [ns for ns in self._saves if edge_ns < ns < pico.last_byte_ns]
        saving_ns = sum(edges[1::2]) - sum(edges[::2])
        self._laps_ms.append((pico.last_byte_ns - edge_ns - saving_ns) / 1e6)
        pico.wait(TAP_MS)
        pico.set_key(key, False)
        pico.wait(PRESS_MS)

    def slowest(self) -> float:
        """In ms, of the presses since it was last asked."""
        laps_ms, self._laps_ms = self._laps_ms, []
        return max(laps_ms)

    def wake(self) -> float:
        """The ms from ENTER's edge to a lit panel."""
        pico = self._pico
        edge_ns = pico.now_ns
        pico.set_key("ENTER", True)
        while not pico.panel.on and pico.now_ns - edge_ns < _LONGEST_MS * 1e6:
            pico.wait(0.1)
        span_ns = pico.now_ns - edge_ns
        pico.wait(TAP_MS)
        pico.set_key("ENTER", False)
        pico.wait(PRESS_MS)
        return span_ns / 1e6


def run_until_idle(pico: EmulatedPico) -> None:
    """Until the firmware waits again."""
    start_ns = pico.now_ns
    pico.wait(1)
    while not pico.is_idle():
        pico.wait(0.25)
        if pico.now_ns - start_ns > _LONGEST_MS * 1e6:
            raise TimeoutError(f"the firmware does not come to rest:\n{read_text(pico.frame())}")
