"""The picture, with text in our own fonts.

A font is bytes: its first character code, the number of codes, 1 if it is taller than eight pixels,
a 16-bit offset for each code and one for the end. Then come every glyph's columns, with the top
pixel lowest, in one byte each or two if it is tall.
"""

import framebuf
import micropython

from .glyphs import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    ptr8 = bytes | bytearray

WIDTH = 128
HEIGHT = 64
MARGIN = 0  # the glass has its own
HINT_Y = 56  # the bottom line
_BYTES = 1024


@micropython.viper
def _measure(font: ptr8, text: ptr8, length: int) -> int:
    width = 0
    for place in range(length):
        index = text[place] - font[0]
        if index >= 0 and index < font[1]:
            at = 3 + 2 * index
            width += (
                ((font[at + 2] | font[at + 3] << 8) - (font[at] | font[at + 1] << 8)) >> font[2]
            ) + 1
    return width - 1


@micropython.viper
def _stamp(pixels: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int) -> int:
    """Flips the glyphs' pixels, so text is lit on dark and dark on lit. Returns the next x."""
    is_tall = font[2]
    for place in range(length):
        index = text[place] - font[0]
        if index < 0 or index >= font[1]:
            continue
        at = 3 + 2 * index
        column = font[at] | font[at + 1] << 8
        end = font[at + 2] | font[at + 3] << 8
        while column < end:
            bits = font[column]
            if is_tall:
                bits |= font[column + 1] << 8
            bits <<= y & 7
            byte = (y >> 3) * WIDTH + x
            # Viper checks no index, so the clipping here is all that guards the heap.
            while bits and byte < _BYTES and x >= 0 and x < WIDTH:
                if byte >= 0:
                    pixels[byte] = pixels[byte] ^ (bits & 0xFF)  # type: ignore[index]
                bits >>= 8
                byte += WIDTH
            column += 1 + is_tall
            x += 1
        x += 1
    return x


@micropython.viper
def _flip(pixels: ptr8, start: int, end: int, bits: int) -> int:
    """The same rows of a run of columns, which may reach into the next page."""
    while bits and end <= _BYTES:
        for byte in range(start, end):
            pixels[byte] = pixels[byte] ^ (bits & 0xFF)  # type: ignore[index]
        bits >>= 8
        start += WIDTH
        end += WIDTH
    return 0


def text_width(text: str, font: bytes = SMALL) -> int:
    codes = text.encode()
    return _measure(font, codes, len(codes))


class Canvas:
    def __init__(self, pixels: bytearray) -> None:
        self._pixels = pixels
        frame = framebuf.FrameBuffer(pixels, WIDTH, HEIGHT, framebuf.MONO_VLSB)
        self.fill_rect = frame.fill_rect
        self._copy = bytearray(_BYTES)
        self._copy_of: object = None

    def remember(self, subject: object) -> None:
        """Keeps a copy of the picture so far, which is much quicker than drawing it again."""
        self._copy[:], self._copy_of = self._pixels, subject

    def recall(self, subject: object) -> bool:
        """Brings the copy back, if it is of this subject."""
        if subject != self._copy_of:
            return False
        self._pixels[:] = self._copy
        return True

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        self.fill_rect(0, y, WIDTH, height, 0)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        """An area that lies within the screen."""
        start = (y >> 3) * WIDTH + x
        _flip(self._pixels, start, start + width, (1 << height) - 1 << (y & 7))

    def dotted_line(self, y: int) -> None:
        pixels, start, bit = self._pixels, (y >> 3) * WIDTH, 1 << (y & 7)
        for byte in range(start, start + WIDTH, 4):
            pixels[byte] |= bit

    def dotted_column(self, x: int, top: int, height: int) -> None:
        pixels = self._pixels
        for y in range(top, top + height, 2):
            pixels[(y >> 3) * WIDTH + x] |= 1 << (y & 7)

    def text(self, text: str, x: int, y: int, font: bytes = SMALL) -> int:
        """Returns the x at which more text would follow."""
        codes = text.encode()
        return _stamp(self._pixels, font, codes, len(codes), x, y)

    def right(self, text: str, end: int, y: int, font: bytes = SMALL) -> int:
        """Text that stops short of `end`. Returns its x."""
        codes = text.encode()
        x = end - _measure(font, codes, len(codes))
        _stamp(self._pixels, font, codes, len(codes), x, y)
        return x

    def centre(self, text: str, y: int, font: bytes = SMALL) -> None:
        self.text(text, (WIDTH - text_width(text, font)) // 2, y, font)

    def chip(self, text: str, x: int, y: int, margin: int = 1) -> int:
        """Small dark text on a lit patch that starts at x. Returns the x after the patch."""
        width = text_width(text) + 2 * margin
        self.fill_rect(x, y - 1, width, 8 + margin, 1)
        self.text(text, x + margin, y)
        return x + width

    def paragraph(self, text: str, y: int) -> None:
        """Centred small text, broken between words."""
        line = ""
        for word in text.split():
            if line and text_width(line + " " + word) > WIDTH:
                self.centre(line, y)
                line, y = word, y + 9
            else:
                line = line + " " + word if line else word
        self.centre(line, y)
