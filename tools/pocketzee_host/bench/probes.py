"""Files that let the bench look into an otherwise unchanged install."""

from textwrap import indent

from ..common.paths import MAIN

KEY_PIN, SHOWN_PIN, ALLOCATED_PIN = 0, 1, 28  # free on every board

# One spare pin is high while a key is handled, and one changes after each picture.
_TIMES = f"""\
import machine
def press(self, key, press=App._press, busy=machine.Pin({KEY_PIN}, 1)):
    busy(1)
    press(self, key)
    busy(0)
def show(self, show=App.show, shown=machine.Pin({SHOWN_PIN}, 1)):
    show(self)
    shown.toggle()
App._press, App.show = press, show
"""

# A spare pin asks how much of the heap is allocated, after whatever is put in for {}.
_ALLOCATED = f"""\
import gc, machine
def read(pin):
    {{}}
    machine.mem32[0x4005800C] = gc.mem_alloc()
machine.Pin({ALLOCATED_PIN}, 0, 1).irq(read, machine.Pin.IRQ_FALLING)
"""

_START = "    app = App("
TIMES = {
    "/main.py": MAIN.read_text("utf-8").replace(_START, indent(_TIMES, "    ") + _START).encode()
}
ALLOCATED = {"/boot.py": _ALLOCATED.format("").encode()}
IN_USE = {"/boot.py": _ALLOCATED.format("gc.collect()").encode()}


def heap_of(size: int) -> dict[str, bytes]:
    ballast = (
        f"import gc\ngc.collect()\nballast = bytearray(gc.mem_alloc() + gc.mem_free() - {size})"
    )
    return {"/boot.py": ballast.encode()}
