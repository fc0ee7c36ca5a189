"""Who sits where, and the names that they can go by."""

from os import urandom

from ..engine.game import FIRST_ID, HUMAN
from .settings import NOBODY, Settings

MOST_NAMES = 8
NAME_LETTERS = 8
SEATS = ("seat_1", "seat_2", "seat_3", "seat_4", "seat_5", "seat_6")  # their settings


def seated(settings: Settings) -> list[int]:
    return [who for who in [getattr(settings, seat) for seat in SEATS] if who != NOBODY]


def first_person(settings: Settings) -> int:
    """Who plays what is played alone: the first person at the table, or HUMAN for no name."""
    return next((who for who in seated(settings) if who == HUMAN or who >= FIRST_ID), HUMAN)


def by_name(settings: Settings) -> list[int]:
    return sorted(settings.names, key=settings.names.__getitem__)


def step_seat(settings: Settings, seat: str) -> None:
    """The names follow the person without one, but for those who sit elsewhere."""
    from .setting_parts import SETTINGS

    taken, kinds = [getattr(settings, other) for other in SEATS if other != seat], SETTINGS[seat][1]
    free = tuple([person for person in by_name(settings) if person not in taken])
    settings.step(seat, kinds[:1] + free + kinds[1:])


def add_person(settings: Settings, name: str) -> int:
    """Returns their id. It is random, so that nothing left of a removed person becomes theirs."""
    person = 0
    while person < FIRST_ID or person in settings.names:
        person = int.from_bytes(urandom(2), "little")
    settings.names[person], settings.changed = name, True
    return person


def replace_first(settings: Settings, old: int, new: int) -> bool:
    """In the first seat that has `old`. Returns whether there was one."""
    for seat in SEATS:
        if getattr(settings, seat) == old:
            setattr(settings, seat, new)
            settings.changed = True
            return True
    return False
