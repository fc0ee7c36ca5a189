"""Plays 1,000 games by the keys, printing the live heap after each, and then asks for a hint."""

import gc
import random
import sys

from stand_in import connect_hardware

hardware = connect_hardware()
__import__("pocketzee.engine.dice").engine.dice.roll_die = lambda faces: random.randint(1, faces)
random.seed(1)
app = __import__("pocketzee.app").app.App()


def showing(name):
    return type(app._session.screen).__name__ == name


def keys():
    for _ in range(1000):
        yield from ("ENTER", "DOWN", "ENTER")  # the next kind of game, or first the Players menu
        if showing("SeatsMenu"):
            yield from ("LEFT", "DOWN", "DOWN", "ENTER")
        while not showing("FinishScreen"):
            yield from ("CLEAR", "CLEAR", "ENTER")
            if showing("LieDetector"):
                yield from ("RIGHT", "ENTER")
        yield from ("RIGHT", "RIGHT", "RIGHT", "ENTER", "UP")  # quit, and wake
        gc.collect()
        print(app._saves.game.name, gc.mem_alloc())
    yield from ("ENTER", "DOWN", "ENTER", "MODE", "DOWN", "ENTER")
    print(app._saves.game.name, app._session.play.view.comment)
    sys.exit()


def press_next(player=keys()):  # noqa: B008
    key = next(player)
    hardware.set_key(key, True)
    hardware.clock.after(30_000, lambda: hardware.set_key(key, False))
    hardware.clock.after(310_000, press_next)


app._settings.animation = 0  # four frames fewer to draw for each roll
hardware.clock.after(500_000, press_next)
app.run()
