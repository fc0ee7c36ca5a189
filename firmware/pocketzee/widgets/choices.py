"""Things to pick from with the arrows: a row of buttons, a dialog and a menu."""

from micropython import const

from ..gfx.canvas import WIDTH, Canvas
from ..gfx.glyphs import DOWN, UP
from .page import draw_button, draw_buttons, draw_page, draw_title, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Rows = list[tuple[Any, ...]]  # each starts with its label

_BUTTON_Y = const(54)
_ROW_Y = const(15)
_ROW_PITCH = const(10)


class Buttons:
    """They open on the first, which should be the harmless one."""

    back_keys: tuple[str, ...] = ()

    def __init__(self, rows: "Rows", y: int = _BUTTON_Y) -> None:
        self.rows = rows
        self.picked = 0
        self._y = y

    def move(self, arrow: str) -> None:
        self.picked = min(max(self.picked + step_of(arrow), 0), len(self.rows) - 1)

    def draw(self, canvas: Canvas) -> None:
        draw_buttons(canvas, [row[0] for row in self.rows], self.picked, self._y)


class Dialog(Buttons):
    """A heading, a sentence and buttons."""

    back_keys = ("MODE",)

    def __init__(self, title: str, sentence: str, rows: "Rows", below_dice: bool = False) -> None:
        super().__init__(rows)
        self._page = (title, sentence, 18 if below_dice else 6)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, *self._page)
        super().draw(canvas)


class Menu(Buttons):
    """A titled list that wraps around, and scrolls if it must."""

    back_keys = ("MODE", "LEFT")

    def __init__(self, title: str, rows: "Rows", aside: str = "", lines: int = 5) -> None:
        super().__init__(rows)
        self.values: Sequence[str] = ()  # on the right of the first rows
        self.heading = ""  # a line above the rows
        self._title = (title, aside)
        self._lines = lines
        self._top = 0

    def pick(self, index: int) -> None:
        self.picked = index % len(self.rows)
        self._top = min(max(self._top, self.picked - self._lines + 1), self.picked)

    def move(self, arrow: str) -> None:
        if arrow != "RIGHT":
            self.pick(self.picked + step_of(arrow))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, *self._title)
        top = _ROW_Y
        if self.heading:
            canvas.centre(self.heading, top - 1)
            top += _ROW_PITCH
        end = min(self._top + self._lines, len(self.rows))
        edge = WIDTH - 10 if len(self.rows) > self._lines else WIDTH  # room for the arrows
        for index in range(self._top, end):
            y = top + (index - self._top) * _ROW_PITCH
            draw_button(canvas, self.rows[index][0], index == self.picked, 0, y)
            if index < len(self.values):
                canvas.right(self.values[index], edge, y)
        if self._top:
            canvas.right(UP, WIDTH, top)
        if end < len(self.rows):
            canvas.right(DOWN, WIDTH, top + (self._lines - 1) * _ROW_PITCH)
