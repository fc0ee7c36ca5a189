"""Keying in real dice."""

from ..engine.game import Game
from ..gfx.canvas import Canvas
from ..gfx.glyphs import LEFT, UP
from ..screen import HOLD, REAL_DICE_PAUSE_S, Screen
from ..widgets.pad import draw_face_keys, draw_pad
from ..widgets.page import draw_hints

ARROWS = ("LEFT", "UP", "RIGHT", "DOWN")  # for the faces of a row, in order
_SPARE_ROW = 2  # of the keys for faces: its arrows stand in for CLEAR and MODE
_SPARE_KEYS = {"LEFT": "CLEAR", "UP": "MODE"}
_DOUBLE_MS = 300
_DOUBT_MS = 2000


class Pad(Screen):
    """An arrow for each of four faces, and ENTER first for the others.

    An ENTER that comes as the pad opens may be a doubled press, or the start of a five or a six.
    Dropping it would change that face. So it counts, but lapses unless an arrow soon follows.
    """

    clear_goes_back = False
    arrows_repeat = False  # a slow thumb keys in one die, not several
    way_out = "back"  # what MODE does

    def __init__(self, game: Game, player: int, dice: list[int]) -> None:
        self.game = game
        self.dice = dice
        self.row = 0
        self._player = player

    def take_hand(self) -> None:
        raise NotImplementedError

    def step_out(self) -> None:
        self.nav.back()

    def enter(self) -> None:
        labels = self.app.labels
        self._rows = _SPARE_ROW + ("CLEAR" not in labels or "MODE" not in labels)
        self.resume()

    def resume(self) -> None:
        self._turn_to(0)
        self._wait_ms = _DOUBLE_MS

    def wake(self, key: str) -> None:
        self.resume()

    def press(self, key: str) -> None:
        row, is_doubtful = self.row, self._wait_ms == _DOUBLE_MS
        if key == "ENTER" and self._wait_ms == _DOUBT_MS:
            row = 0  # so the one before was a doubled press
        self._turn_to(0)
        if row == _SPARE_ROW:
            key = _SPARE_KEYS.get(key, "")
        if key == "ENTER":
            self._turn_to((row + 1) % self._rows)
            self._wait_ms = _DOUBT_MS if is_doubtful else 0
        elif key == "CLEAR":
            del self.dice[-1:]
        elif key == "MODE":
            self.step_out()
        elif key:
            self.digit(row * len(ARROWS) + ARROWS.index(key) + 1)

    def digit(self, digit: int) -> None:
        self._turn_to(0)
        if 0 < digit <= self.game.rules.faces:
            self.dice.append(digit)
            self.app.play(HOLD)
            if len(self.dice) == self.game.rules.dice:
                self.app.show()  # the last die need not wait for the save
                self.take_hand()

    def repeat(self, key: str) -> None:
        """An arrow that is still down from the screen before is no die."""

    def frame_ms(self) -> int:
        return self._wait_ms

    def advance(self) -> None:
        self._turn_to(0)

    def least_pause(self) -> int:
        return REAL_DICE_PAUSE_S

    def pause(self) -> None:
        """It only goes dark, so that the dice so far stay."""
        self.app.go_dark()

    def draw(self, canvas: Canvas) -> None:
        game, row, faces = self.game, self.row, self.game.rules.faces
        card = game.cards[self._player]
        if self.dice and "CLEAR" in self.app.labels:
            notes = (self.label("CLEAR"), "rubs out")
        elif len(game.cards) > 1:
            notes = (self.saves.name_of(game, self._player), str(card.total()))
        else:
            notes = ("Turn %d" % min(card.turn(), len(card.scores)), str(card.total()))
        draw_pad(canvas, card, self.dice, row, notes)
        if row == _SPARE_ROW:
            draw_hints(canvas, (LEFT, "rub out"), (UP, self.way_out))
        else:
            next_row = ("5-%d" % faces, "more" if self._rows > _SPARE_ROW else "1-4")[row]
            draw_face_keys(canvas, faces, row, self.label("ENTER"), next_row)

    def _turn_to(self, row: int) -> None:
        self.row, self._wait_ms = row, 0
        self.unguarded = ARROWS + ("ENTER",) if row else ("ENTER",)
