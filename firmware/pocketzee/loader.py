"""Keeps in memory the modules that the next key may need, and lets the others go.

An import takes 15 to 25 ms, too long to do after the key, and all the screens together would
leave too little heap for the coach.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves

# The screens of a game in progress ask for this one, and for each spare one that they need.
_AT_THE_TABLE = "ui.in_game"
_SPARE = (
    "coach.advisor coach.coach coach.files coach.lattice coach.opponents coach.review coach.values"
    " device.panel_setup records ui.cards ui.computer ui.finish ui.help ui.more ui.options"
    " ui.pager ui.review ui.scores ui.self_test ui.start"
)


def prepare(saves: "Saves", wanted: "tuple[str, ...]") -> None:
    if _AT_THE_TABLE in wanted:
        if "records" not in wanted:
            saves.forget_records()
        keeps_coach = "coach.coach" in wanted
        for name in _SPARE.split():
            if not (name in wanted or (keeps_coach and name.startswith("coach"))):
                _unload("pocketzee." + name)
    for name in wanted:
        if "pocketzee." + name not in sys.modules:
            gc.collect()  # or modules would land all over the heap, and leave no gap for the coach
            __import__("pocketzee." + name)
    if "records" in wanted:
        saves.records()


def _unload(name: str) -> None:
    if name in sys.modules:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
