"""Judges saves on the computer, with the firmware's own readers."""

import re
from collections.abc import Callable

from pocketzee.engine.rules import GAME_NAMES
from pocketzee.store.deals import Deals
from pocketzee.store.files import GAME_FILE, SETTINGS_FILE
from pocketzee.store.moves import MOVES_FILE, read_filed, read_last_game
from pocketzee.store.opening import OLD_SCORES_FILE, read_game, read_old_scores, read_settings
from pocketzee.store.people import People
from pocketzee.store.progress import Progress
from pocketzee.store.reading import LARGEST, Newer, unseal
from pocketzee.store.records import Record
from pocketzee.store.wins import Wins

SOUND, DAMAGED, NEWER = "sound", "damaged", "newer"

_SCORES_FILES = {f"{name}.sav" for name in GAME_NAMES}
_READERS: dict[str, Callable[[bytes, int], object]] = {
    GAME_FILE: read_game,
    SETTINGS_FILE: read_settings,
    OLD_SCORES_FILE: read_old_scores,
    MOVES_FILE: read_filed,
    "review.sav": read_last_game,
    **dict.fromkeys(_SCORES_FILES, Record),
    "wins.sav": Wins,
    **{f"real-{name}.sav": Record for name in GAME_NAMES},
    **{f"people-{name}.sav": People for name in GAME_NAMES},
    **{f"person-{name}.sav": Progress for name in GAME_NAMES},
    **{f"{name}-coach.sav": Progress for name in GAME_NAMES},
    **{f"{name}-deals.sav": Deals for name in GAME_NAMES},
}


def _reader(name: str) -> Callable[[bytes, int], object] | None:
    return _READERS.get(re.sub("^person-[0-9]+", "person", name))


def is_ours(name: str, content: bytes) -> bool:
    """Other programs have .sav files too. A later release's have our frame, under any name."""
    in_use = name.partition(".")[0] + ".sav"
    return bool(_reader(in_use)) or judge(name, content) != DAMAGED


def judge(name: str, content: bytes) -> str:
    try:
        payload, version = unseal(content[:LARGEST])
        if read := _reader(name):
            read(payload, version)
    except Newer:
        return NEWER
    except ValueError:
        return DAMAGED
    return SOUND


def same_content(name: str) -> set[str]:
    """The files that hold what this one does, in any format."""
    if name == OLD_SCORES_FILE:
        return {name, *_SCORES_FILES}
    return {name, OLD_SCORES_FILE} if name in _SCORES_FILES else {name}
