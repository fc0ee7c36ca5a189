"""The alphabet to spell a name with."""

from ..gfx.canvas import Canvas
from ..gfx.glyphs import LEFT
from .page import draw_button, draw_title

RUB_OUT, DONE = LEFT, "OK"
CELLS = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + [RUB_OUT, DONE]
COLUMNS = 7


def draw_letter_grid(canvas: Canvas, name: str, aside: str, picked: int) -> None:
    draw_title(canvas, name, aside)
    for place, cell in enumerate(CELLS):
        row, column = divmod(place, COLUMNS)
        draw_button(canvas, cell, place == picked, 3 + 18 * column, 15 + 10 * row)
