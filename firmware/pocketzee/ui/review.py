"""Coach mode's last word: skill, luck and the costliest moves."""

from ..coach.coach import better_move, decimal
from ..coach.review import Review
from ..engine.game import HUMAN
from . import glyphs
from .canvas import WIDTH, Canvas
from .play import PlayScreen
from .screen import Screen, draw_hints, draw_page, draw_title, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Action
    from .session import Session


class ReviewScreen(Screen):
    def __init__(self, session: "Session", play: PlayScreen, back: "Action") -> None:
        super().__init__(session)
        self._play = play
        self._back = back
        self._people = [player for player, seat in enumerate(play.game.seats) if seat == HUMAN]
        self._place = 0

    def press(self, key: str) -> None:
        if key in ("LEFT", "RIGHT"):
            self._place = (self._place + step_of(key)) % len(self._people)
        elif key in ("ENTER", "MODE"):
            self._back()

    def draw(self, canvas: Canvas) -> int:
        coach = self._play.coach()
        if coach.problem:
            draw_page(canvas, "No review", coach.problem)
        else:
            self._draw_review(canvas, coach.par())
        more = [(glyphs.RIGHT, "player")] if len(self._people) > 1 else []
        draw_hints(canvas, (self.session.label("ENTER"), "back"), *more)
        return 0

    def _draw_review(self, canvas: Canvas, par: int) -> None:
        game, player = self._play.game, self._people[self._place]
        review, total = Review(game), game.cards[player].total()
        # Whole points, so that the three add up to the score.
        par, skill = (par + 5) // 10, -((review.losses[player] + 5) // 10)
        draw_title(canvas, game.name_of(player), "%d points" % total)
        canvas.centre("Par %d  Skill %d  Luck %+d" % (par, skill, total - par - skill), 15)
        lessons = [lesson for lesson in review.lessons[player][:3] if lesson[0]]
        if not lessons:
            canvas.centre("Not one mistake!", 34)
        for line, lesson in enumerate(lessons):
            y = 27 + 9 * line
            canvas.text("T%d" % lesson[1], 0, y)
            canvas.text(better_move(game.rules, lesson), 20, y)
            canvas.right("+" + decimal(lesson[0]), WIDTH, y)
