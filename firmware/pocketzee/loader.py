"""Keeps in memory the modules that the next key may need, and lets the others go.

An import takes 15 to 25 ms, too long to do after the key, and all the screens together would
leave too little heap for the coach.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .saves import Saves

# The screens of a game in progress ask for this one, and for each spare one that they need.
_AT_THE_TABLE = "ui.in_game"
# Each after those that it imports, so that a key waits for one at most.
_COACH = "coach.files coach.lattice coach.values coach.advisor coach.coach"
_SPARE = (
    " coach.opponents coach.review device.panel_setup records ui.cards ui.computer ui.finish"
    " ui.help ui.more ui.options ui.pager ui.review ui.scores ui.self_test ui.start"
)


def prepare(saves: "Saves", wanted: "tuple[str, ...]", has_key: "Callable[[], bool]") -> bool:
    """Returns False if it has given way to a key."""
    names = (_COACH.split() if "coach.coach" in wanted else []) + list(wanted)
    if _AT_THE_TABLE in names:
        if "records" not in names and not saves.forget_records():
            names.append("records")
        for name in (_COACH + _SPARE).split():
            if name not in names:
                _unload("pocketzee." + name)
    missing = [name for name in names if "pocketzee." + name not in sys.modules]
    if missing:
        gc.collect()  # or modules would land all over the heap, and leave no gap for the coach
    for name in missing:
        if has_key():
            return False
        __import__("pocketzee." + name)
    if "records" in names:
        saves.records()
    return True


def _unload(name: str) -> None:
    if name in sys.modules:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
