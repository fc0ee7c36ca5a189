"""Draws the row of dice, and the tallies beside it."""

from micropython import const

from ..engine.game import ROLLS, Game
from ..gfx.canvas import WIDTH, Canvas, text_width
from ..gfx.glyphs import CURSOR, SUM, TINY
from .layouts import LAYOUTS, Layout

_FLIP = "0"  # in a font of dice: turns a solid die into a faint one, and back
_BAR_Y = const(13)
_HEIGHT = const(15)


def draw_dice(canvas: Canvas, game: Game, centred: bool = False) -> None:
    """As if none were held."""
    layout = LAYOUTS[game.name]
    x = (WIDTH + 5 - len(game.dice) * layout.die_pitch) // 2 if centred else 0
    for die, face in enumerate(game.dice):
        draw_die(canvas, layout, face, x + die * layout.die_pitch, 0)


def draw_holds(canvas: Canvas, layout: Layout, held: int) -> None:
    """A held die is solid, with a bar under it."""
    x = 0
    while held:
        if held & 1:
            canvas.text(_FLIP, x, 0, layout.dice_font)
            canvas.fill_rect(x, _BAR_Y, layout.die_width, 2, 1)
        held, x = held >> 1, x + layout.die_pitch


def draw_die_cursor(canvas: Canvas, layout: Layout, die: int) -> None:
    canvas.text(CURSOR, die * layout.die_pitch + layout.die_width + 1, 1)


def draw_tumble(canvas: Canvas, game: Game, staying: int, frame: int) -> None:
    """The other dice hop and show faces that follow from the frame. In frame 0 they are gone."""
    layout = LAYOUTS[game.name]
    for die in range(len(game.dice)):
        if not staying >> die & 1:
            x = die * layout.die_pitch
            canvas.fill_rect(x, 0, layout.die_width, _HEIGHT, 0)
            if frame:
                face = (frame * 5 + die * die + game.rolls_left * 2) % game.rules.faces + 1
                draw_die(canvas, layout, face, x, (frame + die) % 2 * min(frame, 3))


def draw_tallies(canvas: Canvas, game: Game) -> None:
    x = len(game.dice) * LAYOUTS[game.name].die_pitch
    canvas.text("T%d" % game.card.turn(), x, 1, TINY)
    roll = str(max(1, ROLLS - game.rolls_left))
    if len(game.dice) < 6:
        roll += "/%d" % ROLLS
    canvas.right("Roll", canvas.right(roll, WIDTH, 0) - 3, 0)
    totals = [card.total() for card in game.cards]
    total = totals.pop(game.player)
    room = canvas.right(str(total), WIDTH, 8) - x - 2
    # With others at the table: the lead over the best of them, or the gap.
    label = "%+d" % (total - max(totals)) if totals else "Total"
    canvas.text(label if room >= text_width(label) else SUM, x, 8)


def draw_die(canvas: Canvas, layout: Layout, face: int, x: int, y: int) -> None:
    canvas.text(str(face), x, y, layout.dice_font)
    canvas.text(_FLIP, x, y, layout.dice_font)
