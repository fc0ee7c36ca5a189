"""Says why a box was refused, and offers a zero there if the rules allow one."""

from ..engine.game import SCRATCH
from ..gfx.canvas import Canvas
from ..screen import SCRATCH_BOX, ChoiceScreen
from ..widgets.choices import Dialog
from ..widgets.dice import draw_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class LieDetector(ChoiceScreen):
    def enter(self, why: str, box: int) -> None:
        rows: Rows = [("Back", self.nav.back)]
        match, card = self.match, self.match.game.card
        if not match.refusal(SCRATCH, box):
            rows.append(("Scratch: write 0", self.nav.back, SCRATCH_BOX, box))
        offers = [card.offer(other, match.hand) for other in range(len(card.scores))]
        if len(rows) == 1 or match.game.rolls_left or any(offers):
            self.choices = Dialog("Lie Detector", why, rows, below_dice=True)
            return
        question = "One box must take a zero. Shall it be %s?" % card.rules.boxes[box].name
        self.choices = Dialog("Nothing scores", question, rows, below_dice=True)
        if self.app.saves.settings.shortcuts:
            self.choices.picked = 1
            self.app.ignore_double()  # which would write the zero unseen

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        draw_dice(canvas, self.match.game, centred=True)
