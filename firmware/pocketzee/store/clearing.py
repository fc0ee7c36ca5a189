"""Takes scores and people out of the saves, one file at a time, as memory is short."""

import os

from ..engine.game import HUMAN
from ..engine.rules import GAME_NAMES
from .files import FOLDER
from .people import People
from .progress import Progress, progress_file
from .records import scores_file
from .seats import replace_first
from .wins import Wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves


def clear_scores(saves: "Saves") -> None:
    """The names stay, and so do the mistakes to train on."""
    for name in GAME_NAMES:
        for is_real in (False, True):
            record = saves.record(name, is_real)
            if record.cards:
                record.clear()
                saves.keep(scores_file(name, is_real), record)
        if People.of(saves, name).packed:
            People().keep(saves, name)
        for person in [HUMAN] + list(saves.settings.names):
            progress = Progress.of(saves, name, person)
            if progress.recent:
                progress.recent = []
                progress.keep(saves, name, person)
                saves.store()
    if saves.settings.names:
        Wins().keep(saves)
    saves.store()


def forget_person(saves: "Saves", person: int) -> None:
    """Once their name has gone. That is saved first, so a power cut leaves them whole or gone."""
    replace_first(saves.settings, person, HUMAN)
    saves.settings.changed = True
    saves.store()
    if saves.settings.changed:
        return  # the flash has failed, and would bring the name back with nothing behind it
    wins = Wins.of(saves)
    wins.forget(person)
    wins.keep(saves)
    for name in GAME_NAMES:
        people = People.of(saves, name)
        if people.packed.pop(person, None):
            people.keep(saves, name)
        saves.store()
        saves.storage.on_write(True)
        try:
            os.remove(FOLDER + progress_file(name, person) + ".sav")
        except OSError:
            pass  # most people have no progress in most games
        saves.storage.on_write(False)
