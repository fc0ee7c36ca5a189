"""Coach mode's last word: skill, luck and the costliest moves."""

from ..engine.game import HUMAN
from ..gfx.canvas import Canvas
from ..gfx.glyphs import RIGHT
from ..screen import BACK_KEYS, Screen
from ..widgets.page import draw_hints, draw_page, step_of
from ..widgets.results import draw_review


class Review(Screen):
    def enter(self) -> None:
        seats = self.match.game.seats
        self._people = [player for player, seat in enumerate(seats) if seat == HUMAN]
        self._place = 0
        self._coach = self.match.coach()

    def press(self, key: str) -> None:
        if key in BACK_KEYS:
            self.nav.back()
        elif key in ("LEFT", "RIGHT"):
            self._place = (self._place + step_of(key)) % len(self._people)

    def draw(self, canvas: Canvas) -> None:
        if self._coach:
            game, player = self.match.game, self._people[self._place]
            total = game.cards[player].total()
            par, skill, lessons = self._coach.review(player)
            summary = "Par %d  Skill %d  Luck %+d" % (par, skill, total - par - skill)
            draw_review(canvas, game.name_of(player), total, summary, lessons)
        else:
            draw_page(canvas, "No review", self.match.problem)
        more = [(RIGHT, "player")] if len(self._people) > 1 else []
        draw_hints(canvas, (self.label("ENTER"), "back"), *more)
