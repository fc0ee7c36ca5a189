"""Reads the text off a frame, by matching the fonts' drawings against its pixels.

Dice read as `[3]`, or `(3)` if eight-sided, with a `_` after a held one. The cursor reads as `<`,
and dark text on a lit patch as `{text}`.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import zip_longest

from ..art.fonts import SYMBOLS, drawings
from .picture import to_bitmap

# The whole screen is one integer, with a dark margin, so a glyph is tried everywhere at once.
_MARGIN = 8
_STRIDE = 128 + 2 * _MARGIN
_EVERYWHERE = (1 << _STRIDE * (64 + 2 * _MARGIN)) - 1
_SPELLING = {"cubes": "[{}]", "octas": "({})"}
_SPELT = {"◂": "<"} | {mark: f"{{P{seat}}}" for seat, mark in enumerate(SYMBOLS["PLAYERS"], 1)}
_SIGNS = "<-+%" + "".join(SYMBOLS.values())
_DIE_SIZE = 12
_HOLD_DROP = 14  # from the top of a die to its underline


@dataclass(frozen=True)
class _Shape:
    text: str
    width: int
    height: int
    ink: int  # pixels
    # Offsets from the corner of a ring of paper around the glyph, and whether each is ink.
    probes: tuple[tuple[int, bool], ...]
    area: int


@dataclass(frozen=True)
class Word:
    text: str
    x: int
    y: int
    end: int
    inverse: bool


@cache
def _shapes() -> list[_Shape]:
    shapes = []
    for font, glyphs in drawings().items():
        for character, rows in glyphs.items():
            if font == "small" and "#" not in rows[-1]:
                rows = rows[:-1]
            width, height = len(rows[0]), len(rows)
            ink = {
                (y + 1) * _STRIDE + x + 1
                for y, row in enumerate(rows)
                for x, dot in enumerate(row)
                if dot == "#"
            }
            # A descender may reach the edge of its patch, so there is no ring below it.
            last = height if font == "small" and height == 8 else height + 1
            ring = {y * _STRIDE + x for y in range(last + 1) for x in range(width + 2)}
            text = _SPELLING.get(font, "{}").format(_SPELT.get(character, character))
            area = sum(((1 << width) - 1) << (y + 1) * _STRIDE + 1 for y in range(height))
            # Ink and paper in turn rule out the most places soonest.
            pairs = zip_longest(sorted(ink), sorted(ring - ink, reverse=True))
            probes = tuple((at, at in ink) for pair in pairs for at in pair if at is not None)
            shapes.append(_Shape(text, width, height, len(ink), probes, area))
    return sorted(shapes, key=lambda shape: -shape.ink)


def _pixels(frame: bytes) -> int:
    rows = to_bitmap(frame).tobytes("raw", "1;R")
    padded = b"".join(b"\0" + rows[y * 16 : y * 16 + 16] + b"\0" for y in range(64))
    return int.from_bytes(padded, "little") << _MARGIN * _STRIDE


def _glyphs(lit: int) -> list[Word]:
    dark = lit ^ _EVERYWHERE
    shifted = cache(lambda on, offset: (lit if on else dark) >> offset)
    found = []
    claimed = 0
    for shape in _shapes():
        for inverse in (False, True):
            places = _EVERYWHERE
            for offset, is_ink in shape.probes:
                places &= shifted(is_ink != inverse, offset)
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
                        and dark >> underline & (1 << _DIE_SIZE) - 1 == 0
                    )
                    found.append(Word(shape.text + "_" * held, x, y, x + shape.width, inverse))
    return found


@lru_cache(maxsize=64)
def read_words(frame: bytes) -> tuple[tuple[Word, ...], ...]:
    """The lines from top to bottom, each its words from left to right."""
    words: list[Word] = []
    for glyph in sorted(_glyphs(_pixels(frame)), key=lambda glyph: (glyph.y, glyph.x)):
        last = words[-1] if words else None
        if (
            last
            and (last.y, last.inverse) == (glyph.y, glyph.inverse)
            and glyph.x - last.end <= (4 if last.inverse else 1)
            and "<" not in (glyph.text, last.text)
            and not last.text.endswith("}")
        ):
            text = last.text + " " * (glyph.x - last.end > 1) + glyph.text
            words[-1] = Word(text, last.x, last.y, glyph.end, last.inverse)
        else:
            words.append(glyph)
    lines: list[list[Word]] = []
    for word in words:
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
