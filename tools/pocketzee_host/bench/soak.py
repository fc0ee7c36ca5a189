"""Random keys, waits, power cuts and faults on every board: `make soak`."""

import random
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from typing import Annotated

import typer
from rich.progress import track

from pocketzee.engine.rules import GAME_NAMES

from ..boards.board import load_board, shipped_boards
from ..image.build import data_files
from ..image.filesystem import Flash
from ..sim.handheld import BLOCKS, Handheld
from ..sim.navigate import choose
from .positions import last_round

KEYS_A_RUN = 2000
_LONGEST_AUTO_PAUSE_MS = 300_000
# The ways from the start screen into what random keys would seldom find.
_MODES = (
    ("New game", "Dice", "Official"),
    ("New game", "Dice", "Scratchzee"),
    ("New game", "Yatzy"),
    ("New game", "Deal"),
    ("New game", "Players", "Add a name"),
    ("More", "Coach", "Training"),
)


def soak(board: str, seed: int) -> str:
    """One run. Returns what went wrong, if anything."""
    chance = random.Random(seed)
    wiring = load_board(board)
    # Random keys alone would seldom get through a whole game in coach mode.
    saves = last_round(chance.choice(GAME_NAMES)) if seed % 5 == 4 else {}
    handheld = Handheld(wiring, seed, Flash.holding(data_files(wiring) | saves, BLOCKS))
    for label in chance.choice(_MODES) if seed % 5 in (2, 3) else ():
        choose(handheld, label)
    hardware = handheld.hardware
    names = [*handheld.board["keys"], "ENTER", "ENTER", "ENTER", "DOWN"]
    for _ in range(KEYS_A_RUN):
        handheld.hold(chance.choice(names), chance.choice((1, 30, 30, 30, 30, 30, 30, 500)))
        handheld.wait(chance.choice((3, 25, 25, 25, 25, 60, 310)))
        _meddle(handheld, chance)
        if handheld.crashes:
            return f"{board}, seed {seed}: {handheld.console.getvalue()}"
    hardware.panel_connected = True
    hardware.set_usb(False)
    handheld.press("UP")
    handheld.wait(_LONGEST_AUTO_PAUSE_MS + 6000)
    asleep = hardware.sleeping and not hardware.panel.pump and not hardware.tone_hz
    set_aside = [path for path in handheld.flash.files() if ".sav." in path]
    handheld.switch_off()
    if set_aside or not asleep:
        return f"{board}, seed {seed}: {f'cannot read {set_aside}' if asleep else 'stays awake'}"
    return ""


def _meddle(handheld: Handheld, chance: random.Random) -> None:
    hardware, luck = handheld.hardware, chance.randrange(1000)
    if luck < 4:
        handheld.restart()
    elif luck < 14:
        handheld.wait(chance.choice((2100, 2100, 2100, 6000, 31_000)))
    elif luck < 16:
        hardware.panel_connected = False
        hardware.panel.power_up()
    elif luck < 17:
        hardware.set_usb(True)
        handheld.wait(60)
        hardware.set_usb(False)
    elif luck < 18:
        handheld.flash.chip.failing = True
    elif luck < 20:
        hardware.vsys_mv = chance.randrange(2800, 4500)
    elif luck < 120:
        hardware.panel_connected, handheld.flash.chip.failing = True, False


def main(
    keys: Annotated[int, typer.Option(min=KEYS_A_RUN)] = 1_000_000, first_seed: int = 0
) -> None:
    seeds = range(first_seed, first_seed + keys // KEYS_A_RUN)
    with ProcessPoolExecutor() as pool:
        results = pool.map(soak, cycle(shipped_boards()), seeds)
        failures = [result for result in track(results, "Pressing", len(seeds)) if result]
    print(*failures, f"{len(seeds) * KEYS_A_RUN} keys, {len(failures)} failed runs", sep="\n")
    raise typer.Exit(bool(failures))


if __name__ == "__main__":
    typer.run(main)
