"""boot.py files that let the bench look into an otherwise unchanged install."""

KEY_PIN, SHOWN_PIN, LIVE_PIN, ALLOCATED_PIN = 0, 1, 27, 28  # free on every board

# One spare pin is high while a key is handled, and one changes after each picture.
_TIMES = f"""
import machine
from pocketzee.app import App
def press(self, key, press=App._press, busy=machine.Pin({KEY_PIN}, 1)):
    busy(1)
    press(self, key)
    busy(0)
def show(self, show=App.show, shown=machine.Pin({SHOWN_PIN}, 1)):
    show(self)
    shown.toggle()
App._press, App.show = press, show
""".encode()

# Two spare pins ask for the heap's size, with and without a collection.
_HEAP = f"""
import gc, machine
def read(pin):
    machine.mem32[0x4005800C] = gc.mem_alloc()
machine.Pin({LIVE_PIN}, 0, 1).irq(lambda pin: read(gc.collect()), machine.Pin.IRQ_FALLING)
machine.Pin({ALLOCATED_PIN}, 0, 1).irq(read, machine.Pin.IRQ_FALLING)
""".encode()

# The usual way to write such a game: clear, draw everything, send the whole frame, never sleep.
_USUAL_WAY = b"""
from pocketzee.device import display, power
from pocketzee.gfx.canvas import Canvas
Canvas.recall  # raises if it is renamed
Canvas.recall = lambda self, subject: False
display.Display._send_changes, power.Power._sleep  # raises if they are renamed
display.Display._send_changes = display.Display._send_all
power.Power._sleep = power.Power._idle
"""

TIMES = {"/boot.py": _TIMES}
HEAP = {"/boot.py": _HEAP}
TIMES_AND_HEAP = {"/boot.py": _TIMES + _HEAP}
USUAL_WAY = {"/boot.py": _TIMES + _USUAL_WAY}
