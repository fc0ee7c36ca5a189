"""The site's icon: a die, in the OLED's colours."""

import io

from PIL import Image, ImageDraw

from ..sim.picture import DARK, LIT

_DRAWN = 1000  # pixels. Phones crop an icon to a circle of four fifths of that.
_PIPS = ((365, 365), (635, 365), (500, 500), (365, 635), (635, 635))


def draw_icon(size: int) -> bytes:
    picture = Image.new("RGB", (_DRAWN, _DRAWN), DARK)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((220, 220, 780, 780), 100, LIT)
    for centre in _PIPS:
        pen.circle(centre, 56, DARK)
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).quantize(16).save(file, "PNG")
    return file.getvalue()
