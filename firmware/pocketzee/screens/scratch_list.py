"""The open boxes to scratch, for when the cursor is not on one."""

from ..gfx.glyphs import LEFT
from ..screen import SCRATCH_BOX, ChoiceScreen
from ..widgets.choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class ScratchList(ChoiceScreen):
    def enter(self) -> None:
        card = self.match.game.card
        rows: Rows = [("Back to the game", self.nav.back)]
        for box, spec in enumerate(card.rules.boxes):
            if card.scores[box] is None:
                rows.append((spec.name, self.nav.back, SCRATCH_BOX, box))
        self.choices = Menu("Scratch a box", rows, LEFT + " back")
