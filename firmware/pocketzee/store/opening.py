"""Opens the saves at the start, in whichever format they are. It is then let go."""

import os

from ..engine.game import FIRST_ID, Game
from .files import FOLDER, SETTINGS_FILE, Storage, set_aside
from .reading import Newer, check_initials, expect, load, unpack_parts
from .setting_parts import SETTINGS, pack_settings
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Record

OLD_SCORES_FILE = "scores.sav"  # all games' scores, in format 2


def read_game(payload: bytes, version: int) -> Game:
    from .game_reader import unpack_game

    if version < 3:
        from .old_formats import upgrade_game

        payload = upgrade_game(payload, version)
    return unpack_game(payload)


def read_settings(payload: bytes, version: int) -> Settings:
    if version < 3:
        from .old_formats import upgrade_settings

        payload = upgrade_settings(payload)
    settings, parts = Settings(), unpack_parts(payload, "")
    names = parts.pop("n", b"")
    for at in range(0, len(names), 10):
        person, letters = _word(names[at : at + 2]), names[at + 2 : at + 10].rstrip(b"\0")
        expect(person >= FIRST_ID and letters.isalpha() and len(names) % 10 == 0)
        settings.names[person] = letters.decode()
    for name, (tag, values) in SETTINGS.items():
        if tag in parts:
            value = _word(parts.pop(tag))
            if value not in values and not (tag.isdigit() and value in settings.names):
                raise Newer  # such as a kind of opponent that this version lacks
            setattr(settings, name, value)
    settings.signed, settings.later_parts = check_initials(parts.pop("i", b"")), parts
    return settings


def _word(part: bytes) -> int:
    expect(len(part) == 2)
    return part[0] | part[1] << 8


def read_old_scores(payload: bytes, version: int) -> "tuple[str, dict[str, Record]]":
    from .old_formats import split_scores
    from .records import Record

    initials, payloads = split_scores(payload)
    return initials, {name: Record(payload) for name, payload in payloads.items()}


def move_old_scores(storage: Storage, settings: Settings) -> "dict[str, Record]":
    """Into a file for each game. Returns the records that the flash would not take.

    The old file goes last, so after a power cut the next start does what is left.
    """
    found = load(storage, OLD_SCORES_FILE, read_old_scores)
    if not found:
        return {}
    initials, records = found
    is_copied = True
    for name in sorted(records):
        payload = records[name].pack()
        present = load(storage, name + ".sav", lambda present, version: present)
        if present and present != payload:
            is_copied = False  # two lists for one game, as after going back to an old version
        if present or storage.store(name + ".sav", payload):
            del records[name]
    if not settings.signed:
        settings.signed = initials
        settings.changed = not storage.store(SETTINGS_FILE, pack_settings(settings))
    if not (records or settings.changed):
        try:
            if is_copied:
                os.remove(FOLDER + OLD_SCORES_FILE)
            else:
                set_aside(OLD_SCORES_FILE)
        except OSError:
            pass  # the next start tries again
    return records
