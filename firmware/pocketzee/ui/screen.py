"""What the loop asks of every screen, and the pieces that screens share."""

from .canvas import WIDTH, Canvas, text_width
from .glyphs import BATTERY, LARGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

HINT_Y = 56


class Screen:
    timeout_ms = 0  # without a key; 0 is the Auto Pause setting
    saves_at_once = False  # rather than after two quiet seconds
    pauses = True  # on 2ND; if not, the screen gets that key like any other

    def __init__(self, session: "Session") -> None:
        self.session = session

    def press(self, key: str) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> int:
        """Returns the ms until the picture should be drawn again, or 0 if it is still."""
        raise NotImplementedError

    def ahead(self) -> "tuple[str, ...]":
        """The modules that the next key may need, to be imported while the player looks."""
        return ()

    def advance(self) -> None:
        """The time that `draw` asked for has passed, and it is about to be called again."""

    def wake(self, key: str) -> None:
        """The key that lit a dark screen, which is never a move."""

    def time_out(self) -> None:
        self.session.pause()
        self.session.dark = True

    def reopen(self) -> None:
        self.session.screen = self

    def draw_battery(self, canvas: Canvas, y: int = 1) -> None:
        level = self.session.gauge.level
        if level is not None:
            canvas.right(BATTERY[level], WIDTH, y)


def step_of(arrow: str) -> int:
    return 1 if arrow in ("RIGHT", "DOWN") else -1


def draw_page(canvas: Canvas, title: str, sentence: str, y: int = 14) -> None:
    canvas.clear()
    canvas.centre(title.upper(), y, LARGE)
    canvas.paragraph(sentence, y + 14)


def draw_notice(canvas: Canvas, notice: str) -> None:
    """Takes the bottom line of any screen."""
    canvas.fill_rect(0, HINT_Y - 1, WIDTH, 9, 1)
    canvas.centre(notice, HINT_Y)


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
