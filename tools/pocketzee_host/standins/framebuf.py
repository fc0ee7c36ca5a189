"""The part of MicroPython's `framebuf` that the firmware and Adafruit's driver use."""

from array import array
from functools import cache

MONO_VLSB, RGB565 = 0, 1


@cache
def _painter(mask: int, colour: int) -> bytes:
    return bytes(byte | mask if colour else byte & ~mask for byte in range(256))


class FrameBuffer:
    def __init__(self, buffer: bytearray | memoryview, width: int, height: int, kind: int) -> None:
        if kind not in (MONO_VLSB, RGB565) or len(buffer) < width * ((height + 7) // 8):
            raise ValueError
        if kind == RGB565 and height > 1:
            raise NotImplementedError("more than one line in colour")
        self.__kind = kind
        self.__buffer = buffer
        self.__size = width, height

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, *self.__size, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        stride, rows = self.__size
        left, right = max(x, 0), min(x + width, stride)
        top, bottom = max(y, 0), min(y + height, rows)
        if left >= right or top >= bottom:
            return
        if self.__kind == RGB565:
            memoryview(self.__buffer)[left:right] = array("H", [colour]) * (right - left)
            return
        column = (1 << bottom) - (1 << top)
        for page in range(top // 8, (bottom + 7) // 8):
            span = slice(page * stride + left, page * stride + right)
            painter = _painter(column >> 8 * page & 0xFF, colour)
            self.__buffer[span] = bytes(self.__buffer[span]).translate(painter)
