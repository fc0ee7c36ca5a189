"""A computer player's turn, at a pace that can be followed."""

from micropython import const

from ..engine.game import REROLL, ROOKIE, SCRATCH
from . import effects
from .canvas import Canvas
from .play import PlayScreen
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

_STEP_MS = const(900)
_HURRIED_MS = const(60)


class ComputerTurn(Screen):
    """Every step follows from the position, so a turn can be paused or cut off anywhere."""

    def __init__(self, session: "Session", play: PlayScreen) -> None:
        super().__init__(session)
        self._play = play
        self._hurried = self._is_shown = self._has_pointed = False

    def ahead(self) -> "tuple[str, ...]":
        return self._play.ahead()

    def press(self, key: str) -> None:
        if key == "ENTER":
            self._hurried = self.session.decided = True  # so a doubled one skips nothing
        elif key == self.session.menu_key:
            self.session.open_menu()

    def advance(self) -> None:
        play = self._play
        if not self._is_shown:
            return
        from ..coach.opponents import computer_move

        _, box, held = computer_move(play.game, play.coach)
        self._has_pointed = not self._has_pointed
        if self._has_pointed:
            play.point_out(box, held)
            self.session.tune = effects.HOLD
        elif box != REROLL:
            if play.game.seats[play.game.player] != ROOKIE:
                play.view.comment = play.coach().problem  # why it has played like one
            play.fill(box, held == SCRATCH)
        else:
            play.roll()
            self.reopen()  # rather than a new turn's screen, which would forget the hurry

    def draw(self, canvas: Canvas) -> int:
        view, label = self._play.view, self.session.label
        if self._hurried and view.is_animating():
            view.settle()
        view.hints = ((label("ENTER"), "hurry"), (label("MODE"), "menu"))
        self._is_shown = not view.is_animating()
        frame_ms = self._play.draw(canvas)
        if self._is_shown:
            return _HURRIED_MS if self._hurried else _STEP_MS
        return frame_ms
