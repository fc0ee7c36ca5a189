"""Pages to read: UP and DOWN turn them, LEFT and RIGHT change the game."""

from ..engine.rules import GAME_NAMES, GAMES, kind_of
from ..gfx import glyphs
from ..gfx.canvas import MARGIN, WIDTH, Canvas
from .page import LINES, PITCH, TOP, draw_hints, draw_title, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Pager:
    page: int
    _pages: int

    def __init__(self, first: str, turn_to: "Callable[[str], int]") -> None:
        """`turn_to` is told of each game as it comes up, and returns its number of pages."""
        self._turn_to = turn_to
        self._open(first)

    def press(self, key: str, leave: "Callable[[], None]") -> None:
        step = step_of(key)
        if key in ("ENTER", "MODE"):
            leave()
        elif key in ("LEFT", "RIGHT"):
            self._open(GAME_NAMES[(GAME_NAMES.index(kind_of(self._name)) + step) % len(GAME_NAMES)])
        elif key in ("UP", "DOWN"):
            self.page = (self.page + step) % self._pages

    def draw(self, canvas: Canvas, title: str, aside: str, back_label: str) -> None:
        """The frame, for one of the functions below to fill."""
        draw_title(canvas, title, aside)
        hints = [(back_label, "back"), (glyphs.RIGHT, "game")]
        if self._pages > 1:
            hints.append((glyphs.DOWN, "%d/%d" % (self.page + 1, self._pages)))
        draw_hints(canvas, *hints)

    def _open(self, name: str) -> None:
        self._name, self.rules, self.page, self._pages = name, GAMES[name], 0, self._turn_to(name)


def draw_sentence(canvas: Canvas, sentence: str) -> None:
    """In the middle of the page, if it has four lines."""
    canvas.paragraph(sentence, TOP + 1 + (LINES - 4) * PITCH // 2)


def draw_keys(canvas: Canvas, keys: "Sequence[tuple[str, str]]") -> None:
    for line, (label, action) in enumerate(keys):
        canvas.chip(label, MARGIN, TOP + PITCH * line)
        canvas.text(action, WIDTH // 4, TOP + PITCH * line)
