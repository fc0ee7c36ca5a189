"""Reads the text off a frame, by matching the fonts' drawings against its pixels.

Dice read as `[3]`, or `(3)` if eight-sided, with a `_` after a held one. The cursor reads as `<`,
and dark text on a lit patch as `{text}`. So does the tiny score of a used box, whose label reads in
capitals. The patch around the box under the cursor does not show.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from ..art.fonts import SYMBOLS, Drawing, drawings
from .picture import to_bitmap

# The whole screen is one integer, with a dark margin, so a glyph is tried everywhere at once.
_MARGIN = 8
_STRIDE = 128 + 2 * _MARGIN
_EVERYWHERE = (1 << _STRIDE * (64 + 2 * _MARGIN)) - 1
_SPELLING = {"cubes": "[{}]", "octas": "({})"}
_SPELT = {"◂": "<"}
_SIGNS = "<-+%" + "".join(SYMBOLS.values())
_DIE_SIZE = 12
_PATCH_HEIGHT = 9
_HOLD_DROP = 14  # from the top of a die to its underline


@dataclass(frozen=True)
class _Shape:
    text: str
    width: int
    height: int
    ink: int  # pixels
    # The glyph in a ring of paper, row by row: the offset from the ring's corner, and the dots.
    rows: tuple[tuple[int, str], ...]
    area: int
    is_tiny: bool


@dataclass(frozen=True)
class Word:
    text: str
    x: int
    y: int
    end: int
    inverse: bool
    is_tiny: bool = False


def _forms(font: str, glyphs: dict[str, Drawing]) -> Iterator[tuple[str, Drawing]]:
    for character, rows in glyphs.items():
        if font == "tiny":  # on the small font's base line
            yield character, ["." * len(rows[0])] * 2 + rows
        elif font not in _SPELLING:
            yield character, rows
        elif character != "0":
            pairs = [zip(*both, strict=True) for both in zip(rows, glyphs["0"], strict=True)]
            yield character, rows
            yield character, ["".join(".#"[dot != flip] for dot, flip in row) for row in pairs]


@cache
def _shapes() -> list[_Shape]:
    shapes = []
    for font, glyphs in drawings().items():
        for character, rows in _forms(font, glyphs):
            if font == "small" and "#" not in rows[-1]:
                rows = rows[:-1]
            width, height = len(rows[0]), len(rows)
            paper = ["." * width]
            # A descender may reach the edge of its patch, so there is no ring below it.
            ringed = paper + rows + paper * (font != "small" or height != 8)
            placed = [(y * _STRIDE, f".{row}.") for y, row in enumerate(ringed)]
            # The busiest rows rule out the most places soonest.
            placed.sort(key=lambda row: (-row[1].count(".#"), -row[1].count("#")))
            text = _SPELLING.get(font, "{}").format(_SPELT.get(character, character))
            area = sum(((1 << width) - 1) << (y + 1) * _STRIDE + 1 for y in range(height))
            ink = "".join(rows).count("#")
            shapes.append(_Shape(text, width, height, ink, tuple(placed), area, font == "tiny"))
    return sorted(shapes, key=lambda shape: (-shape.ink, -shape.width))


def _pixels(frame: bytes) -> int:
    rows = to_bitmap(frame).tobytes("raw", "1;R")
    padded = b"".join(b"\0" + rows[y * 16 : y * 16 + 16] + b"\0" for y in range(64))
    return int.from_bytes(padded, "little") << _MARGIN * _STRIDE


def _row_finder(ink: int) -> Callable[[str], int]:
    """Gives the places at which a row of dots starts. Glyphs have most of their rows in common."""
    planes = {"#": ink, ".": ink ^ _EVERYWHERE}

    @cache
    def places_of(dots: str) -> int:
        if not dots:
            return _EVERYWHERE
        places = places_of(dots[:-1])
        return places and places & planes[dots[-1]] >> len(dots) - 1

    return places_of


def _glyphs(lit: int, shapes: list[_Shape]) -> list[Word]:
    dark = lit ^ _EVERYWHERE
    finders = ((False, _row_finder(lit)), (True, _row_finder(dark)))
    found = []
    claimed = 0
    for shape in shapes:
        for inverse, places_of in finders:
            places = _EVERYWHERE
            for offset, dots in shape.rows:
                places = (starts := places_of(dots)) and places & starts >> offset
                if not places:
                    break
            while places:
                place = places.bit_length() - 1
                places ^= 1 << place
                if not claimed & shape.area << place:
                    claimed |= shape.area << place
                    y, x = divmod(place, _STRIDE)
                    x, y = x + 1 - _MARGIN, y + 1 - _MARGIN
                    underline = place + (_HOLD_DROP + 1) * _STRIDE + 1
                    held = (
                        shape.height >= _DIE_SIZE
                        and len(shape.text) > 1
                        and dark >> underline & (1 << shape.width) - 1 == 0
                    )
                    text = shape.text + "_" * held
                    found.append(Word(text, x, y, x + shape.width, inverse, shape.is_tiny))
    return found


def _without_patch(lit: int) -> int:
    for cursor in _glyphs(lit, [shape for shape in _shapes() if shape.text == "<"]):
        if cursor.inverse:
            corner = place = (cursor.y - 1 + _MARGIN) * _STRIDE + cursor.end + _MARGIN
            while lit >> place - 1 & 1:
                place -= 1
            edge = (1 << corner + 1) - (1 << place)
            return lit ^ sum(edge << row * _STRIDE for row in range(_PATCH_HEIGHT))
    return lit


def _spell_tiny(word: Word) -> Word:
    if not word.is_tiny:
        return word
    text = {"X": "×"}.get(word.text, word.text.upper())
    return replace(word, text=text, inverse=text.isdigit() or text == "×")


@lru_cache(maxsize=4096)
def read_words(frame: bytes) -> tuple[tuple[Word, ...], ...]:
    """The lines from top to bottom, each its words from left to right."""
    words: list[Word] = []
    glyphs = _glyphs(_without_patch(_pixels(frame)), _shapes())
    for glyph in sorted(glyphs, key=lambda glyph: (glyph.y, glyph.x)):
        last = words[-1] if words else None
        if (
            last
            and (last.y, last.inverse) == (glyph.y, glyph.inverse)
            and glyph.x - last.end <= (4 if last.inverse else 1)
            and "<" not in (glyph.text, last.text)
        ):
            text = last.text + " " * (glyph.x - last.end > 1) + glyph.text
            is_tiny = last.is_tiny or glyph.is_tiny  # some tiny letters look like small ones
            words[-1] = replace(last, text=text, end=glyph.end, is_tiny=is_tiny)
        else:
            words.append(glyph)
    lines: list[list[Word]] = []
    for word in map(_spell_tiny, words):
        if not any(character.isalnum() or character in _SIGNS for character in word.text):
            continue  # a dot of a rule or of confetti, not punctuation
        if not lines or word.y - lines[-1][0].y > 4:
            lines.append([])
        lines[-1].append(word)
    return tuple(tuple(sorted(line, key=lambda word: word.x)) for line in lines)


def read_text(frame: bytes) -> str:
    return "\n".join(
        " ".join(f"{{{word.text}}}" if word.inverse else word.text for word in line).replace(
            " <", "<"
        )
        for line in read_words(frame)
    )
