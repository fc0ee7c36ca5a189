"""A player's card with their name in place of the dice."""

from ..engine.game import Game
from ..gfx.canvas import WIDTH, Canvas
from ..gfx.glyphs import LARGE
from .card import draw_card
from .layouts import LAYOUTS


def draw_whole_card(canvas: Canvas, game: Game, player: int, name: str, page: int) -> None:
    canvas.clear()
    canvas.text(name.upper(), 0, 2, LARGE)
    canvas.right(str(game.cards[player].total()), WIDTH, 2, LARGE)
    draw_card(canvas, LAYOUTS[game.name], page, game.cards[player], None, in_play=False)
