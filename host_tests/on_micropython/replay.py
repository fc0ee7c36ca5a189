"""Plays the recording in the files `steps` and `dice`, and prints checksums of its frames.

An argument other than 0 is how many bytes of heap to leave free once the firmware has started.
"""

import gc
import json
import sys
from binascii import crc32

from stand_in import connect_hardware

# Both are read as they are needed, to keep them off the heap.
steps, dice = open("steps"), open("dice", "rb")  # noqa: SIM115
free_bytes = int(sys.argv[1])
sys.argv.clear()  # as on a Pico
hardware = connect_hardware()


ballast = []


def fill_the_heap(but_bytes):
    gc.collect()
    ballast.append(bytearray(gc.mem_free() - but_bytes))


def keep_the_coachs_viper_loaded():
    """Unlike the Pico's, this MicroPython leaks a block for each viper function that it loads.
    Over hours that cuts the heap into crumbs. Returns the bytes that they take, to be paid for."""
    gc.collect()
    before = gc.mem_alloc()
    for module in ("advisor", "values"):
        __import__("pocketzee.coach." + module)
    gc.collect()
    return gc.mem_alloc() - before


class ScaledGc:
    """For nav.py, which reckons in a Pico's bytes. Here the parts take 1.6 times as many."""

    collect = staticmethod(gc.collect)

    def mem_free(self):
        return gc.mem_free() * 5 // 8

    def threshold(self, size):
        gc.threshold(size * 8 // 5)


def next_step():
    while line := steps.readline():
        step = json.loads(line)
        if step == "frame":
            if not ballast and free_bytes:
                fill_the_heap(free_bytes - kept_bytes)
            print("".join(f"{crc32(page):08x}" for page in hardware.panel.pages()))
        elif isinstance(step, list):
            hardware.set_key(*step)
        else:
            hardware.clock.after(step, next_step)
            return
    sys.exit()


__import__("pocketzee.dice").dice.fair_die = lambda faces: dice.read(1)[0]
__import__("pocketzee.nav", None, None, ("Nav",)).gc = ScaledGc()
kept_bytes = keep_the_coachs_viper_loaded() if free_bytes else 0
next_step()
with open("/main.py") as file:
    exec(file.read(), {})
