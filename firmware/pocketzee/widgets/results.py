"""The end of a game: the score, the ranking and initials."""

from ..gfx.canvas import WIDTH, Canvas
from ..gfx.glyphs import LARGE
from ..gfx.headline import HEADLINE
from .page import draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def draw_score(canvas: Canvas, total: int, sections: str, remark: str) -> None:
    canvas.clear()
    canvas.centre("FINAL SCORE", 0, LARGE)
    canvas.centre(str(total), 13, HEADLINE)
    canvas.centre(sections, 31)
    canvas.centre(remark, 41)


def draw_ranking(canvas: Canvas, title: str, rows: "Sequence[tuple[str, str, int, str]]") -> None:
    canvas.clear()
    canvas.centre(title.upper(), 0, LARGE)
    for line, (rank, name, total, remark) in enumerate(rows):
        y = 14 + 9 * line
        canvas.text(rank, 0, y)
        canvas.text(name, 12, y)
        canvas.right(str(total), 70, y)
        canvas.right(remark, WIDTH, y)


def draw_initials(canvas: Canvas, who: str, initials: str, picked: int) -> None:
    draw_page(canvas, "High score", who, 2)
    for place, letter in enumerate(initials):
        x = 45 + 16 * place
        if place == picked:
            canvas.fill_rect(x - 3, 31, 12, 15, 1)
        canvas.text(letter, x, 34, LARGE)
