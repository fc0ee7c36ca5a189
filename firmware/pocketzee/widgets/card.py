"""Draws what lies on the table: the dice, the tallies beside them, and the card."""

from micropython import const

from ..engine.card import Card
from ..engine.game import ROLLS, Game
from ..engine.hand import Hand
from ..gfx.canvas import WIDTH, Canvas, text_width
from ..gfx.glyphs import CROSS, PLAYERS, SUM
from .layouts import BLANK, BONUS, LAYOUTS, ROWS_PER_PAGE, Layout

DIE_SIZE = const(12)
DIE_PITCH = const(17)  # a die, and the cursor between two blank columns
CURSOR_ROOM = const(5)  # at the end of a cell
CARD_Y = const(16)
ROW_PITCH = const(9)
RULE_Y = const(53)
_HOLD_Y = const(14)


def draw_dice(canvas: Canvas, game: Game, centred: bool = False) -> None:
    x = (6 - len(game.dice)) * 8 + 15 if centred else 0
    font = LAYOUTS[game.name].dice_font
    for die, face in enumerate(game.dice):
        canvas.text(str(face), x + die * DIE_PITCH, 0, font)


def draw_holds(canvas: Canvas, game: Game) -> None:
    for die in range(len(game.dice)):
        canvas.fill_rect(die * DIE_PITCH, _HOLD_Y, DIE_SIZE, 2, game.held >> die & 1)


def draw_tallies(canvas: Canvas, game: Game) -> None:
    roomy = len(game.dice) < 6
    x = len(game.dice) * DIE_PITCH + roomy
    roll = max(1, ROLLS - game.rolls_left)
    canvas.right("%d/%d" % (roll, ROLLS) if roomy else str(roll), WIDTH, 0)
    label = PLAYERS[game.player] if len(game.cards) > 1 else "Total" if roomy else SUM
    if canvas.right(str(game.card.total()), WIDTH, 8) > x + text_width(label):
        canvas.text("Roll", x, 0)
        canvas.text(label, x, 8)
    else:
        canvas.text(label, x, 0)  # a total of four digits takes the whole line


def cursor_place(layout: Layout, row: int, box: int) -> tuple[int, int]:
    return layout.span(row, box)[1] - CURSOR_ROOM + 1, CARD_Y + 1 + row % ROWS_PER_PAGE * ROW_PITCH


def draw_card(canvas: Canvas, layout: Layout, page: int, card: Card, hand: Hand | None) -> None:
    """One page of the card. Open boxes show what `hand` would score there, if one is given."""
    for line in range(ROWS_PER_PAGE):
        row = page * ROWS_PER_PAGE + line
        y = CARD_Y + 1 + line * ROW_PITCH
        previous = BLANK
        for cell in layout.rows[row]:
            if cell != previous and cell != BLANK:
                x, end = layout.span(row, cell)
                end -= CURSOR_ROOM
                if cell == BONUS:
                    _draw_bonus(canvas, card, x, end, y)
                else:
                    canvas.text(layout.labels[cell], x, y)
                    _draw_points(canvas, card, cell, hand, end, y)
            previous = cell
    _draw_progress(canvas, card)


def _draw_points(canvas: Canvas, card: Card, box: int, hand: Hand | None, end: int, y: int) -> None:
    score = card.scores[box]
    if score is not None:
        _draw_written(canvas, score, end, y)
    elif hand:
        canvas.right(str(card.offer(box, hand) or "-"), end - 1, y)


def _draw_written(canvas: Canvas, points: int, end: int, y: int) -> None:
    """A used box is a lit patch, at least two digits wide; a scratch is a cross on it."""
    text = str(points) if points else CROSS
    width = max(text_width(text) + 2, 11)
    canvas.fill_rect(end - width, y - 1, width, ROW_PITCH, 1)
    canvas.right(text, end - (1 if points else 2), y)


def _draw_bonus(canvas: Canvas, card: Card, x: int, end: int, y: int) -> None:
    goal, upper = card.rules.bonus_at, card.upper_total()
    if card.bonus():
        canvas.text("Bonus", x, y)
        _draw_written(canvas, card.bonus(), end, y)
    elif goal:
        canvas.text("Bonus" if end - x > WIDTH // 2 else "Sum", x, y)
        canvas.right("%d/%d" % (upper, goal), end - 1, y)
    else:
        canvas.text("Upper", x, y)
        canvas.right(str(upper), end - 1, y)


def _draw_progress(canvas: Canvas, card: Card) -> None:
    """The dotted rule under the card turns solid on the way to the bonus, on every page."""
    canvas.dotted_line(RULE_Y)
    goal = card.rules.bonus_at
    if goal:
        canvas.fill_rect(0, RULE_Y, WIDTH * card.upper_total() // goal, 1, 1)
