"""Which look a display gets, and the modules that make the colour one."""

import runpy
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..art.colour_fonts import SIZES, Size, glyphs_path
from ..common.paths import COLOUR


class Look(NamedTuple):
    size: Size = (128, 64)  # of the canvas
    is_on_colour_lcd: bool = False


OLED = Look()
ENLARGED = Look(is_on_colour_lcd=True)
SMALLEST_IN_COLOUR = Look(min(SIZES), True)


def look_of(display: dict[str, Any]) -> Look:
    """The largest that fits. On a low panel, the OLED's at twice its size has larger letters."""
    if "corners" not in display:
        return OLED
    width, height = display["width"], display["height"]
    fitting = [size for size in SIZES if size[0] <= width and size[1] <= height]
    return Look(max(fitting), True) if fitting and not height < 240 < 256 <= width else ENLARGED


def replacements(look: Look) -> dict[str, Path]:
    """By the dotted names of the modules whose places they take."""
    if look.size not in SIZES:
        return {}
    paths = [path for path in sorted(COLOUR.glob("*/[!_]*.py")) if "glyphs" not in path.stem]
    found = {f"pocketzee.{path.parent.name}.{path.stem}": path for path in paths}
    return found | {"pocketzee.gfx.glyphs": glyphs_path(look.size)}


@cache
def palette() -> dict[str, Any]:
    """Each colour's number, and COLOURS."""
    names = runpy.run_path(str(COLOUR / "gfx" / "palette.py"))
    return {name: value for name, value in names.items() if name.isupper()}
