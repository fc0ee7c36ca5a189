"""The coach's warning before a costly move."""

from ..gfx.canvas import Canvas
from ..screen import PLAY_ANYWAY, ChoiceScreen
from ..widgets.choices import Dialog
from ..widgets.dice import draw_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class SecondThought(ChoiceScreen):
    def enter(self, sentence: str, action: int, target: int) -> None:
        back = self.nav.back
        rows: Rows = [("Think again", back), ("Play it", back, PLAY_ANYWAY, target, action)]
        self.choices = Dialog("Are you sure?", sentence, rows, below_dice=True)
        self.match.save()  # with the hint's mark

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        draw_dice(canvas, self.match.game, centred=True)
