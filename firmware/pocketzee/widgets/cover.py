"""The name and the dice of the start screen."""

from ..gfx.canvas import Canvas
from ..gfx.glyphs import CUBES, OCTAS
from ..gfx.headline import HEADLINE

BUTTON_Y = 41


def draw_cover(canvas: Canvas) -> None:
    canvas.clear()
    canvas.centre("POCKETZEE", 1, HEADLINE)
    for place, face in enumerate("53861"):
        canvas.text(face, 22 + 18 * place, 20 + (place & 1) * 2, OCTAS if face == "8" else CUBES)
