"""Each setting's values, and its part of the save. Play needs neither, so they load when wanted."""

import struct

from ..engine.game import SEAT_NAMES
from .formats import pack_parts
from .settings import NOBODY, Settings

_SWITCH = (0, 1)
_PLAYERS = tuple(range(len(SEAT_NAMES)))
_SEAT = _PLAYERS + (NOBODY,)
# The name of its part, and the values in the order offered. A seat may also hold a person's id.
SETTINGS = {
    "sound": ("s", _SWITCH),
    "brightness": ("b", (4, 48, 127, 255)),
    "flip": ("f", _SWITCH),
    "animation": ("a", _SWITCH),
    "preview": ("p", _SWITCH),
    "auto_pause": ("t", (30, 60, 120, 300)),
    "coach": ("c", _SWITCH),
    "warn": ("w", _SWITCH),
    "shortcuts": ("k", _SWITCH),
    "knows_groups": ("g", _SWITCH),
    "pace": ("v", (900, 300, 0)),
    "real_dice": ("r", _SWITCH),
    "seat_1": ("1", _PLAYERS),
    "seat_2": ("2", _SEAT),
    "seat_3": ("3", _SEAT),
    "seat_4": ("4", _SEAT),
    "seat_5": ("5", _SEAT),
    "seat_6": ("6", _SEAT),
}


def pack_settings(settings: Settings) -> bytes:
    parts = {spec[0]: struct.pack("<H", getattr(settings, name)) for name, spec in SETTINGS.items()}
    parts["i"] = settings.signed.encode()
    parts["n"] = b"".join(
        [struct.pack("<H8s", one, name.encode()) for one, name in sorted(settings.names.items())]
    )
    parts.update(settings.later_parts)
    return pack_parts(parts)
