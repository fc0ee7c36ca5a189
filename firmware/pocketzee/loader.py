"""Keeps in memory the modules that the next key may need, and lets the others go.

An import takes 15 to 25 ms, too long to do after the key, and all the screens together would
leave too little heap for the coach.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .ui.session import Session

# Not needed at the table, unless it asks for them.
_SPARE = (
    "coach.advisor coach.coach coach.files coach.lattice coach.opponents coach.review coach.values"
    " records ui.cards ui.computer ui.finish ui.help ui.more ui.options ui.pager ui.review"
    " ui.scores ui.self_test ui.start"
)


def prepare(session: "Session", wanted: "tuple[str, ...]") -> None:
    if session.play and wanted == session.play.ahead():
        if "records" not in wanted:
            session.saves.forget_records()
        keeps_coach = "coach.coach" in wanted
        for name in _SPARE.split():
            if not (name in wanted or (keeps_coach and name.startswith("coach"))):
                _unload("pocketzee." + name)
    for name in wanted:
        __import__("pocketzee." + name)
    if "records" in wanted:
        session.saves.records()


def _unload(name: str) -> None:
    if name in sys.modules:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
