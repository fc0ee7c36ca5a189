"""Values for every set of dice that can be kept, worked back from the end of the turn.

A keep is a set of faces, from none up to a whole hand, and keeps are numbered smallest first. The
hands file holds the number of keeps short of a hand, and of hands (16 bits each); for each such
keep and each face, the keep with that die added (16 bits); then each box's points for each hand.
"""

from array import array

import micropython
from micropython import const

from .files import open_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    ptr8 = bytearray
    ptr32 = array[int]

BUFFER_BYTES = const(1716)  # one for each hand of six eight-sided dice


@micropython.viper
def _fill(values: ptr32, start: int, end: int, value: int) -> int:
    for keep in range(start, end):
        values[keep] = value
    return 0


@micropython.viper
def _offer(values: ptr32, first: int, hands: int, points: ptr8, worth: ptr32) -> int:
    for hand in range(hands):
        value = worth[points[hand]]
        if value > values[first + hand]:
            values[first + hand] = value
    return 0


@micropython.viper
def _roll(values: ptr32, grown: ptr8, first: int, keep: int, faces: int) -> int:
    """Each keep is worth the mean of itself with one more die."""
    at = (keep - first) * faces * 2
    while keep > first:
        keep -= 1
        total = faces >> 1
        for _ in range(faces):
            at -= 2
            total += values[grown[at] | grown[at + 1] << 8]
        values[keep] = total // faces
    return 0


@micropython.viper
def _choose(values: ptr32, grown: ptr8, first: int, end: int, faces: int) -> int:
    """Each hand is worth the best keep within it."""
    at = 0
    for keep in range(first, end):
        value = values[keep]
        for _ in range(faces):
            bigger = grown[at] | grown[at + 1] << 8
            if value > values[bigger]:
                values[bigger] = value
            at += 2
    return 0


class Lattice:
    def __init__(self, game: str, faces: int, buffer: bytearray) -> None:
        self._file = file = open_table(game + "-hands", buffer)
        self._faces = faces
        counts = array("H", file.read(4))
        self.short, self.hands = counts[0], counts[1]
        assert self.hands <= len(buffer)  # viper checks no index
        self._buffer = buffer
        self._offset = -1  # of the buffer's bytes in the file
        self._span = len(self._buffer) // (2 * faces)  # keeps whose grown ones it can hold
        self.values = array("i", range(self.short + self.hands))  # a range allocates just once

    def keep(self, dice: list[int]) -> int:
        keep = 0
        for face in dice:
            keep = self.grow(keep, face)
        return keep

    def grow(self, keep: int, face: int) -> int:
        place = keep % self._span
        grown, at = self.grown(keep - place), 2 * (place * self._faces + face - 1)
        return grown[at] | grown[at + 1] << 8

    def fill(self, first: int, value: int) -> None:
        """From this keep on."""
        _fill(self.values, first, len(self.values), value)

    def offer(self, box: int, worth: "array[int]") -> None:
        """Every hand may go in the box, for the `worth` of the points it scores there."""
        _offer(self.values, self.short, self.hands, self.points(box), worth)

    def look_ahead(self, rolls: int) -> "Iterator[bool]":
        """From the hands' values when scored to the keeps' values with so many rolls to come."""
        for roll in range(rolls):
            if roll:
                yield from self.choose()
            for first, end in reversed(self.chunks()):
                _roll(self.values, self.grown(first), first, end, self._faces)
                yield True

    def choose(self) -> "Iterator[bool]":
        for first, end in self.chunks():
            _choose(self.values, self.grown(first), first, end, self._faces)
            yield True

    def chunks(self) -> list[tuple[int, int]]:
        """The keeps short of a hand, in runs for which `grown` has room."""
        short, span = self.short, self._span
        return [(first, min(first + span, short)) for first in range(0, short, span)]

    def grown(self, first: int) -> bytearray:
        return self._read(4 + 2 * self._faces * first)

    def points(self, box: int) -> bytearray:
        return self._read(4 + 2 * self._faces * self.short + box * self.hands)

    def _read(self, offset: int) -> bytearray:
        if offset != self._offset:
            self._file.seek(offset)
            self._file.readinto(self._buffer)
            self._offset = offset
        return self._buffer
