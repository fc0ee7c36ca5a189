"""Screens to read: UP and DOWN turn the pages, LEFT and RIGHT change the game."""

from ..engine.rules import GAME_NAMES, GAMES
from . import glyphs
from .canvas import Canvas
from .screen import Screen, draw_hints, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Action
    from .session import Session


class Pager(Screen):
    page: int

    def __init__(self, session: "Session", back: "Action") -> None:
        super().__init__(session)
        self._back = back
        self._turn_to(session.saves.game.name if session.saves.game else GAME_NAMES[0])

    def page_count(self) -> int:
        return 1

    def draw_page(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        step = step_of(key)
        if key in ("LEFT", "RIGHT"):
            self._turn_to(GAME_NAMES[(GAME_NAMES.index(self.name) + step) % len(GAME_NAMES)])
        elif key in ("UP", "DOWN"):
            self.page = (self.page + step) % self.page_count()
        elif key != "CLEAR":
            self._back()

    def draw(self, canvas: Canvas) -> int:
        self.draw_page(canvas)
        hints = [(self.session.label("ENTER"), "back"), (glyphs.RIGHT, "game")]
        if self.page_count() > 1:
            hints.append((glyphs.DOWN, "%d/%d" % (self.page + 1, self.page_count())))
        draw_hints(canvas, *hints)
        return 0

    def _turn_to(self, name: str) -> None:
        self.name, self.rules, self.page = name, GAMES[name], 0
