"""The OLED's picture at a whole scale, for a colour panel that is too small for its own look."""

from array import array

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = bytearray
    ptr16 = array[int]

_BYTES = 1024  # eight pages of 128 columns


@micropython.viper
def _enlarge(
    pixels: ptr8, out: ptr16, ink: int, zoom: int, left: int, top: int, width: int, rows: int
) -> int:
    at = 0
    for row in range(rows):
        y = top + row >> zoom
        for column in range(width):
            if pixels[(y >> 3 << 7) + (left + column >> zoom)] >> (y & 7) & 1:
                out[at] = ink
            at += 1
    return 0


class Painter:
    colours = b"\x0c\x48\x36\xfc\xf6\xe0"  # red, green and blue of each; the first is the ground

    def __init__(self, config: "dict[str, Any]") -> None:
        self.pixels, self._shown = bytearray(_BYTES), bytearray(_BYTES)
        self._zoom = zoom = int(config["width"] >= 256 and config["height"] >= 128)
        self.size = 128 << zoom, 64 << zoom

    def note_changes(self, changed: "array[int]") -> None:
        """Since the last call. Each band of 4 rows has a bit for each tile of 16 columns."""
        pixels, shown, zoom = self.pixels, self._shown, self._zoom
        for at in range(0, _BYTES, 32):
            if pixels[at : at + 32] != shown[at : at + 32]:
                first, tiles = at >> 7 << 1 + zoom, (15 if zoom else 3) << ((at & 127) >> 4 << zoom)
                for band in range(first, first + (2 << zoom)):
                    changed[band] |= tiles
        shown[:] = pixels

    def paint(
        self, out: "ptr16", shades: "ptr16", strip: "Any", x: int, y: int, width: int, rows: int
    ) -> None:
        """These rows of some tiles, one after another. `strip` is a FrameBuffer on `out`."""
        strip.fill(shades[0])
        _enlarge(self.pixels, out, shades[1], self._zoom, x, y, width, rows)
