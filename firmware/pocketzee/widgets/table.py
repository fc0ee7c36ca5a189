"""The table as a whole: dice, card, cursor and bottom line, and their animations."""

from ..engine.card import Hand
from ..engine.game import Game
from ..gfx.canvas import HINT_Y, MARGIN, WIDTH, Canvas, text_width
from .card import (
    ROWS_PER_PAGE,
    Layout,
    draw_box_name,
    draw_cheer,
    draw_cursor,
    draw_die_cursor,
    draw_holds,
    draw_table,
    draw_tumble,
    layout_of,
)
from .page import draw_buttons, draw_remark, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .card import NameOf

DICE_ROW = -1
BUTTON_ROW = -2  # above the dice on the way round, though drawn at the bottom
_TUMBLE_FRAMES = 4
_TUMBLE_MS = 55
_CHEER_FRAMES = 16
_CHEER_MS = 100
_MESSAGE_MS = 1500
# A board that lacks one of these keys gets a button for it on the bottom line.
_BUTTONS = (("CLEAR", "Roll"), ("MODE", "Menu"), ("2ND", "Pause"))


class Cursor:
    """Its way over the dice and the card. The opposite arrow undoes every `move`."""

    def __init__(self, layout: Layout, dice: int, buttons: int) -> None:
        self._layout = layout
        self._rows = layout.rows
        self._dice = dice
        self._columns = len(layout.rows[0])
        self._buttons = buttons
        self.page = 0
        self.go_to_first_die()

    def go_to_first_die(self) -> None:
        # The die and the column are both kept, so that going down and up again loses neither.
        self.row = DICE_ROW
        self.die = self._column = self.button = 0

    def go_to_box(self, box: int) -> None:
        self.row = self._layout.row_of(box)
        self.page = self.row // ROWS_PER_PAGE
        self._set_column(self._rows[self.row].index(box))

    def turn_to(self, box: int) -> None:
        """Shows the page that has this box. A cursor on another page goes along."""
        page = self._layout.row_of(box) // ROWS_PER_PAGE
        if self.row >= 0 and page != self.page:
            self.go_to_box(box)
        self.page = page

    def place(self) -> tuple[int, ...]:
        return self.row, self.page, self.die, self._column, self.button

    def go_back_to(self, place: tuple[int, ...]) -> None:
        self.row, self.page, self.die, self._column, self.button = place

    def box(self) -> int | None:
        return None if self.row < 0 else self._rows[self.row][self._column]

    def move(self, arrow: str) -> None:
        step = step_of(arrow)
        if arrow in ("UP", "DOWN"):
            self._move_vertically(step)
        elif self.row == BUTTON_ROW:
            self.button = (self.button + step) % self._buttons
        elif self.row == DICE_ROW:
            self.die = (self.die + step) % self._dice
            self._column = self.die * self._columns // self._dice
        else:
            cells = self._rows[self.row]
            for distance in range(1, self._columns):
                column = (self._column + step * distance) % self._columns
                if cells[column] >= 0 and cells[column] != cells[self._column]:
                    self._set_column(column)
                    return

    def _move_vertically(self, step: int) -> None:
        first = BUTTON_ROW if self._buttons else DICE_ROW
        while True:
            self.row = (self.row - first + step) % (len(self._rows) - first) + first
            if self.row < 0:
                return
            if self._rows[self.row][self._column] >= 0:
                self.page = self.row // ROWS_PER_PAGE
                return

    def _set_column(self, column: int) -> None:
        self._column = column
        self.die = (2 * column + 1) * self._dice // (2 * self._columns)


def name_keys(hints: "list[tuple[str, ...]]") -> str:
    """The bottom line, with as many as fit of these keys and what they do.

    Elsewhere the keys are on lit patches. Those would outshine the card, and take 2 ms to send.
    """
    return _cut_keys("  ".join([" ".join(hint) for hint in hints]), WIDTH - 2 * MARGIN)


def _cut_keys(line: str, width: int) -> str:
    while text_width(line) > width:
        line = line.rpartition("  ")[0]
    return line


class Table:
    def __init__(self, game: Game, labels: dict[str, str], name_of: "NameOf") -> None:
        self._game = game
        self._name_of = name_of
        self.buttons = [button for button in _BUTTONS if button[0] not in labels]
        self.cursor = Cursor(layout_of(game.rules), len(game.dice), len(self.buttons))
        self._line_end = WIDTH  # of the bottom line's room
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

    def draw(self, canvas: Canvas, hand: Hand, preview: int, hints: str) -> None:
        """`hand` must be a new object whenever the dice or the card have changed."""
        game, cursor = self._game, self.cursor
        offered = hand if preview and not (self._tumble or game.is_waiting()) else None
        subject = (hand, offered, cursor.page)
        if not canvas.recall(subject):
            self._line_end = draw_table(canvas, game, cursor.page, offered, self._name_of)
            canvas.remember(subject)
        if game.held:
            draw_holds(canvas, game, game.held)
        box = cursor.box()
        if box is not None:
            draw_cursor(canvas, game, cursor.row, box, offered)
        elif cursor.row != BUTTON_ROW:
            draw_die_cursor(canvas, game, cursor.die)
        shares_line = self._line_end < WIDTH
        if shares_line and (self.comment or self.message or cursor.row == BUTTON_ROW):
            canvas.clear(HINT_Y, 8)
        if self.comment or self.message:
            draw_remark(canvas, self.comment or self.message)
        elif box is not None:
            draw_box_name(canvas, game.card, box, offered, self._line_end)
        elif cursor.row == BUTTON_ROW:
            draw_buttons(canvas, [name for _, name in self.buttons], cursor.button, HINT_Y, 1)
        elif shares_line:
            canvas.text(_cut_keys(hints, self._line_end), 0, HINT_Y)
        else:
            canvas.centre(hints, HINT_Y)
        if self._staying is not None:
            draw_tumble(canvas, game, self._staying, 0)
        elif self._tumble:
            draw_tumble(canvas, game, game.held, self._tumble)
        elif self._cheer:
            draw_cheer(canvas, game, self._cheer - 1)
