"""Plays 1,000 games by the keys, printing the live heap after each, and then asks for a hint."""

import gc
import random
import sys

from stand_in import connect_hardware

hardware = connect_hardware()
random.seed(1)
for module in ("app", "nav", "device.hardware", "store.saves"):
    firmware = __import__("pocketzee." + module)
firmware.match.fair_die = lambda faces: random.randint(1, faces)
nav = firmware.nav.Nav("play")
app = firmware.app.App(nav, firmware.device.hardware.Hardware(), firmware.store.saves.Saves())


def showing(name):
    return type(nav.stack[-1]).__name__ == name


def keys():
    for _ in range(1000):
        yield from ("ENTER", "DOWN", "ENTER")  # the next kind of game, or first the Players menu
        if showing("Options"):
            yield from ("LEFT", "DOWN", "DOWN", "DOWN", "ENTER")
        while not showing("Finish"):
            yield from ("CLEAR", "CLEAR", "ENTER")
            if showing("LieDetector"):
                yield from ("RIGHT", "ENTER")
        yield from ("RIGHT", "RIGHT", "RIGHT", "RIGHT", "ENTER", "UP")  # quit, and wake
        gc.collect()
        print(app.saves.game.name, gc.mem_alloc())
    yield from ("ENTER", "DOWN", "ENTER", "MODE", "DOWN", "ENTER")
    print(app.saves.game.name, app.match.hint()[2])
    sys.exit()


def press_next(player=keys()):  # noqa: B008
    key = next(player)
    hardware.set_key(key, True)
    hardware.clock.after(30_000, lambda: hardware.set_key(key, False))
    hardware.clock.after(310_000, press_next)


app.saves.settings.animation = 0  # four frames fewer to draw for each roll
hardware.clock.after(500_000, press_next)
app.run()
