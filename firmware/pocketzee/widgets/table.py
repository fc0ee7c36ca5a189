"""The table as a whole: dice, card, cursor and bottom line, with their animations."""

from micropython import const

from ..engine.hand import Hand
from ..gfx import glyphs
from ..gfx.canvas import HINT_Y, WIDTH, Canvas, text_width
from .card import draw_card, draw_cursor
from .cursor import BUTTON_ROW, Cursor
from .dice import draw_dice, draw_die_cursor, draw_holds, draw_tallies, draw_tumble
from .layouts import LAYOUTS
from .page import draw_buttons, draw_remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game

_TUMBLE_FRAMES = const(4)
_TUMBLE_MS = const(55)
_CHEER_FRAMES = const(16)
_CHEER_MS = const(100)
_MESSAGE_MS = const(1500)
# A board that lacks one of these keys gets a button for it on the bottom line.
_BUTTONS = (("CLEAR", "Roll"), ("MODE", "Menu"), ("2ND", "Pause"))


def name_keys(hints: "list[tuple[str, ...]]") -> str:
    """The bottom line, with as many as fit of these keys and what they do.

    Elsewhere the keys are on lit patches. Those would outshine the card, and take 2 ms to send.
    """
    line = "  ".join([" ".join(hint) for hint in hints])
    return line if text_width(line) <= WIDTH else name_keys(hints[:-1])


class Table:
    def __init__(self, game: "Game", labels: dict[str, str]) -> None:
        self._game = game
        self._layout = LAYOUTS[game.name]
        self.buttons = [button for button in _BUTTONS if button[0] not in labels]
        self.cursor = Cursor(self._layout, len(game.dice), len(self.buttons))
        self.comment = ""  # the coach's, which takes the bottom line until the next key
        self.settle()

    def settle(self) -> None:
        """Ends whatever would end by itself."""
        self.message = ""  # takes the bottom line for a moment
        self._staying: int | None = None  # the dice left lying while the others are picked up
        self._tumble = self._cheer = 0  # frames to go

    def lift(self, staying: int) -> None:
        self._staying = staying

    def throw(self, cheer: bool) -> None:
        self._tumble = 0 if self._game.is_keyed() else _TUMBLE_FRAMES
        self._cheer = _CHEER_FRAMES if cheer else 0

    def is_animating(self) -> bool:
        return bool(self._tumble or self._cheer)

    def frame_ms(self) -> int:
        if self._tumble:
            return _TUMBLE_MS
        if self._cheer:
            return _CHEER_MS
        return _MESSAGE_MS if self.message else 0

    def advance(self) -> None:
        if self._tumble:
            self._tumble -= 1
        elif self._cheer:
            self._cheer -= 1
        else:
            self.message = ""

    def offered(self, hand: Hand, preview: int) -> Hand | None:
        """The hand, if the card is to show what it would score."""
        return hand if preview and not (self._tumble or self._game.is_waiting()) else None

    def draw(self, canvas: Canvas, hand: Hand, preview: int, hints: str) -> None:
        """`hand` must be a new object whenever the dice or the card have changed."""
        game, cursor = self._game, self.cursor
        offered = self.offered(hand, preview)
        subject = (hand, offered, cursor.page)
        if not canvas.recall(subject):
            canvas.clear()
            draw_dice(canvas, game)
            draw_tallies(canvas, game)
            draw_card(canvas, self._layout, cursor.page, game.card, offered)
            canvas.remember(subject)
        draw_holds(canvas, self._layout, game.held)
        box = cursor.box()
        if box is not None:
            draw_cursor(canvas, self._layout, cursor.row, box)
        elif cursor.row != BUTTON_ROW:
            draw_die_cursor(canvas, self._layout, cursor.die)
        if self.comment or self.message:
            draw_remark(canvas, self.comment or self.message)
        elif box is not None:
            self._draw_box_name(canvas, box, offered)
        elif cursor.row == BUTTON_ROW:
            draw_buttons(canvas, [name for _, name in self.buttons], cursor.button, HINT_Y, 1)
        else:
            canvas.centre(hints, HINT_Y)
        if self._staying is not None:
            draw_tumble(canvas, game, self._staying, 0)
        elif self._tumble:
            draw_tumble(canvas, game, game.held, self._tumble)
        elif self._cheer:
            from .cheer import draw_cheer

            draw_cheer(canvas, game, self._cheer - 1)

    def _draw_box_name(self, canvas: Canvas, box: int, hand: Hand | None) -> None:
        card = self._game.card
        x = canvas.text(card.rules.boxes[box].name.upper(), 0, HINT_Y, glyphs.LARGE)
        if hand and (offer := card.offer(box, hand)):
            points = "+%d" % (offer + card.extra_for(hand))
            font, y = glyphs.LARGE, HINT_Y
            if x + text_width(points, font) + 2 > WIDTH:
                font, y = glyphs.SMALL, HINT_Y + 1
            canvas.right(points, WIDTH, y, font)
