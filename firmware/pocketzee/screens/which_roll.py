"""Before a hint on real dice, as the handheld has not seen them rolled."""

from ..engine.game import ROLLS
from ..gfx.canvas import Canvas
from ..screen import HINT, ChoiceScreen
from ..widgets.choices import Dialog
from ..widgets.dice import draw_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class WhichRoll(ChoiceScreen):
    def enter(self) -> None:
        rows: Rows = [
            (label, self._ask, ROLLS - 1 - roll)
            for roll, label in enumerate(("First", "Second", "Third"))
        ]
        rows.append(("Back", self.nav.back))
        self.choices = Dialog("Which roll?", "The coach needs to know.", rows, below_dice=True)

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        draw_dice(canvas, self.match.game, centred=True)

    def _ask(self, rolls_left: int) -> None:
        self.match.key_in(self.match.game.dice, rolls_left)
        self.nav.back(HINT)
