"""Finds what has changed in a one-bit picture, and enlarges it into colours.

A scale is how many of the panel's pixels eight of the picture's become. Where a pixel of the panel
is shared between two, it gets each one's share of ink, which keeps lines even at any scale.
"""

from array import array

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr8 = bytearray
    ptr16 = array[int]
    ptr32 = array[int]


@micropython.viper
def next_span(pixels: ptr8, shown: ptr8, start: int, size: int) -> int:
    """Copies the next changed groups of eight columns, within a page, to `shown`.

    Returns start << 17 | columns << 8 | a bit for each row that has changed, or 0.
    """
    while start < size and pixels[start] == shown[start]:
        start += 1
    start &= -8
    end = start
    rows = 0
    while end < size:
        changed = 0
        at = end
        while at < end + 8:
            changed |= pixels[at] ^ shown[at]
            shown[at] = pixels[at]
            at += 1
        if not changed:
            break
        rows |= changed
        end = at
        if not end & 127:
            break
    if not rows:
        return 0
    return start << 17 | (end - start) << 8 | rows


@micropython.viper
def enlarge(out: ptr16, pixels: ptr8, palettes: ptr16, job: ptr32, row: int, end_row: int) -> int:
    """Inks these of a page's enlarged rows, which must be blank.

    The `job` is the span's start and columns, the scales across and down, and its palette's start.
    """
    start = job[0]
    end = start + job[1]
    across = job[2]
    down = job[3]
    palette = job[4]
    width = job[1] * across >> 3
    line = 0
    inked = -1
    while row < end_row:
        bit = (row << 3) // down
        upper = (bit + 1) * down - (row << 3)  # the upper pixel's share of this row, in eighths
        mask = 3 << bit
        if upper >= 8:
            upper = 8
            mask = 1 << bit
        if mask == inked:  # the same as the row above
            at = line
            while at < line + width:
                out[at] = out[at - width]
                at += 1
        else:
            inked = mask
            column = start
            last = -2
            ink = 0
            while column < end:
                if pixels[column] & mask:
                    left = ink
                    if column != last + 1:
                        left = 0
                    last = column
                    bits = pixels[column] >> bit
                    ink = (bits & 1) * upper + (bits >> 1 & 1) * (8 - upper)
                    x = (column - start) * across
                    at = line + (x >> 3)
                    x &= 7
                    rest = across
                    if x:
                        out[at] = palettes[palette + (left * x + ink * (8 - x) >> 2)]
                        at += 1
                        rest += x - 8
                    colour = palettes[palette + 2 * ink]
                    while rest >= 8:
                        out[at] = colour
                        at += 1
                        rest -= 8
                    if rest:
                        out[at] = palettes[palette + (ink * rest >> 2)]
                column += 1
        line += width
        row += 1
    return 0
