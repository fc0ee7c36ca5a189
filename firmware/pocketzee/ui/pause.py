"""The pause."""

from ..engine.game import Game
from .canvas import Canvas
from .screen import Screen, draw_hints, draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session


class PauseScreen(Screen):
    timeout_ms = 5000
    saves_at_once = True

    def __init__(self, session: "Session", game: Game) -> None:
        super().__init__(session)
        self._game = game

    def press(self, key: str) -> None:
        if key == "ENTER":
            self.session.resume()

    def wake(self, key: str) -> None:
        self.press(key)

    def draw(self, canvas: Canvas) -> int:
        game = self._game
        state = "%d points" % game.card.total()
        if len(game.cards) > 1:
            state = "%s's turn" % game.name_of(game.player)
        draw_page(canvas, "Paused", "%s, %s" % (game.rules.title, state), 17)
        self.draw_battery(canvas)
        draw_hints(canvas, (self.session.label("ENTER"), "resume"))
        return 0
