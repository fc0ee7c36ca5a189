"""The start screen. After quitting a game it lies on top of that game's screen."""

from ..gfx.canvas import Canvas
from ..screen import ChoiceScreen
from ..widgets.choices import Buttons
from ..widgets.cover import BUTTON_Y, draw_cover
from ..widgets.page import draw_battery, draw_hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class Start(ChoiceScreen):
    def enter(self) -> None:
        rows: Rows = [("New game", "new_game"), ("More", "more")]
        if self.app.match:
            rows.insert(0, ("Continue", self.nav.back))
        self.choices = Buttons(rows, BUTTON_Y)

    def resume(self) -> None:
        self.choices.picked = 0

    def draw(self, canvas: Canvas) -> None:
        draw_cover(canvas)
        self.choices.draw(canvas)
        draw_hints(canvas, (self.label("ENTER"), "select"))
        draw_battery(canvas, self.app.gauge.level, at_bottom=True)
