"""Finds which of the canvas's marks have changed, and paints them a strip at a time.

gfx/canvas.py gives the layout of a mark, and tools/pocketzee_host/art/colour_fonts.py that of the
fonts.
"""

from array import array

import micropython

from ..gfx.canvas import BYTES
from ..gfx.glyphs import FONTS, HEIGHT, WIDTH
from ..gfx.palette import COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = bytes | bytearray
    ptr16 = array[int]
    ptr32 = array[int]

_HEAD = 7


@micropython.viper
def _note_missing(marks: ptr8, others: ptr8, changed: ptr32, start: int) -> int:
    """Notes the tiles under those marks that the others lack, or have in another order.

    The two are alike as far as `start`. Returns how far they are alike.
    """
    at = start
    rest = start  # of the others
    while marks[at]:
        length = marks[at]
        other = rest
        same = 0
        while others[other] and same < length:
            same = 0
            while same < length and marks[at + same] == others[other + same]:
                same += 1
            other += others[other]
        if same == length:
            rest = other
            if at == start and rest == at + length:
                start = rest
        else:
            x = marks[at + 3] | (marks[at + 4] & 1) << 8
            last = x + (marks[at + 5] | (marks[at + 6] & 1) << 8) - 1
            band = marks[at + 1] >> 2
            while band << 2 < marks[at + 1] + marks[at + 2]:
                changed[band] = changed[band] | (2 << (last >> 4)) - (1 << (x >> 4))
                band += 1
        at += length
    return start


@micropython.viper
def _paint(
    marks: ptr8,
    fonts: ptr8,
    out: ptr16,
    shades: ptr16,
    strip: object,
    left: int,
    top: int,
    width: int,
    rows: int,
) -> int:
    end = 0
    while marks[end]:
        at = end
        end += marks[at]
        y = marks[at + 1] - top
        if y >= rows:
            continue
        last = y + marks[at + 2] - 1
        if last < 0:
            continue
        x = (marks[at + 3] | (marks[at + 4] & 1) << 8) - left
        right = x + (marks[at + 5] | (marks[at + 6] & 1) << 8)
        if x >= width or right <= 0:
            continue
        shade = shades[marks[at + 4] >> 1]
        style = marks[at + 6] >> 1
        first = y
        if y < 0:
            first = 0
        at += _HEAD
        if at == end:
            while first <= last and first < rows:
                cut = style - first + y
                if cut <= 0:
                    cut = style - last + first
                step = 1
                if cut <= 0:  # all the rows between the corners
                    cut = 0
                    step = last - style - first + 1
                strip.fill_rect(x + cut, first, right - x - 2 * cut, step, shade)  # type: ignore[attr-defined]
                first += step
            continue
        if last >= rows:
            last = rows - 1
        style <<= 3
        zoom = fonts[style + 3]
        step = 1 + zoom
        stride = fonts[style + 6]
        table = fonts[style + 4] | fonts[style + 5] << 8
        x &= -1 - zoom  # or half of a doubled pixel could fall outside the strip
        while at < end and x < width:
            index = marks[at] - fonts[style]
            at += 1
            if index < 0 or index >= fonts[style + 1]:
                continue
            index = table + 2 * index
            columns = fonts[index + 2] - fonts[index] & 0xFF
            start = fonts[index] | fonts[index + 1] << 8
            right = x + (columns + 1 << zoom)
            if right > 0:
                mask = (1 << columns) - 1
                if right > width:
                    mask &= (1 << (width - x >> zoom)) - 1
                if x < 0:
                    mask &= -1 << (0 - x >> zoom)
                row = first
                while row <= last:
                    index = (start >> 3) + (row - y >> zoom) * stride
                    bits = fonts[index] | fonts[index + 1] << 8
                    if columns > 9:
                        bits |= fonts[index + 2] << 16 | fonts[index + 3] << 24
                    bits = bits >> (start & 7) & mask
                    index = row * width + x
                    while bits:
                        if bits & 1:
                            out[index] = shade
                            if zoom:
                                out[index + 1] = shade
                        bits >>= 1
                        index += step
                    row += 1
            x = right
    return 0


class Painter:
    """pocketzee/device/strips.py says what it is asked."""

    colours = COLOURS
    size = WIDTH, HEIGHT

    def __init__(self, config: "dict[str, Any]") -> None:
        self.pixels, self._shown = bytearray(BYTES), bytearray(BYTES)

    def note_changes(self, changed: "array[int]") -> None:
        alike = _note_missing(self.pixels, self._shown, changed, 0)
        _note_missing(self._shown, self.pixels, changed, alike)
        self._shown[:] = self.pixels

    @micropython.viper  # which takes no frame from the heap
    def paint(
        self, out: ptr16, shades: ptr16, strip: object, x: int, y: int, width: int, rows: int
    ) -> int:
        strip.fill(shades[0])  # type: ignore[attr-defined]
        return int(_paint(self.pixels, FONTS, out, shades, strip, x, y, width, rows))
