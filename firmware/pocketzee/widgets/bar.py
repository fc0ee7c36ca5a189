"""A progress bar."""

from ..gfx.canvas import Canvas


def draw_bar(canvas: Canvas, percent: int) -> None:
    canvas.fill_rect(12, 37, 104, 8, 1)
    canvas.fill_rect(13, 38, 102, 6, 0)
    canvas.fill_rect(14, 39, percent, 4, 1)
