"""The figures of the review, training and deals."""

from pathlib import Path

from ..sim.navigate import choose, highlight
from ..sim.reader import read_text
from . import positions, probes
from .games import Figures, live_kb, start
from .stopwatch import Stopwatch

_LONGEST_JOB_MS = 60_000
_LOOK_MS = 100


def measure_review(uf2: Path, game: str) -> Figures:
    """Of a game for one in which every roll was used."""
    pico, _ = start(uf2, positions.finished(game), "New game")
    for label in ("More", "Coach"):
        choose(pico, label)
    highlight(pico, "Review")
    start_ns = pico.now_ns
    pico.press("ENTER")
    while "Par" not in (text := read_text(pico.frame())):
        if pico.now_ns - start_ns > _LONGEST_JOB_MS * 1e6:
            raise TimeoutError(f"the review does not end:\n{text}")
        pico.wait(_LOOK_MS)
    return {"review": (pico.now_ns - start_ns) / 1e9}


def measure_lessons(uf2: Path, game: str) -> Figures:
    """From the start screen, with the longest review, a full chart and a full list of deals."""
    pico, _ = start(uf2, positions.much_studied(game) | probes.TIMES_AND_HEAP, "New game")
    watch, heap = Stopwatch(pico), []

    def wait_for(sign: str) -> None:
        for _ in range(_LONGEST_JOB_MS // _LOOK_MS):
            heap.append(live_kb(pico))
            pico.wait(_LOOK_MS)
            if sign in read_text(pico.frame()):
                pico.wait(_LOOK_MS)
                return
        raise TimeoutError(f"{sign!r} does not show:\n{read_text(pico.frame())}")

    for label in ("New game", "Deal"):
        choose(watch, label)
    watch.press("DOWN", "MODE", "MODE")
    for label in ("More", "Coach", "Progress"):
        choose(watch, label)
    watch.press("DOWN", "MODE")
    choose(watch, "Review")
    wait_for("Par")
    watch.press("DOWN", "ENTER", "DOWN", "UP", "UP")
    wait_for("come")
    watch.press("ENTER", "MODE")
    for label in ("Training", "Start"):
        choose(watch, label)
    wait_for("Your move")
    watch.press("CLEAR", "DOWN", "UP", "UP")
    wait_for("ends")
    watch.press("ENTER", "MODE")
    return {"key": watch.slowest(), "lesson heap": max(heap)}
