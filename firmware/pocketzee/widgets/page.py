"""What most screens are made of: titles, the bottom line, buttons and rows."""

from ..gfx.canvas import HINT_Y, WIDTH, Canvas, text_width
from ..gfx.glyphs import BATTERY, CUBES, DOWN, HEADLINE, LARGE, OCTAS, SMALL, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COVER_BUTTON_Y = 41
BUTTON_Y = 54
LINES = 4  # between the title and the bottom line
TOP = 15
PITCH = 10


def step_of(arrow: str) -> int:
    return 1 if arrow in ("RIGHT", "DOWN") else -1


def shortened(text: str, width: int, font: bytes = SMALL) -> str:
    while text_width(text, font) > width:
        text = text[:-1]
    return text


def draw_page(canvas: Canvas, title: str, sentence: str, y: int = 17) -> None:
    canvas.clear()
    canvas.centre(title.upper(), y, LARGE)
    canvas.paragraph(sentence, y + 14)


def draw_battery(canvas: Canvas, level: int | None, at_bottom: bool = False) -> None:
    if level is not None:
        canvas.right(BATTERY[level], WIDTH, HINT_Y if at_bottom else 1)


def draw_remark(canvas: Canvas, remark: str) -> None:
    canvas.centre(remark, HINT_Y)


def draw_notice(canvas: Canvas, notice: str) -> None:
    """Takes the bottom line of any screen."""
    canvas.fill_rect(0, HINT_Y - 1, WIDTH, 9, 1)
    draw_remark(canvas, notice)


def draw_title(canvas: Canvas, title: str, aside: str = "") -> None:
    """The aside is left out if the title leaves no room for it."""
    canvas.clear()
    if canvas.text(title.upper(), 0, 0, LARGE) + text_width(aside) + 3 <= WIDTH:
        canvas.right(aside, WIDTH, 2)
    canvas.fill_rect(0, 11, WIDTH, 1, 1)


def draw_button(canvas: Canvas, label: str, picked: bool, x: int, y: int, margin: int = 2) -> int:
    """Returns the x after it."""
    if picked:
        return canvas.chip(label, x, y, margin)
    return canvas.text(label, x + margin, y) + margin - 1


def draw_buttons(canvas: Canvas, labels: list[str], picked: int, y: int, margin: int = 2) -> None:
    spare = WIDTH - sum(text_width(label) + 2 * margin for label in labels)
    gap = min(10, spare // len(labels))
    x = (spare - gap * (len(labels) - 1)) // 2
    for index, label in enumerate(labels):
        x = draw_button(canvas, label, index == picked, x, y, margin) + gap


def draw_hints(canvas: Canvas, *hints: tuple[str, str]) -> None:
    """The bottom line: pairs of a key's label and what it does, as many as fit."""
    widths = [text_width(label) + 4 + text_width(action) for label, action in hints]
    while sum(widths) + 3 * (len(widths) - 1) > WIDTH:
        widths.pop()
    hints = hints[: len(widths)]
    gap = min(10, (WIDTH - sum(widths)) // max(1, len(hints) - 1))
    x = (WIDTH - sum(widths) - gap * (len(hints) - 1)) // 2
    for label, action in hints:
        x = canvas.text(action, canvas.chip(label, x, HINT_Y) + 2, HINT_Y) - 1 + gap


def draw_bar(canvas: Canvas, percent: int) -> None:
    canvas.fill_rect(12, 37, 104, 8, 1)
    canvas.fill_rect(13, 38, 102, 6, 0)
    canvas.fill_rect(14, 39, percent, 4, 1)


def draw_cover(canvas: Canvas) -> None:
    canvas.clear()
    canvas.centre("POCKETZEE", 1, HEADLINE)
    for place, face in enumerate("53861"):
        canvas.text(face, 22 + 18 * place, 20 + (place & 1) * 2, OCTAS if face == "8" else CUBES)


def draw_rows(
    canvas: Canvas, heading: str, rows: "Any", first: int, lines: int, picked: int
) -> None:
    """Of a menu: so many `lines` of them, from the `first`."""
    top = TOP
    if heading:
        canvas.centre(heading, top - 1)
        top += PITCH
    end = min(first + lines, len(rows))
    edge = WIDTH - 10 if len(rows) > lines else WIDTH  # room for the arrows
    for index in range(first, end):
        y = top + (index - first) * PITCH
        row = rows[index]
        x = draw_button(canvas, row.label, index == picked, 0, y)
        if row.value:
            canvas.right(shortened(row.value, edge - x - 2), edge, y)
    if first:
        canvas.right(UP, WIDTH, top)
    if end < len(rows):
        canvas.right(DOWN, WIDTH, top + (lines - 1) * PITCH)
