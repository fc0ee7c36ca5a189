"""Says why a box was refused, and offers a zero there if the rules allow one."""

from ..engine.game import SCRATCH
from ..gfx.canvas import Canvas
from ..screen import SCRATCH_BOX, ChoiceScreen
from ..widgets.card import draw_dice
from ..widgets.choices import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class LieDetector(ChoiceScreen):
    def enter(self, why: str, box: int) -> None:
        rows: Rows = [("Back", self.nav.back)]
        if not self.match.refusal(SCRATCH, box):
            rows.append(("Scratch: write 0", self.nav.back, SCRATCH_BOX, box))
        self.choices = Dialog("Lie Detector", why, rows, below_dice=True)

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        draw_dice(canvas, self.match.game, centred=True)
