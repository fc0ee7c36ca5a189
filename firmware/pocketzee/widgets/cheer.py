"""The celebration of a hand with all dice alike. It is rare, so it is loaded when wanted."""

from micropython import const

from ..engine.game import Game
from ..gfx.canvas import WIDTH, Canvas
from ..gfx.headline import HEADLINE
from .card import CARD_Y, RULE_Y

_CONFETTI = const(32)
_BANNER_Y = const(26)
_BANNER_HEIGHT = const(18)


def draw_cheer(canvas: Canvas, game: Game, frame: int) -> None:
    """Confetti falling around the top box's name. The dice and the bottom line stay in view."""
    canvas.clear(CARD_Y, RULE_Y + 1 - CARD_Y)
    for piece in range(_CONFETTI):
        y = CARD_Y + (piece * piece * 7 - frame * (1 + piece % 3)) % 17
        flat = (piece + frame) % 3
        canvas.fill_rect(
            piece * 4, y if y < _BANNER_Y else y + _BANNER_HEIGHT, 1 + flat, 3 - flat, 1
        )
    canvas.fill_rect(0, _BANNER_Y, WIDTH, _BANNER_HEIGHT, frame >> 1 & 1)
    canvas.centre(game.rules.boxes[game.rules.top_box].name.upper(), _BANNER_Y + 2, HEADLINE)
