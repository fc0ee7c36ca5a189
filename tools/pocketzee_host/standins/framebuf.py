"""The part of MicroPython's `framebuf` that the firmware and Adafruit's driver use."""

from array import array
from functools import cache, lru_cache

MONO_VLSB, RGB565 = 0, 1


@cache
def _painter(mask: int, colour: int) -> bytes:
    return bytes(byte | mask if colour else byte & ~mask for byte in range(256))


def _clip(start: int, length: int, limit: int) -> range:
    return range(max(start, 0), min(start + length, limit))


@lru_cache(maxsize=4096)
def _strokes(
    size: tuple[int, int], x: int, y: int, width: int, height: int, colour: int
) -> list[tuple[slice, bytes]]:
    """For each page of a rectangle, its bytes and what becomes of them."""
    columns, rows = _clip(x, width, size[0]), _clip(y, height, size[1])
    if not (columns and rows):
        return []
    column = (1 << rows.stop) - (1 << rows.start)
    return [
        (
            slice(page * size[0] + columns.start, page * size[0] + columns.stop),
            _painter(column >> 8 * page & 0xFF, colour),
        )
        for page in range(rows.start // 8, (rows.stop + 7) // 8)
    ]


class FrameBuffer:
    def __init__(self, buffer: bytearray | memoryview, width: int, height: int, kind: int) -> None:
        if len(buffer) < width * {MONO_VLSB: (height + 7) // 8, RGB565: height}[kind]:
            raise ValueError
        self.__kind = kind
        self.__buffer = buffer
        self.__size = width, height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, *self.__size, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if self.__kind == MONO_VLSB:
            buffer = self.__buffer
            for span, painter in _strokes(self.__size, x, y, width, height, colour):
                buffer[span] = bytes(buffer[span]).translate(painter)
        elif columns := _clip(x, width, self.__size[0]):
            pixels, line = memoryview(self.__buffer), array("H", [colour]) * len(columns)
            for row in _clip(y, height, self.__size[1]):
                start = row * self.__size[0] + columns.start
                pixels[start : start + len(line)] = line
