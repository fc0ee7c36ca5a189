"""Where each game's boxes are on the screen."""

from ..gfx.canvas import text_width
from ..gfx.glyphs import CUBES, OCTAS

ROWS_PER_PAGE = 4

_WIDEST_BOX = 57  # pixels: enough for Yahtzee 1250, and the cursor has less to light

# Cells that hold no box; the cursor skips them.
BONUS = -1
BLANK = -2


class Layout:
    """`rows` are box numbers by column, and a number repeated along a row is one wide cell."""

    def __init__(
        self,
        about: str,
        dice_font: bytes,
        edges: tuple[int, ...],
        rows: tuple[tuple[int, ...], ...],
    ) -> None:
        self.about = about
        self.dice_font = dice_font
        self.die_width = text_width("1", dice_font)
        self.die_pitch = self.die_width + 5  # with the cursor between two blank columns
        self.edges = edges  # the x at which each column starts, and the last one ends
        self.rows = rows
        self.pages = len(rows) // ROWS_PER_PAGE

    def row_of(self, box: int) -> int:
        return [box in cells for cells in self.rows].index(True)

    def span(self, row: int, cell: int) -> tuple[int, int]:
        """The x at which a cell starts and ends."""
        cells = self.rows[row]
        first = cells.index(cell)
        start, end = self.edges[first], self.edges[first + cells.count(cell)]
        return start, end if cell < 0 else min(end, start + _WIDEST_BOX)


def _five_dice(about: str) -> Layout:
    return Layout(
        about,
        CUBES,
        (1, 25, 49, 87, 129),
        ((0, 3, 6, 9), (1, 4, 7, 10), (2, 5, 8, 12), (BONUS, BONUS, 11, 11)),
    )


LAYOUTS = {
    "classic": _five_dice("as on the TI-83"),
    "official": _five_dice("bonus and Jokers"),
    "scratchzee": Layout(
        "six 8-sided dice",
        OCTAS,
        (1, 44, 84, 126),
        (
            (0, 1, 2),
            (3, 4, 5),
            (6, 7, BLANK),
            (BONUS, BONUS, BONUS),
            (8, 12, 16),
            (9, 13, 17),
            (10, 14, 18),
            (11, 15, 19),
        ),
    ),
    "yatzy": Layout(
        "the Nordic game",
        CUBES,
        (1, 25, 49, 87, 129),
        ((0, 3, 7, 10), (1, 4, 8, 11), (2, 5, 9, 13), (BONUS, 6, 12, 14)),
    ),
}
