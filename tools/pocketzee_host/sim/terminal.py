"""The handheld in a terminal."""

import sys
import time
from itertools import zip_longest

from rich.console import Console

from ..common.errors import UserError
from ..standins.unscale import is_in_colour
from .fingers import Fingers
from .handheld import Handheld
from .keyboard import DIGITS, KEYBOARD, LONG_KEY_FOR, QUIT, keys_by_name
from .picture import to_bitmap
from .raw_keys import raw_keys
from .reader import read_text
from .upright import Upright

_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_FRAME_SECONDS = 0.015
_ASLEEP = "Asleep. Press a key."


def render(handheld: Handheld, columns: int, rows: int) -> list[str]:
    """Solid pixels where there is room. At 80x24 they are dots, with the text spelled out below.

    The colour look has too many pixels for either, and is only spelled out.
    """
    board = handheld.board
    legend = [
        f"{KEYBOARD[key][0].title():6} {board['labels'][key]}"
        for key in ("ENTER", "CLEAR", "2ND", "MODE")
        if key in board["keys"]
    ]
    legend += [
        f"{name.upper()} long {board['labels'][key]}"
        for name, key in LONG_KEY_FOR.items()
        if key in board["keys"]
    ]
    legend = ["Arrows move", "1-8    dice", *legend, f"{QUIT.upper():6} leave"]
    text = read_text(Upright(handheld).frame()) or _ASLEEP
    if is_in_colour(handheld.frame()):
        pairs = zip_longest(text.splitlines(), legend, fillvalue="")
        return [f"{line:64} │ {entry}"[:columns] for line, entry in pairs][:rows]
    dots = to_bitmap(handheld.frame()).convert("L").tobytes()
    if columns >= 128 and rows >= 34:
        lines = [
            "".join(" ▀▄█"[dots[y * 128 + x] & 1 | dots[y * 128 + 128 + x] & 2] for x in range(128))
            for y in range(0, 64, 2)
        ]
        state = "" if any(dots) else _ASLEEP
        return [*lines, state, "    ".join(" ".join(entry.split()) for entry in legend)]
    lines = ["".join(_braille(dots, x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]
    lines = [f"{line} │ {entry}" for line, entry in zip_longest(lines, legend, fillvalue="")]
    lines += ["─" * 65 + "┘", *text.splitlines()]
    return [line[:columns] for line in lines[:rows]]


def _braille(dots: bytes, x: int, y: int) -> str:
    bits = (dots[(y + dy) * 128 + x + dx] & 1 << bit for bit, (dx, dy) in enumerate(_BRAILLE_DOTS))
    return chr(0x2800 + sum(bits))


def play_in_terminal(handheld: Handheld) -> None:
    console = Console()
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise UserError("There is no terminal to play in. To play unattended, use --script FILE.")
    if not console.encoding.startswith("utf"):
        raise UserError(f"The picture needs a UTF-8 terminal, and this one is {console.encoding}.")
    fingers, keys = Fingers(handheld), keys_by_name(handheld.board)
    drawn = None
    with console.screen(), raw_keys() as read_keys:
        then = time.monotonic()
        while True:
            for name in read_keys(_FRAME_SECONDS):
                if name == QUIT:
                    return
                if name in keys:
                    fingers.tap(keys[name])
                elif name in DIGITS:
                    fingers.type_digit(name)
                elif name in LONG_KEY_FOR:
                    fingers.long_press(LONG_KEY_FOR[name])
            now = time.monotonic()
            fingers.wait((now - then) * 1000)
            then = now
            if drawn != (state := (handheld.frame(), console.size)):
                drawn = state
                lines = render(handheld, *state[1])
                rows = (f"\x1b[{row}H\x1b[K{line}" for row, line in enumerate(lines, 1))
                clear_rest = f"\x1b[{len(lines) + 1}H\x1b[J" if len(lines) < state[1].height else ""
                print("".join(rows) + clear_rest, end="", flush=True)
