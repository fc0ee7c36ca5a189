"""A canvas that notes what is written where, and draws nothing. It serves either look."""

from pocketzee.gfx import glyphs
from pocketzee.gfx.canvas import HEIGHT, HINT_Y, WIDTH, Canvas, text_width
from pocketzee.gfx.glyphs import DOWN, LEFT, RIGHT, SMALL, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Area = tuple[int, int, int, int]  # x, y, width and height

ARROWS = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
_DICE_FONTS = [getattr(glyphs, name, None) for name in ("CUBES", "OCTAS", "SLIMS")]  # the OLED's
_SHADING = "0"  # in a font of dice. A die gets it once, and a held one again
_LINE_HEIGHT, _DIE_HEIGHT = 7, 13


def distance(area: "Area", x: int, y: int) -> int:
    left, top, width, height = area
    return max(left - x, 0, x + 1 - left - width) + max(top - y, 0, y + 1 - top - height)


class Mark:
    """A piece of text, or a die."""

    def __init__(self, text: str, area: "Area") -> None:
        self.text = text
        self.area = area
        self.patch: Area | None = None  # the lit one that it is written on
        self.shadings = 0

    def is_key_cap(self, keys: dict[str, str]) -> bool:
        is_key = self.text in keys or self.text[0] in ARROWS
        return bool(self.patch and is_key and self.area[1] >= HINT_Y)


class Sketch(Canvas):
    def __init__(self, screen: "Any", only_what_moves: bool = False) -> None:
        self.texts: list[Mark] = []
        self.dice: list[Mark] = []
        self.inverted: Area | None = None
        self._patch: Area | None = None
        self._only_what_moves = only_what_moves
        self.fill_rect = self._fill
        screen.draw(self)

    def highlight(self, keys: dict[str, str]) -> Mark | None:
        """The row, button or cell that is picked. `keys` are by what is written on them."""
        return next((mark for mark in self.texts if mark.patch and not mark.is_key_cap(keys)), None)

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        self._fill(0, y, WIDTH, height, 0)

    def remember(self, subject: object) -> None:
        pass

    def recall(self, subject: object) -> bool:
        return self._only_what_moves

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        self.inverted = x, y, width, height

    def dotted_line(self, y: int) -> None:
        pass

    def dotted_column(self, x: int, top: int, height: int) -> None:
        pass

    def paragraph(self, text: str, y: int) -> None:
        self._write(text, 0, y, SMALL)

    def text(self, text: str, x: int, y: int, font: bytes = SMALL, ink: int = 0) -> int:
        width = text_width(text, font)
        if font not in _DICE_FONTS:
            self._write(text, x, y, font)
        elif text != _SHADING:
            self.dice.append(Mark(text, (x, y, width, _DIE_HEIGHT)))
        else:
            for die in self.dice:
                die.shadings += die.area[0] == x
        return x + width + 1

    def block(self, x: int, y: int, width: int, height: int, colour: int, cut: int = 0) -> None:
        """This and the next three are the colour canvas's."""
        self._fill(x, y, width, height, 0)

    def patch(self, x: int, y: int, width: int, height: int, colour: int = 0) -> None:
        self._fill(x, y, width, height, 1)

    def point_at(self, x: int, y: int, width: int, height: int) -> int:
        self._fill(x, y, width, height, 0)
        self.inverted = x, y, width, height
        return x + width

    def die(self, face: int, x: int, y: int, size: int, faces: int, is_held: int = 0) -> None:
        if x not in [die.area[0] for die in self.dice]:
            self.dice.append(Mark(str(face), (x, y, size, size)))
        for die in self.dice:
            if die.area[0] == x:
                die.shadings = 1 + is_held

    def right(self, text: str, end: int, y: int, font: bytes = SMALL, ink: int = 0) -> int:
        x = end - text_width(text, font)
        self.text(text, x, y, font)
        return x

    def _write(self, text: str, x: int, y: int, font: bytes) -> None:
        """Two spaces part the things on a line."""
        for piece in text.split("  "):
            if piece.strip(" "):  # CPython takes the arrows for white space
                mark = Mark(piece, (x, y, text_width(piece, font), _LINE_HEIGHT))
                if self._patch and not distance(self._patch, x, y):
                    mark.patch = self._patch
                self.texts.append(mark)
            x += text_width(piece + "  ", font) + 1

    def _fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if height >= _LINE_HEIGHT:
            area = x, y, width, height
            self._patch = area if colour else None
            if not colour:
                self.texts = [mark for mark in self.texts if distance(area, *mark.area[:2])]
