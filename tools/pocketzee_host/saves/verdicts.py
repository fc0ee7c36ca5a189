"""Judges a save with the firmware's own readers."""

import re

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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    Saves = Mapping[str, bytes]  # by file name
    Reader = Callable[[bytes, int], object]

SOUND, DAMAGED, NEWER = "sound", "damaged", "newer"

# It ends in a number once it is set aside.
_NAME = re.compile(r"[a-z]+(-[0-9]+)?(-[a-z]+)?\.sav(\.[0-9]+)?")
_LONGEST_NAME = 255
_SCORES_FILES = {name + ".sav" for name in GAME_NAMES}
_READERS: "dict[str, Reader]" = {
    GAME_FILE: read_game,
    SETTINGS_FILE: read_settings,
    OLD_SCORES_FILE: read_old_scores,
    MOVES_FILE: read_filed,
    "review.sav": read_last_game,
    "wins.sav": Wins,
}
_FOR_EACH_GAME: "dict[str, Reader]" = {
    "%s.sav": Record,
    "real-%s.sav": Record,
    "people-%s.sav": People,
    "person-%s.sav": Progress,
    "%s-coach.sav": Progress,
    "%s-deals.sav": Deals,
}
_READERS.update({form % name: read for form, read in _FOR_EACH_GAME.items() for name in GAME_NAMES})


def is_save_name(name: str) -> bool:
    match = len(name) <= _LONGEST_NAME and _NAME.match(name)
    return bool(match and match.group(0) == name)


def is_ours(name: str, content: bytes) -> bool:
    """Other programs have .sav files too. A later release's have our frame, under any name."""
    return bool(_reader(name.partition(".")[0] + ".sav")) or judge(name, content) != DAMAGED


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


def in_use(saves: "Saves") -> list[str]:
    return sorted(name for name in saves if name.endswith(".sav"))


def judged(saves: "Saves", verdict: str) -> list[str]:
    return [name for name in in_use(saves) if judge(name, saves[name]) == verdict]


def same_content(name: str) -> set[str]:
    """The files that hold what this one does, in any format."""
    if name == OLD_SCORES_FILE:
        return {name} | _SCORES_FILES
    return {name, OLD_SCORES_FILE} if name in _SCORES_FILES else {name}


def _reader(name: str) -> "Reader | None":
    return _READERS.get(re.sub("^person-[0-9]+", "person", name))
