"""Screens on which the arrows pick one of a few actions and ENTER takes it."""

from micropython import const

from .canvas import WIDTH, Canvas
from .glyphs import DOWN, UP
from .screen import Screen, draw_button, draw_buttons, draw_page, draw_title, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from .session import Session

    Action = Callable[[], None]
    # A label, its action, and any modules that the action needs.
    Choice: TypeAlias = "tuple[str, Action, *tuple[str, ...]]"

_ROW_Y = const(15)
_ROW_PITCH = const(10)


class ChoiceScreen(Screen):
    """A row of buttons, opening on the first, which should be the harmless one."""

    def __init__(
        self, session: "Session", choices: "list[Choice]", back: "Action | None" = None
    ) -> None:
        super().__init__(session)
        self.choices = choices
        self.picked = 0
        self._back = back

    def ahead(self) -> "tuple[str, ...]":
        return self.choices[self.picked][2:]

    def press(self, key: str) -> None:
        if key == "ENTER":
            self.choices[self.picked][1]()
        elif key == "MODE":
            if self._back:
                self._back()
        elif key != "CLEAR":
            self.move(key)

    def move(self, arrow: str) -> None:
        self.picked = min(max(self.picked + step_of(arrow), 0), len(self.choices) - 1)

    def draw_buttons(self, canvas: Canvas, y: int) -> None:
        draw_buttons(canvas, [choice[0] for choice in self.choices], self.picked, y)


class Menu(ChoiceScreen):
    """A titled list that wraps around, and scrolls if it must. LEFT goes back, as MODE does."""

    title = aside = ""
    rows = 5
    _top = 0

    def move(self, arrow: str) -> None:
        if arrow == "LEFT":
            self.press("MODE")
        elif arrow != "RIGHT":
            self.picked = (self.picked + step_of(arrow)) % len(self.choices)
            self._top = min(max(self._top, self.picked - self.rows + 1), self.picked)

    def draw_choice(self, canvas: Canvas, index: int, y: int) -> None:
        draw_button(canvas, self.choices[index][0], index == self.picked, 0, y)

    def draw(self, canvas: Canvas) -> int:
        draw_title(canvas, self.title, self.aside)
        end = min(self._top + self.rows, len(self.choices))
        for index in range(self._top, end):
            self.draw_choice(canvas, index, _ROW_Y + (index - self._top) * _ROW_PITCH)
        if self._top:
            canvas.right(UP, WIDTH, _ROW_Y)
        if end < len(self.choices):
            canvas.right(DOWN, WIDTH, _ROW_Y + (self.rows - 1) * _ROW_PITCH)
        return 0


class Dialog(ChoiceScreen):
    """A heading, a sentence and buttons. MODE is the first button."""

    title_y = 6

    def __init__(
        self, session: "Session", title: str, sentence: str, choices: "list[Choice]"
    ) -> None:
        super().__init__(session, choices, choices[0][1])
        self.title = title
        self.sentence = sentence

    def wake(self, key: str) -> None:
        self.picked = 0  # a doubled waking press must find the harmless button

    def draw(self, canvas: Canvas) -> int:
        draw_page(canvas, self.title, self.sentence, self.title_y)
        self.draw_buttons(canvas, 54)
        return 0
