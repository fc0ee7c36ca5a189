"""Sounds and animations. Each frame follows from its number, so it uses up no dice."""

from micropython import const

from ..engine.game import Game
from ..gfx.canvas import Canvas
from .card import CARD_Y, DIE_PITCH, DIE_SIZE
from .layouts import LAYOUTS

# Tunes, as hertz and milliseconds in turn. Small piezos are loudest from 2 to 4 kHz.
HOLD = (2637, 12)
THROW = (1568, 10, 0, 25, 2093, 10, 0, 25, 1760, 10)
FILL = (2093, 45, 3136, 70)
REFUSAL = (392, 120)
YAHTZEE = (2093, 90, 2637, 90, 3136, 90, 4186, 160, 3136, 80, 4186, 240)

TUMBLE_FRAMES = const(4)
TUMBLE_MS = const(55)
CHEER_FRAMES = const(16)
CHEER_MS = const(100)


def draw_lifted(canvas: Canvas, game: Game, staying: int) -> None:
    """The dice that are not `staying` have been picked up."""
    for die in range(len(game.dice)):
        if not staying >> die & 1:
            canvas.fill_rect(die * DIE_PITCH, 0, DIE_SIZE, CARD_Y, 0)


def draw_tumble(canvas: Canvas, game: Game, frame: int) -> None:
    """The dice that are not held, hopping and showing other faces."""
    font = LAYOUTS[game.name].dice_font
    draw_lifted(canvas, game, game.held)
    for die in range(len(game.dice)):
        if not game.held >> die & 1:
            face = (frame * 5 + die * die + game.rolls_left * 2) % game.rules.faces + 1
            canvas.text(str(face), die * DIE_PITCH, (frame + die) % 2 * min(frame, 3), font)
