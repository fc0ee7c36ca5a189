"""The cursor's way over the dice and the card. The opposite arrow undoes every `move`."""

from .layouts import ROWS_PER_PAGE, Layout
from .page import step_of

DICE_ROW = -1
BUTTON_ROW = -2  # above the dice on the way round, though drawn at the bottom


class Cursor:
    def __init__(self, layout: Layout, dice: int, buttons: int) -> None:
        self._layout = layout
        self._rows = layout.rows
        self._dice = dice
        self._columns = len(layout.rows[0])
        self._buttons = buttons
        self.page = 0
        self.go_to_first_die()

    def go_to_first_die(self) -> None:
        # The die and the column are both kept, so that going down and up again loses neither.
        self.row = DICE_ROW
        self.die = self._column = self.button = 0

    def go_to_box(self, box: int) -> None:
        self.row = self._layout.row_of(box)
        self.page = self.row // ROWS_PER_PAGE
        self._set_column(self._rows[self.row].index(box))

    def turn_to(self, box: int) -> None:
        """From the dice, shows the page that has this box."""
        if self.row < 0:
            self.page = self._layout.row_of(box) // ROWS_PER_PAGE

    def box(self) -> int | None:
        return None if self.row < 0 else self._rows[self.row][self._column]

    def move(self, arrow: str) -> None:
        step = step_of(arrow)
        if arrow in ("UP", "DOWN"):
            self._move_vertically(step)
        elif self.row == BUTTON_ROW:
            self.button = (self.button + step) % self._buttons
        elif self.row == DICE_ROW:
            self.die = (self.die + step) % self._dice
            self._column = self.die * self._columns // self._dice
        else:
            cells = self._rows[self.row]
            for distance in range(1, self._columns):
                column = (self._column + step * distance) % self._columns
                if cells[column] >= 0 and cells[column] != cells[self._column]:
                    self._set_column(column)
                    return

    def _move_vertically(self, step: int) -> None:
        first = BUTTON_ROW if self._buttons else DICE_ROW
        while True:
            self.row = (self.row - first + step) % (len(self._rows) - first) + first
            if self.row < 0:
                return
            if self._rows[self.row][self._column] >= 0:
                self.page = self.row // ROWS_PER_PAGE
                return

    def _set_column(self, column: int) -> None:
        self._column = column
        self.die = (2 * column + 1) * self._dice // (2 * self._columns)
