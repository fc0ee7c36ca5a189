"""The pictures of the self-test and of a crash."""

from ..gfx.canvas import HEIGHT, WIDTH, Canvas, text_width
from ..gfx.glyphs import CURSOR, LARGE
from .page import draw_title

BEEP = (2000, 80)
_ROWS = (("UP", "DOWN", "LEFT", "RIGHT"), ("ENTER", "CLEAR", "2ND", "MODE"))


def draw_pattern(canvas: Canvas) -> None:
    """A border on the outermost pixels, which shows any shift, and a band of checks."""
    canvas.fill_rect(0, 0, WIDTH, HEIGHT, 1)
    canvas.fill_rect(1, 1, WIDTH - 2, HEIGHT - 2, 0)
    for x in range(68, WIDTH - 4, 4):
        canvas.fill_rect(x, 3 + (x & 4), 4, 4, 1)
    canvas.text("SELF-TEST", 3, 3, LARGE)


def draw_self_test(
    canvas: Canvas, labels: dict[str, str], pressed: list[str], power: str, sound: str
) -> None:
    draw_pattern(canvas)
    for line, keys in enumerate(_ROWS):
        x, y = 3, 17 + 12 * line
        for key in keys:
            if key in labels:
                label = labels[key]
                if key in pressed:
                    canvas.chip(label, x, y)
                else:
                    canvas.text(label, x + 1, y)
                if pressed[-1:] == [key]:
                    canvas.text(CURSOR, x + text_width(label) + 3, y)
                x += text_width(label) + 8
    canvas.text(power, 4, 41)
    canvas.right(sound, WIDTH - 4, 41)
    canvas.centre("%s twice: leave" % labels["ENTER"], 53)


def draw_crash(canvas: Canvas, place: str, error: str) -> None:
    draw_title(canvas, "Sorry - a crash")
    canvas.centre(place, 15)
    canvas.paragraph(error[:70], 25)
