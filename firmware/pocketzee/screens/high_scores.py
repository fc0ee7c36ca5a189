"""The best ten of each game."""

from ..engine.game import USED_HINT, USED_UNDO
from ..gfx.canvas import Canvas
from ..screen import Screen
from ..widgets.pager import LINES, Pager, draw_best, draw_nothing_yet

_MARKS = ((USED_UNDO, "undo"), (USED_HINT, "hints"))


class HighScores(Screen):
    def enter(self) -> None:
        self._pager = Pager(self.app.saves.game, self._turn_to)

    def press(self, key: str) -> None:
        self._pager.press(key, self.nav.back)

    def draw(self, canvas: Canvas) -> None:
        pager = self._pager
        pager.draw(canvas, pager.rules.title, "Best ten", self.label("ENTER"))
        if not self._top:
            draw_nothing_yet(canvas)
        first = pager.page * LINES
        entries = [
            (
                one.initials,
                one.score,
                ", ".join([word for mark, word in _MARKS if one.marks & mark]),
            )
            for one in self._top[first : first + LINES]
        ]
        draw_best(canvas, first + 1, entries)

    def _turn_to(self, name: str) -> int:
        self._top = self.app.saves.record(name).top
        return max(1, (len(self._top) + LINES - 1) // LINES)
