"""The MODE menu. What it opens takes its place, so going back leads to the game."""

from ..engine.game import HUMAN
from ..gfx.canvas import Canvas
from ..gfx.glyphs import UP
from ..screen import HINT, SCRATCH_BOX, UNDO, ChoiceScreen
from ..widgets.choices import Menu
from ..widgets.page import draw_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class GameMenu(ChoiceScreen):
    timeout_ms = 30_000
    gives_way = True

    def enter(self, box: int | None) -> None:
        """`box` is the one under the cursor."""
        game, back = self.match.game, self.nav.back
        boxes = game.rules.boxes
        rows: Rows = [("Back to the game", back)]
        may_move, is_training = not game.is_waiting() and game.seat == HUMAN, self._is_training()
        self._can_hint = may_move and not is_training
        if self._can_hint:
            rows.append(("Hint", self._hint))
        if may_move:
            if box is None:
                rows.append(("Scratch a box", "scratch_list"))
            else:
                rows.append(("Scratch " + boxes[box].name, back, SCRATCH_BOX, box))
        if game.last_move and game.seats[game.last_move.player] == HUMAN:
            rows.append(("Undo " + boxes[game.last_move.box].name, back, UNDO))
        if len(game.cards) > 1:
            rows += [("Standings", "standings"), ("Everyone's cards", "cards")]
        if "2ND" not in self.app.labels:
            rows.append(("Pause", self.pause))
        rows.append(("Help", "help", box))
        if is_training:
            rows.append(("Stop training", self._stop_training))
        else:
            rows += [
                ("Settings", "options"),
                ("New game", "new_game"),
                ("Quit", self._quit),
            ]
        self.choices = menu = Menu("Menu", rows)
        if self.app.saves.settings.shortcuts and may_move:
            long_keys = {"Standings": "long " + UP}
            if "MODE" in self.app.labels:
                long_keys["Hint"] = "long " + self.label("MODE")
            menu.values = [long_keys.get(row[0], "") for row in rows]

    def long_press(self, key: str) -> None:
        if key == "MODE" and self._can_hint:
            self._hint()

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        draw_battery(canvas, self.app.gauge.level)

    def time_out(self) -> None:
        if self._is_training():
            self.app.go_dark()
        else:
            self._quit()

    def _hint(self) -> None:
        if self.match.game.is_real:
            self.nav.replace("which_roll")
        else:
            self.nav.back(HINT)

    def _is_training(self) -> bool:
        return self.nav.holds("training")

    def _stop_training(self) -> None:
        self.nav.back()
        self.nav.back()

    def _quit(self) -> None:
        self.nav.replace("start")
        self.app.go_dark()
