"""Pages to read: UP and DOWN turn them, LEFT and RIGHT change the game."""

from micropython import const

from ..engine.game import Game
from ..engine.rules import GAME_NAMES, GAMES
from ..gfx import glyphs
from ..gfx.canvas import WIDTH, Canvas
from .page import draw_hints, draw_title, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

LINES = const(4)
_TOP = const(15)
_PITCH = const(10)


class Pager:
    page: int
    _pages: int

    def __init__(self, latest: Game | None, turn_to: "Callable[[str], int]") -> None:
        """`turn_to` is told of each game as it comes up, and returns its number of pages."""
        self._turn_to = turn_to
        self._open(latest.name if latest else GAME_NAMES[0])

    def press(self, key: str, leave: "Callable[[], None]") -> None:
        step = step_of(key)
        if key in ("ENTER", "MODE"):
            leave()
        elif key in ("LEFT", "RIGHT"):
            self._open(GAME_NAMES[(GAME_NAMES.index(self._name) + step) % len(GAME_NAMES)])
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
    canvas.paragraph(sentence, _TOP + 1)


def draw_nothing_yet(canvas: Canvas) -> None:
    canvas.centre("No game finished yet", 29)


def draw_keys(canvas: Canvas, keys: "Sequence[tuple[str, str]]") -> None:
    for line, (label, action) in enumerate(keys):
        canvas.chip(label, 0, _TOP + _PITCH * line)
        canvas.text(action, 32, _TOP + _PITCH * line)


def draw_best(canvas: Canvas, first: int, entries: "Sequence[tuple[str, int, str]]") -> None:
    """Initials, score and remark, numbered from `first`."""
    for line, (initials, score, remark) in enumerate(entries):
        y = _TOP + _PITCH * line
        canvas.right("%d." % (first + line), 12, y)
        canvas.text(initials, 18, y)
        canvas.right(str(score), 64, y)
        canvas.right(remark, WIDTH, y)


def draw_figures(canvas: Canvas, figures: "Sequence[tuple[str, object]]", column: int) -> None:
    x, end = (58, WIDTH) if column else (0, 50)
    for line, (name, value) in enumerate(figures):
        canvas.text(name, x, _TOP + _PITCH * line)
        canvas.right(str(value), end, _TOP + _PITCH * line)


def draw_chart(canvas: Canvas, scores: list[int], most: int) -> None:
    """A bar for each of at `most` so many scores, the last on the right."""
    canvas.fill_rect(WIDTH - 4 * most - 6, 51, 4 * most + 6, 1, 1)
    highest = max(1, max(scores))
    for place, score in enumerate(scores):
        height = 25 * score // highest
        canvas.fill_rect(WIDTH - 2 - 4 * (len(scores) - place), 51 - height, 3, height, 1)
