"""Draws a page of the card."""

from micropython import const

from ..engine.card import Card
from ..engine.hand import Hand
from ..gfx.canvas import WIDTH, Canvas
from ..gfx.glyphs import CROSS, CURSOR, SMALL_DICE, SUM, TINY
from .layouts import BLANK, BONUS, ROWS_PER_PAGE, Layout

CARD_Y = const(16)
RULE_Y = const(53)
_ROW_PITCH = const(9)
_TINY_DROP = const(2)  # to the small font's base line
_NARROW = const(24)
_CURSOR_ROOM = const(6)  # at the end of a cell, with the edge of its patch and a gap


def draw_card(
    canvas: Canvas, layout: Layout, page: int, card: Card, hand: Hand | None, in_play: bool = True
) -> None:
    draw_boxes(canvas, layout, page, card, hand, in_play, CARD_Y + 1, _ROW_PITCH)
    _draw_progress(canvas, card)
    if layout.pages > 1:
        _draw_scroll_bar(canvas, page, layout.pages)


def draw_boxes(
    canvas: Canvas,
    layout: Layout,
    page: int,
    card: Card,
    hand: Hand | None,
    in_play: bool,
    top: int,
    pitch: int,
) -> None:
    """Open boxes show what `hand` would score there, if one is given.

    In play the open boxes are large and the used ones tiny. Otherwise it is the other way round.
    """
    for line in range(ROWS_PER_PAGE):
        row = page * ROWS_PER_PAGE + line
        y = top + line * pitch
        previous = BLANK
        for cell in layout.rows[row]:
            if cell != previous and cell != BLANK:
                x, end = layout.span(row, cell)
                end -= _CURSOR_ROOM
                label = card.rules.boxes[cell].short
                if end - x < _NARROW:  # room only for a die, or a letter
                    label = SMALL_DICE[cell] if cell < card.rules.faces else label[0]
                if cell == BONUS:
                    _draw_bonus(canvas, card, x, end, y)
                elif (card.scores[cell] is None) == in_play:
                    canvas.text(label, x, y)
                    canvas.right(_figure(card, cell, hand, CROSS), end, y)
                elif in_play:
                    _draw_used(canvas, label, _figure(card, cell, None, "X"), x, end, y)
                else:
                    canvas.text(label.upper(), x, y + _TINY_DROP, TINY)
            previous = cell


def draw_cursor(canvas: Canvas, layout: Layout, row: int, box: int) -> None:
    """It shares a lit patch with its box, so that it cannot seem to belong to the next."""
    x, end = layout.span(row, box)
    y = CARD_Y + row % ROWS_PER_PAGE * _ROW_PITCH
    canvas.text(CURSOR, end - _CURSOR_ROOM + 1, y + 1)
    canvas.invert(x - 1, y, end - x, _ROW_PITCH)


def _draw_used(canvas: Canvas, label: str, figure: str, x: int, end: int, y: int) -> None:
    """Two letters close to the score leave the column's edge to the open boxes."""
    start = canvas.right(figure, end, y + _TINY_DROP, TINY)
    if len(label) > 1:
        canvas.right(label[:2].upper(), min(start, end - 7) - 3, y + _TINY_DROP, TINY)
    else:
        canvas.text(label, x, y + _TINY_DROP, TINY)  # a die's pips


def _figure(card: Card, box: int, hand: Hand | None, scratched: str) -> str:
    score = card.scores[box]
    if score is not None:
        return str(score or scratched)
    return str(card.offer(box, hand) or "-") if hand else ""


def _draw_bonus(canvas: Canvas, card: Card, x: int, end: int, y: int) -> None:
    goal, upper = card.rules.bonus_at, card.upper_total()
    if card.bonus():
        label, figure = "Bonus", "+%d" % card.bonus()
    elif goal:
        label, figure = "Bonus" if end - x > WIDTH // 2 else "Sum", "%d/%d" % (upper, goal)
    else:
        label, figure = "Upper", str(upper)
    if end - x < _NARROW:
        label, figure = ("", figure) if card.bonus() else (SUM, str(upper))
    canvas.text(label, x, y)
    canvas.right(figure, end, y)


def _draw_progress(canvas: Canvas, card: Card) -> None:
    """The dotted rule under the card turns solid on the way to the bonus, on every page."""
    canvas.dotted_line(RULE_Y)
    goal = card.rules.bonus_at
    if goal:
        canvas.fill_rect(0, RULE_Y, WIDTH * card.upper_total() // goal, 1, 1)


def _draw_scroll_bar(canvas: Canvas, page: int, pages: int) -> None:
    height = ROWS_PER_PAGE * _ROW_PITCH
    for y in range(CARD_Y, CARD_Y + height, 2):
        canvas.fill_rect(WIDTH - 1, y, 1, 1, 1)
    canvas.fill_rect(WIDTH - 2, CARD_Y + page * height // pages, 2, height // pages, 1)
