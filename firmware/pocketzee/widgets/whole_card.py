"""A player's card with their name in place of the dice."""

from ..engine.game import Game
from ..gfx.canvas import WIDTH, Canvas
from ..gfx.glyphs import CURSOR, LARGE
from .card import cursor_place, draw_card
from .layouts import LAYOUTS, ROWS_PER_PAGE


def page_count(game: Game) -> int:
    return len(LAYOUTS[game.name].rows) // ROWS_PER_PAGE


def draw_whole_card(canvas: Canvas, game: Game, player: int, page: int) -> None:
    canvas.clear()
    canvas.text(game.name_of(player).upper(), 0, 2, LARGE)
    canvas.right(str(game.cards[player].total()), WIDTH, 2, LARGE)
    draw_card(canvas, LAYOUTS[game.name], page, game.cards[player], None)


def draw_filled_box(canvas: Canvas, game: Game, player: int, box: int, gain: str) -> None:
    layout = LAYOUTS[game.name]
    row = layout.row_of(box)
    draw_whole_card(canvas, game, player, row // ROWS_PER_PAGE)
    canvas.text(CURSOR, *cursor_place(layout, row, box))
    canvas.text(gain, 70, 4)
