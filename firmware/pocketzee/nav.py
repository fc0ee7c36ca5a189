"""The stack of screens, and the one rule for memory.

The whole program does not fit in a Pico W's heap. The core, which is all that app.py imports, is
always there. Any other part is loaded whole when one of its screens is opened, and dropped whole
once none is open. The coach and the pad for real dice are wanted at every turn, so they stay until
a part loads that has no room for them.
"""

import gc
import sys

from .screen import Screen

TYPE_CHECKING = False
_SPARE_NAMES = 170  # a game has 1,100 of its own before the coach is loaded
_UNTOUCHED_BYTES = 12_000
_MOST_PLUGS, _FREE_BYTES_A_PLUG = 500, 100  # a plug takes 16
_STAYING = ("pocketzee.coach.coach", "pocketzee.screens.real_dice")
_FOR_A_REVIEW = ((_STAYING[0], 12_000), ("pocketzee.coach.judge", 9000))  # bytes
_core: set[str] = set()  # the modules that stay
_parts: dict[str, set[str]] = {}  # by a loaded part's own module: all that came with it
_modules_then = _free_bytes = 0  # at the last collection
_has_dropped = True  # since the last collection; the start drops the panel's driver


def _drop(modules: "Iterable[str]") -> None:
    """Their code then lasts only as long as some object still uses it."""
    global _has_dropped
    for name in modules:
        _has_dropped = True
        package, _, child = name.rpartition(".")
        delattr(sys.modules[package], child)
        del sys.modules[name]
        _parts.pop(name, None)


def collect_garbage() -> None:
    global _has_dropped
    gc.collect()
    if _has_dropped or len(sys.modules) != _modules_then:  # asking what is free takes 8 ms
        _has_dropped = False
        _plan_next_collection()


def _plan_next_collection() -> None:
    """Garbage that piled up would strew whatever is made next all over the heap, and leave no large
    gap. So it comes while some of the heap is still untouched."""
    global _modules_then, _free_bytes
    _free_bytes, _modules_then = gc.mem_free(), len(sys.modules)
    gc.threshold(max(_free_bytes // 2, _free_bytes - _UNTOUCHED_BYTES))


def has_room_to_review() -> bool:
    """Beside what is loaded. Nobody has asked for that, so it must leave a key all it needs."""
    wanted = [size for module, size in _FOR_A_REVIEW if module not in sys.modules]
    return _free_bytes >= sum(wanted) + _UNTOUCHED_BYTES


def close_the_coachs_tables() -> None:
    """The moves that it has ranked lie in the heap's last gaps. It can rank them again."""
    if _STAYING[0] in sys.modules:
        coach.COACH.close_tables()


def make_room_for_names() -> None:
    """MicroPython asks for 9 KB in one piece at its 1,271st name, and a heap in use has no such
    gap. So it is brought that far while the heap is fresh."""
    for figure in range(_SPARE_NAMES):
        hasattr(gc, str(figure))


def tidy_heap() -> None:
    """For spare time. Every call of a larger function searches the heap from its lowest hole, which
    adds a third to a key's time. So the lowest holes are filled, until the next collection. A full
    heap gets no plugs, as they would push what is made next into its last large gap."""
    collect_garbage()
    for _ in range(min(_MOST_PLUGS, (_free_bytes - _UNTOUCHED_BYTES) // _FREE_BYTES_A_PLUG)):
        object()


class Part:
    """Stands for a module that is loaded when it is used. To mypy it is that module."""

    def __init__(self, module: str, keeps_coach: bool = False) -> None:
        self.module = "pocketzee." + module
        self._keeps_coach = keeps_coach

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.load(), name)

    def drop_rivals(self) -> None:
        if not (self._keeps_coach or self.module in sys.modules):
            for part in _STAYING:
                _drop(_parts.get(part, ()))

    def load(self) -> object:
        if self.module not in sys.modules:
            self.drop_rivals()
            # So that it takes a dropped part's place, and is not strewn among another's garbage.
            if _has_dropped or 0 < _modules_then != len(sys.modules):
                collect_garbage()
            elif not _modules_then:  # `make_room` has just had one made
                _plan_next_collection()
            before = set(sys.modules)
            __import__(self.module)
            _parts[self.module] = set(sys.modules) - before
        return sys.modules[self.module]


class Screens(Part):
    """A part that is loaded only once its screen is on top, and the part that is left is gone.

    So a screen makes room for a large part by putting such a copy of itself in its own place.
    """

    def __init__(self, module: str, keeps_coach: bool = False) -> None:
        super().__init__("screens." + module, keeps_coach)

    def __getattr__(self, name: str) -> "Any":
        def awaited(*values: object, **named: object) -> Screen:
            return _Awaited(self, lambda: getattr(self.load(), name)(*values, **named))

        return awaited


class _Awaited(Screen):
    def __init__(self, part: Part, make: "Callable[[], Screen]") -> None:
        self.part = part
        self.make = make


if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from . import amendments as amendments
    from .coach import coach as coach
    from .coach import judge as judge
    from .coach import novices as novices
    from .screen import Shell
    from .screens import cards as cards
    from .screens import company as company
    from .screens import corrections as corrections
    from .screens import deals as deals
    from .screens import finish as finish
    from .screens import lesson as lesson
    from .screens import manual as manual
    from .screens import more as more
    from .screens import people as people
    from .screens import play as play
    from .screens import question as question
    from .screens import real_dice as real_dice
    from .screens import review as review
    from .screens import reviewing as reviewing
    from .screens import scores as scores
    from .screens import seating as seating
    from .screens import settings as settings
    from .screens import setup as setup
    from .screens import start as start
    from .screens import training as training
    from .screens import trend as trend
    from .screens import working as working
    from .store import ledger as ledger
    from .store import migration as migration
else:
    amendments = Part("amendments", keeps_coach=True)
    coach = Part("coach.coach", keeps_coach=True)
    novices = Part("coach.novices", keeps_coach=True)
    judge = Part("coach.judge", keeps_coach=True)
    cards = Screens("cards", keeps_coach=True)
    company = Screens("company")
    corrections = Screens("corrections")
    deals = Screens("deals")
    finish = Screens("finish")
    manual = Screens("manual", keeps_coach=True)
    lesson = Screens("lesson", keeps_coach=True)
    more = Screens("more")
    people = Screens("people")
    play = Screens("play", keeps_coach=True)
    real_dice = Screens("real_dice", keeps_coach=True)
    review = Screens("review")
    reviewing = Screens("reviewing", keeps_coach=True)
    question = Screens("question")
    scores = Screens("scores")
    seating = Screens("seating")
    settings = Screens("settings")
    setup = Screens("setup")
    start = Screens("start")
    training = Screens("training")
    trend = Screens("trend")
    working = Screens("working", keeps_coach=True)
    ledger = Part("store.ledger")
    migration = Part("store.migration")


class Nav:
    """Each screen knows its `parent`, which is the one that it lies on."""

    app: "Shell"  # handed to every screen
    top: Screen

    def __init__(self) -> None:
        """What is loaded by now is the core."""
        __import__("pocketzee.screens")  # the folder, which all parts share
        _core.update(sys.modules)

    def open(self, screen: Screen) -> None:
        self.cover(self.top, screen)

    def replace(self, screen: Screen) -> None:
        self.cover(self.top.parent, screen)

    def reset(self, screen: Screen) -> None:
        """In place of all screens."""
        self.cover(None, screen)

    def cover(self, parent: Screen | None, screen: Screen) -> None:
        """In place of whatever is on top of `parent`."""
        screen.nav, screen.app, screen.parent = self, self.app, parent
        self.uncover(screen)
        screen.enter()

    def back(self) -> None:
        assert self.top.parent
        self.uncover(self.top.parent)
        self.top.resume()

    def uncover(self, screen: Screen) -> None:
        """Closes whatever is on top of it."""
        self.top = screen
        self._drop_unused_parts()

    def is_awaiting(self) -> bool:
        return isinstance(self.top, _Awaited)

    def make_room(self) -> bool:
        """For an awaited screen. Returns whether a collection is due before it loads."""
        global _has_dropped, _modules_then
        if not isinstance(self.top, _Awaited):
            return False
        self.top.part.drop_rivals()
        is_due, _has_dropped = _has_dropped, False
        if is_due:
            _modules_then = 0
        return is_due

    def arrive(self) -> None:
        """Loads an awaited screen. The part that was left makes room once no caller holds it."""
        while isinstance(self.top, _Awaited):
            self.replace(self.top.make())

    def is_open(self, screen: Screen) -> bool:
        return screen in self._stack()

    def _stack(self) -> list[Screen]:
        screens = [self.top]
        while screens[-1].parent:
            screens.append(screens[-1].parent)
        return screens

    def _drop_unused_parts(self) -> None:
        homes = [type(screen).__module__ for screen in self._stack()]
        if isinstance(self.top, _Awaited):
            homes.append(self.top.part.module)
        used = [
            modules
            for part, modules in _parts.items()
            if part in _STAYING or not modules.isdisjoint(homes)
        ]
        if len(sys.modules) > len(_core) + sum(map(len, used)):  # sets cost a key its time
            _drop((set(sys.modules) - _core).difference(*used))
