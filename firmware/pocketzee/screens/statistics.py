"""The statistics of each game."""

from ..gfx.canvas import Canvas
from ..screen import Screen
from ..store.records import RECENT
from ..widgets.pager import Pager, draw_chart, draw_figures, draw_nothing_yet


class Statistics(Screen):
    def enter(self) -> None:
        self._pager = Pager(self.app.saves.game, self._turn_to)

    def press(self, key: str) -> None:
        self._pager.press(key, self.nav.back)

    def draw(self, canvas: Canvas) -> None:
        rules, record = self._pager.rules, self._record
        self._pager.draw(canvas, rules.title, "Statistics", self.label("ENTER"))
        cards = record.cards
        if not cards:
            draw_nothing_yet(canvas)
            return
        mean = "%d.%d" % divmod((record.points * 10 + cards // 2) // cards, 10)
        figures = [("Games", record.games), ("Mean", mean), ("Best", record.top[0].score)]
        if rules.bonus:
            figures.append(("Bonus", "%d%%" % ((record.bonuses * 100 + cards // 2) // cards)))
        draw_figures(canvas, figures, 0)
        draw_figures(canvas, [(rules.boxes[rules.top_box].name + "s", record.yahtzees)], 1)
        draw_chart(canvas, record.recent, RECENT)

    def _turn_to(self, name: str) -> int:
        self._record = self.app.saves.record(name)
        return 1
