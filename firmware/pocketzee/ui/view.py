"""What the play screen shows, and how little of it has to be drawn again."""

from micropython import const

from ..engine.hand import Hand
from . import effects, glyphs, table
from .canvas import HEIGHT, WIDTH, text_width
from .cursor import BUTTON_ROW, Cursor
from .layouts import LAYOUTS
from .screen import HINT_Y, draw_buttons, draw_hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.game import Game
    from .canvas import Canvas
    from .session import Session

_FOOTER_Y = const(55)
_MESSAGE_MS = const(1500)
# A board that lacks one of these keys gets a button for it on the bottom line.
_BUTTONS = (("CLEAR", "Roll"), ("MODE", "Menu"), ("2ND", "Pause"))


class View:
    def __init__(self, session: "Session", game: "Game") -> None:
        self._session = session
        self._game = game
        self._layout = LAYOUTS[game.name]
        self.buttons = [button for button in _BUTTONS if button[0] not in session.labels]
        self.cursor = Cursor(self._layout, len(game.dice), len(self.buttons))
        self._cursor_at = (0, 0)
        self.message = ""  # takes the bottom line for a moment
        self.comment = ""  # the coach's, which takes it until the next key
        self.settle()
        self.see_dice()

    def settle(self) -> None:
        """End any effect, and draw everything next time."""
        self.hints: tuple[tuple[str, str], ...] = ()  # in place of the usual ones
        self._tumble = self._cheer = 0  # frames to go
        self._page_shown = -1

    def is_animating(self) -> bool:
        return bool(self._tumble or self._cheer)

    def is_drawn(self) -> bool:
        return self._page_shown >= 0 and not self.is_animating()

    def see_dice(self) -> None:
        self.hand = Hand(self._game.rules, self._game.dice)
        if not self._game.rolls_left:
            self.cursor.go_to_box(self._likeliest_box())

    def show_roll(self) -> None:
        rules = self._game.rules
        self.see_dice()
        if self._session.settings.animation:
            self._tumble = effects.TUMBLE_FRAMES
            self._cheer = effects.CHEER_FRAMES if self.hand.alike else 0
        elif self.hand.alike:
            self.message = rules.boxes[rules.top_box].name + "!"

    def draw(self, canvas: Canvas) -> int:
        if self._page_shown != self.cursor.page:
            self._draw_table(canvas)
        elif not self.is_animating():
            # Only the cursor, a hold and the bottom line can have changed.
            canvas.text(glyphs.CURSOR, *self._cursor_at)
            self._draw_marks(canvas)
        if self._tumble:
            effects.draw_tumble(canvas, self._game, self._tumble)
            self._tumble -= 1
            if not self._tumble:
                self._page_shown = -1
            return effects.TUMBLE_MS
        if self._cheer:
            self._cheer -= 1
            effects.draw_cheer(canvas, self._game, self._cheer)
            if not self._cheer:
                self._page_shown = -1
            return effects.CHEER_MS
        return _MESSAGE_MS if self.message else 0

    def _likeliest_box(self) -> int:
        """The box that pays most. Chance, which needs nothing, is left for when no other pays."""
        card, hand = self._game.card, self.hand
        best = best_rank = -1
        for box, spec in enumerate(card.rules.boxes):
            offer = card.offer(box, hand)
            if offer or card.may_fill(box, hand):
                rank = offer * 2 if spec.face or spec.groups or spec.run else 1
                rank *= self._session.settings.preview  # with none, the first box will do
                if rank > best_rank:
                    best, best_rank = box, rank
        return best

    def _shows_offers(self) -> bool:
        return bool(self._session.settings.preview) and not self._tumble

    def _draw_table(self, canvas: Canvas) -> None:
        canvas.clear()
        table.draw_dice(canvas, self._game)
        table.draw_tallies(canvas, self._game)
        hand = self.hand if self._shows_offers() else None
        table.draw_card(canvas, self._layout, self.cursor.page, self._game.card, hand)
        self._page_shown = self.cursor.page
        self._draw_marks(canvas)

    def _draw_marks(self, canvas: Canvas) -> None:
        cursor, box = self.cursor, self.cursor.box()
        if cursor.row == BUTTON_ROW:
            self._cursor_at = (WIDTH, 0)  # out of sight: a button lights up instead
        elif box is None:
            self._cursor_at = (cursor.die * table.DIE_PITCH + table.DIE_SIZE + 1, 3)
        else:
            self._cursor_at = table.cursor_place(self._layout, cursor.row, box)
        canvas.text(glyphs.CURSOR, *self._cursor_at)
        table.draw_holds(canvas, self._game)
        canvas.clear(_FOOTER_Y, HEIGHT - _FOOTER_Y)
        if self.comment or self.message:
            canvas.centre(self.comment or self.message, HINT_Y)
        elif self.hints and box is None:
            draw_hints(canvas, *self.hints)
        elif cursor.row == BUTTON_ROW:
            draw_buttons(canvas, [name for _, name in self.buttons], cursor.button, HINT_Y, 1)
        elif box is None:
            self._draw_hints(canvas)
        else:
            self._draw_box_name(canvas, box)

    def _draw_hints(self, canvas: Canvas) -> None:
        label = self._session.label
        hints = (
            (label("ENTER"), "hold"),
            (label("CLEAR"), "roll"),
            (glyphs.DOWN, "score"),
            (label("MODE"), "menu"),
        )
        # There is room for about three, so the first gives way as the rolls are used up.
        draw_hints(canvas, *hints[max(0, 2 - self._game.rolls_left) :])

    def _draw_box_name(self, canvas: Canvas, box: int) -> None:
        card = self._game.card
        x = canvas.text(card.rules.boxes[box].name.upper(), 0, _FOOTER_Y, glyphs.LARGE)
        offer = card.offer(box, self.hand) if self._shows_offers() else 0
        if offer:
            points = "+%d" % (offer + card.extra_for(self.hand))
            font, y = glyphs.LARGE, _FOOTER_Y
            if x + text_width(points, font) + 2 > WIDTH:
                font, y = glyphs.SMALL, HINT_Y + 1
            canvas.right(points, WIDTH, y, font)
