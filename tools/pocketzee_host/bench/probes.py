"""boot.py files that let the bench look into an otherwise unchanged install."""

SAVING_PIN, LIVE_PIN, ALLOCATED_PIN = 20, 21, 22

# One spare pin is high during a save. Two ask for the heap's size, with and without a collection.
_PINS = f"""
import gc, machine
from pocketzee.saves import Saves
def store_and_tell(self, store=Saves.store, saving=machine.Pin({SAVING_PIN}, 1)):
    saving(1)
    store(self)
    saving(0)
Saves.store = store_and_tell
def tell(pin):
    machine.mem32[0x4005800C] = gc.mem_alloc()
def collect(pin):
    gc.collect()
    tell(pin)
machine.Pin({LIVE_PIN}, 0, 1).irq(collect, machine.Pin.IRQ_FALLING)
machine.Pin({ALLOCATED_PIN}, 0, 1).irq(tell, machine.Pin.IRQ_FALLING)
""".encode()

# The usual way to write such a game: clear, draw everything, send the whole frame, never sleep.
_USUAL_WAY = b"""
from pocketzee.device import display, power
from pocketzee.ui.view import View
draw = View.draw
def draw_all(self, canvas):
    del self._page_shown  # raises if it is renamed
    self._page_shown = -1
    return draw(self, canvas)
View.draw = draw_all
display.Display._send_changes, power.Power._sleep  # raises if they are renamed
display.Display._send_changes = display.Display._send_all
power.Power._sleep = power.Power._idle
"""

PINS, USUAL_WAY = {"/boot.py": _PINS}, {"/boot.py": _USUAL_WAY}
