"""The picture as a list of marks, since its pixels would not fit in the heap.

A mark is a block of colour or a piece of text: a byte each for its length, y and height, two for
x | colour << 9, two for width | style << 9, and any text. The style is a font, or the rows that are
cut off a block's corners. A length of 0 ends the list, which device/strips.py paints.

MicroPython takes a call's frame from the heap if it has over 11 words, which is slow and brings on
collections. So the busiest methods pack their numbers together, and leave the rest to viper.
"""

import micropython

from .glyphs import CURSOR, FONTS, HEIGHT, LARGE, PIPS, SMALL, WIDTH
from .palette import DIE, HELD, HELD_PIP, INK, KEY_CAP, PICK, PICKED, PIP, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = Any  # bytes to read, or a bytearray to write

UNIT = 1 + (HEIGHT >= 240)  # gaps are twice as wide with the larger letters
MARGIN = 3 * UNIT
END = WIDTH - MARGIN
CAPS = 4 + 3 * UNIT  # the height of the small font's capitals
LINE = 3 + 6 * UNIT  # from one line of it to the next
HINT_Y = HEIGHT - 2 - 8 * UNIT  # the bottom line
BYTES = 1456  # of marks: Scratchzee's table with six players, confetti and a notice
_HEAD = 7  # the bytes of a mark before its text


@micropython.viper
def _measure(fonts: ptr8, font: int, text: ptr8, length: int) -> int:
    font <<= 3
    table = fonts[font + 4] | fonts[font + 5] << 8
    width = 0
    for place in range(length):
        index = text[place] - fonts[font]
        if index >= 0 and index < fonts[font + 1]:
            at = table + 2 * index
            width += (fonts[at + 2] - fonts[at] & 0xFF) + 1
    return int(width - 1 << fonts[font + 3])


@micropython.viper
def _add(
    marks: ptr8,
    text: ptr8,
    length: int,
    x: int,
    y: int,
    width: int,
    height: int,
    colour: int,
    style: int,
) -> int:
    """Returns where it goes. Viper checks no index, so what is left out here guards the heap."""
    at = 0
    while marks[at]:
        at += marks[at]
    end = at + _HEAD + length
    if x + width > int(WIDTH):
        width = int(WIDTH) - x
    if (
        end >= BYTES
        or length > 255 - _HEAD
        or x < 0
        or y < 0
        or width <= 0
        or height <= 0
        or y + height > int(HEIGHT)
    ):
        return at
    marks[at] = end - at
    marks[at + 1] = y
    marks[at + 2] = height
    marks[at + 3] = x & 0xFF
    marks[at + 4] = x >> 8 | colour << 1
    marks[at + 5] = width & 0xFF
    marks[at + 6] = width >> 8 | style << 1
    for place in range(length):
        marks[at + _HEAD + place] = text[place]
    marks[end] = 0
    return at


@micropython.viper
def _block(across: int, down: int, marks: ptr8) -> int:
    x = across >> 14
    y = down >> 13
    return int(
        _add(marks, b"", 0, x, y, across >> 4 & 1023, down >> 5 & 255, down & 31, across & 15)
    )


@micropython.viper
def _write(place: int, text: object, marks: ptr8) -> int:
    """Returns the x after it, or that of its start if it is to end at x."""
    font = place >> 6 & 3
    length = int(len(text))  # type: ignore[arg-type]  # noqa: RUF046
    width = int(_measure(FONTS, font, text, length))
    x = (place >> 16) - width * (place & 1)
    _add(
        marks, text, length, x, place >> 8 & 255, width, FONTS[8 * font + 2], place >> 1 & 31, font
    )
    if place & 1:
        return x
    return x + width + 1


def text_width(text: str, font: int = SMALL) -> int:
    codes = text.encode()
    return _measure(FONTS, font, codes, len(codes))


class Canvas:
    def __init__(self, pixels: bytearray) -> None:
        self._pixels = pixels
        self.clear()

    def clear(self) -> None:
        self._pixels[0] = 0
        self._copy_of: object = None

    def remember(self, subject: object) -> None:
        """Keeps the marks so far, which is much quicker than drawing them again."""
        self._copy, self._copy_of = _block(0, 0, self._pixels), subject

    def recall(self, subject: object) -> bool:
        """Goes back to those marks, if they are of this subject."""
        if subject != self._copy_of:
            return False
        self._pixels[self._copy] = 0
        return True

    def block(self, x: int, y: int, width: int, height: int, colour: int, cut: int = 0) -> None:
        _block((x << 10 | width) << 4 | cut, (y << 8 | height) << 5 | colour, self._pixels)

    def patch(self, x: int, y: int, width: int, height: int, colour: int = PICK) -> None:
        """Under what is picked, or under a key's name."""
        self.block(x, y, width, height, colour, 1)

    def point_at(self, x: int, y: int, width: int, height: int) -> int:
        """The cursor on a box. Returns where the box's text must end."""
        self.block(x, y, width, height, PICK)
        return self.right(CURSOR, x + width - UNIT, y + (height - CAPS) // 2, SMALL, INK)

    def die(self, face: int, x: int, y: int, size: int, faces: int, is_held: int = 0) -> None:
        font, cut = (LARGE, size * 2 // 7) if faces > 6 else (PIPS, 1 + UNIT)
        self.block(x, y, size, size, HELD if is_held else DIE, cut)
        text, y = " 12345678"[face], y + (size - FONTS[8 * font + 2]) // 2
        self.text(
            text, x + (size - text_width(text, font)) // 2, y, font, HELD_PIP if is_held else PIP
        )

    def text(self, text: str, x: int, y: int, font: int = SMALL, ink: int = WHITE) -> int:
        """Returns the x at which more text would follow."""
        return _write((((x << 8 | y) << 2 | font) << 5 | ink) << 1, text.encode(), self._pixels)

    def right(self, text: str, end: int, y: int, font: int = SMALL, ink: int = WHITE) -> int:
        """Text that stops short of `end`. Returns its x."""
        return _write(
            (((end << 8 | y) << 2 | font) << 5 | ink) << 1 | 1, text.encode(), self._pixels
        )

    def centre(self, text: str, y: int, font: int = SMALL, ink: int = WHITE) -> None:
        self.text(text, max(0, WIDTH - text_width(text, font)) // 2, y, font, ink)

    def chip(self, text: str, x: int, y: int) -> int:
        """A key's name on a cap that starts at x. Returns the x after the cap."""
        width = text_width(text) + 4 * UNIT
        self.patch(x, y - UNIT, width, CAPS + 2 * UNIT, KEY_CAP)
        self.text(text, x + 2 * UNIT, y, SMALL, PICKED)
        return x + width

    def paragraph(self, text: str, y: int) -> None:
        """Centred small text, broken between words."""
        line = ""
        for word in text.split():
            if line and text_width(line + " " + word) > WIDTH - 4 * MARGIN:
                self.centre(line, y)
                line, y = word, y + LINE + 2
            else:
                line = line + " " + word if line else word
        self.centre(line, y)
