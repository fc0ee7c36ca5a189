"""The high scores and the statistics."""

from micropython import const

from ..engine.game import USED_HINT, USED_UNDO
from ..records import RECENT
from .canvas import WIDTH, Canvas
from .pager import Pager
from .screen import draw_title

_LINES = const(4)
_MARKS = ((USED_UNDO, "undo"), (USED_HINT, "hints"))


class HighScores(Pager):
    def page_count(self) -> int:
        return max(1, -(-len(self.session.saves.records().by_game[self.name].top) // _LINES))

    def draw_page(self, canvas: Canvas) -> None:
        draw_title(canvas, self.rules.title, "Best ten")
        top = self.session.saves.records().by_game[self.name].top
        if not top:
            canvas.centre("No game finished yet", 29)
        first = self.page * _LINES
        for line, entry in enumerate(top[first : first + _LINES]):
            y = 15 + 10 * line
            canvas.right("%d." % (first + line + 1), 12, y)
            canvas.text(entry.initials, 18, y)
            canvas.right(str(entry.score), 64, y)
            canvas.right(", ".join([word for mark, word in _MARKS if entry.marks & mark]), WIDTH, y)


class Statistics(Pager):
    def draw_page(self, canvas: Canvas) -> None:
        draw_title(canvas, self.rules.title, "Statistics")
        record = self.session.saves.records().by_game[self.name]
        if not (record.cards and record.top):
            canvas.centre("No game finished yet", 29)
            return
        mean = (record.points * 10 + record.cards // 2) // record.cards
        left = (("Games", record.games), ("Mean", "%d.%d" % divmod(mean, 10)))
        for line, (name, value) in enumerate(left + (("Best", record.top[0].score),)):
            _draw_figure(canvas, name, value, 0, 50, 15 + 10 * line)
        alike = self.rules.boxes[self.rules.top_box].name + "s"
        _draw_figure(canvas, alike, record.yahtzees, 58, WIDTH, 15)
        if self.rules.bonus:
            rate = (record.bonuses * 100 + record.cards // 2) // record.cards
            _draw_figure(canvas, "Bonus", "%d%%" % rate, 0, 50, 45)
        _draw_chart(canvas, record.recent)


def _draw_figure(canvas: Canvas, name: str, value: object, x: int, end: int, y: int) -> None:
    canvas.text(name, x, y)
    canvas.right(str(value), end, y)


def _draw_chart(canvas: Canvas, scores: list[int]) -> None:
    """A bar for each recent game, the latest on the right."""
    canvas.fill_rect(WIDTH - 4 * RECENT - 6, 51, 4 * RECENT + 6, 1, 1)
    for place, score in enumerate(scores):
        height = 25 * score // max(1, max(scores))
        canvas.fill_rect(WIDTH - 2 - 4 * (len(scores) - place), 51 - height, 3, height, 1)
