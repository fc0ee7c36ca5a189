"""The end of a game: the score, or the ranking."""

from ..gfx.canvas import END, LINE, MARGIN, UNIT, Canvas, text_width
from ..gfx.glyphs import HEADLINE, LARGE, SMALL, WIDTH
from ..gfx.palette import GOLD, MUTED, WHITE
from .page import (
    BUTTON_Y,
    INSET,
    PITCH,
    draw_band,
    draw_buttons,
    draw_total,
    pitch_for,
    shortened,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LAST_LINE_Y = BUTTON_Y - PITCH - 2


def lines_for_news(players: int) -> int:
    return min(5, 9 - players)


def has_room_for_remarks(players: int) -> bool:
    return True


def draw_score(canvas: Canvas, total: int) -> None:
    canvas.clear()
    canvas.centre("FINAL SCORE", MARGIN, LARGE, GOLD)
    canvas.centre(str(total), draw_band(canvas, 0, 4 * PITCH) - LINE // 2, HEADLINE)


def draw_ranking(canvas: Canvas, title: str, rows: "Sequence[tuple[str, str, int, str]]") -> None:
    canvas.clear()
    canvas.centre(title.upper(), MARGIN, LARGE, GOLD)
    news_y = _LAST_LINE_Y - PITCH * (lines_for_news(len(rows)) - 1)
    pitch, x = pitch_for(len(rows), 2 * PITCH, news_y - 2 * UNIT), INSET + text_width("0= ")
    for place, (rank, name, total, remark) in enumerate(rows):
        y, ink = draw_band(canvas, place, pitch), GOLD if rank == rows[0][0] else WHITE
        canvas.text(rank, INSET, y, SMALL, MUTED)
        end = min(draw_total(canvas, total, y, ink), WIDTH - INSET - text_width("000", LARGE))
        end = canvas.right(remark, end - INSET, y, SMALL, MUTED)
        canvas.text(shortened(name, end - x - MARGIN), x, y, SMALL, ink)


def draw_news(canvas: Canvas, lines: list[str], room: int) -> None:
    """In the last so many lines above the buttons. A line that is too long drops a word."""
    for place, line in enumerate(lines):
        fitting = line if text_width(line) <= END - MARGIN else line.replace(" points", "")
        canvas.centre(fitting, _LAST_LINE_Y - PITCH * (room - 1 - place))


def draw_offer(canvas: Canvas, labels: list[str], picked: int) -> None:
    """The first button has the last line of the news to itself."""
    draw_buttons(canvas, labels[:1], picked, _LAST_LINE_Y, 1)
    draw_buttons(canvas, labels[1:], picked - 1, BUTTON_Y)
