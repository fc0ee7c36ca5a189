"""What the player has chosen."""

import struct

from ..engine.game import MOST_PLAYERS, SEAT_NAMES
from .formats import pack_parts

NOBODY = 255  # in a seat
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"  # of initials

_SWITCH = (0, 1)
_PLAYERS = tuple(range(len(SEAT_NAMES)))
_SEAT = _PLAYERS + (NOBODY,)
# The name of its part in the save, the values in the order offered, and the default.
SETTINGS = {
    "sound": ("s", _SWITCH, 1),
    "brightness": ("b", (4, 48, 127, 255), 127),  # the panel's contrast
    "flip": ("f", _SWITCH, 0),
    "animation": ("a", _SWITCH, 1),
    "preview": ("p", _SWITCH, 1),
    "auto_pause": ("t", (30, 60, 120, 300), 60),  # seconds
    "coach": ("c", _SWITCH, 0),
    "warn": ("w", _SWITCH, 0),
    "shortcuts": ("k", _SWITCH, 1),
    "knows_groups": ("g", _SWITCH, 0),  # has held dice by a long press, and needs no tip
    "seat_1": ("1", _PLAYERS, 0),
    "seat_2": ("2", _SEAT, NOBODY),
    "seat_3": ("3", _SEAT, NOBODY),
    "seat_4": ("4", _SEAT, NOBODY),
}


class Settings:
    sound: int
    brightness: int
    flip: int
    animation: int
    preview: int
    auto_pause: int
    coach: int
    warn: int
    shortcuts: int
    knows_groups: int

    def __init__(self) -> None:
        self.changed = False
        self.signed = ""  # three initials for each seat, as far as any were entered
        self.later_parts: dict[str, bytes] = {}  # a later version's, which are kept as they are
        for name, (_, _, default) in SETTINGS.items():
            setattr(self, name, default)

    def step(self, name: str) -> None:
        """Go on to the setting's next value, or from its last to its first."""
        values = SETTINGS[name][1]
        setattr(self, name, values[(values.index(getattr(self, name)) + 1) % len(values)])
        self.changed = True

    def seats(self) -> list[int]:
        seats = [getattr(self, "seat_%d" % (place + 1)) for place in range(MOST_PLAYERS)]
        return [seat for seat in seats if seat != NOBODY]

    def initials(self, player: int) -> str:
        return self.signed[3 * player : 3 * player + 3] or LETTERS[player] * 3

    def sign(self, player: int, initials: str) -> None:
        before = "".join([self.initials(other) for other in range(player)])
        self.signed, self.changed = before + initials + self.signed[3 * player + 3 :], True

    def pack(self) -> bytes:
        parts = {spec[0]: struct.pack("<H", getattr(self, name)) for name, spec in SETTINGS.items()}
        parts["i"] = self.signed.encode()
        parts.update(self.later_parts)
        return pack_parts(parts)
