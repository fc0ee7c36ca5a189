"""Sounds and animations. Each frame follows from its number, so it uses up no dice."""

from micropython import const

from ..engine.game import Game
from .canvas import WIDTH, Canvas
from .glyphs import HEADLINE
from .layouts import LAYOUTS
from .table import CARD_Y, DIE_PITCH, DIE_SIZE, RULE_Y

# Tunes, as hertz and milliseconds in turn. Small piezos are loudest from 2 to 4 kHz.
HOLD = (2637, 12)
ROLL = (1568, 10, 0, 25, 2093, 10, 0, 25, 1760, 10)
SCORE = (2093, 45, 3136, 70)
REFUSAL = (392, 120)
YAHTZEE = (2093, 90, 2637, 90, 3136, 90, 4186, 160, 3136, 80, 4186, 240)

TUMBLE_FRAMES = const(4)
TUMBLE_MS = const(55)
CHEER_FRAMES = const(16)
CHEER_MS = const(100)

_CONFETTI = const(32)
_BANNER_Y = const(26)
_BANNER_HEIGHT = const(18)


def draw_tumble(canvas: Canvas, game: Game, frame: int) -> None:
    """The dice that are not held, hopping and showing other faces."""
    font = LAYOUTS[game.name].dice_font
    for die in range(len(game.dice)):
        if not game.held >> die & 1:
            x = die * DIE_PITCH
            canvas.fill_rect(x, 0, DIE_SIZE, CARD_Y, 0)
            face = (frame * 5 + die * die + game.rolls_left * 2) % game.rules.faces + 1
            canvas.text(str(face), x, (frame + die) % 2 * min(frame, 3), font)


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
