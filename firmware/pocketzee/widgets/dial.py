"""A name and a number, either of which the arrows change."""

from ..gfx.canvas import Canvas
from ..gfx.glyphs import LARGE
from .page import draw_button

DIGITS = 6


def draw_dial(canvas: Canvas, name: str, number: int, place: int, remark: str) -> None:
    """Place 0 is the name, and the digits follow."""
    draw_button(canvas, name, place == 0, 0, 23)
    for index, digit in enumerate("%06d" % number):
        x = 62 + 11 * index
        if index + 1 == place:
            canvas.fill_rect(x - 2, 20, 10, 13, 1)
        canvas.text(digit, x, 22, LARGE)
    canvas.centre(remark, 40)
