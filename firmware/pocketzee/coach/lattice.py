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
    ptr8 = bytearray
    ptr16 = array[int]
    ptr32 = array[int]

_CHUNK = const(210)  # keeps whose grown ones are in memory at once: with five dice, all of them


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
def _roll(values: ptr32, grown: ptr16, first: int, keep: int, faces: int) -> int:
    """Each keep is worth the mean of itself with one more die."""
    at = (keep - first) * faces
    while keep > first:
        keep -= 1
        total = faces >> 1
        for _ in range(faces):
            at -= 1
            total += values[grown[at]]
        values[keep] = total // faces
    return 0


@micropython.viper
def _choose(values: ptr32, grown: ptr16, first: int, end: int, faces: int) -> int:
    """Each hand is worth the best keep within it."""
    at = 0
    for keep in range(first, end):
        value = values[keep]
        for _ in range(faces):
            if value > values[grown[at]]:
                values[grown[at]] = value
            at += 1
    return 0


class Lattice:
    def __init__(self, game: str, faces: int) -> None:
        self._file = file = open_table(game + "-hands")
        self._faces = faces
        counts = array("H", file.read(4))
        self._short, self._hands = counts[0], counts[1]
        self._grown = array("H", range(_CHUNK * faces))  # a range allocates it just once
        self._first = -1  # of the chunk in memory
        self._points = bytearray(self._hands)
        self.values = array("i", range(self._short + self._hands))

    def keep(self, dice: list[int]) -> int:
        keep = 0
        for face in dice:
            keep = self.grow(keep, face)
        return keep

    def grow(self, keep: int, face: int) -> int:
        place = keep % _CHUNK
        return self._chunk(keep - place)[place * self._faces + face - 1]

    def start(self, floor: int) -> None:
        """Every hand is worth at least `floor`."""
        _fill(self.values, self._short, len(self.values), floor)

    def offer(self, box: int, worth: "array[int]") -> None:
        """Every hand may go in the box, for the `worth` of the points it scores there."""
        self._file.seek(4 + 2 * self._faces * self._short + box * self._hands)
        self._file.readinto(self._points)
        _offer(self.values, self._short, self._hands, self._points, worth)

    def look_ahead(self, rolls: int) -> None:
        """From the hands' values when scored to the keeps' values with so many rolls to come."""
        chunks = [(at, min(at + _CHUNK, self._short)) for at in range(0, self._short, _CHUNK)]
        for roll in range(rolls):
            for first, end in chunks if roll else ():
                _choose(self.values, self._chunk(first), first, end, self._faces)
            for first, end in reversed(chunks):
                _roll(self.values, self._chunk(first), first, end, self._faces)

    def _chunk(self, first: int) -> "array[int]":
        if first != self._first:
            self._file.seek(4 + 2 * self._faces * first)
            self._file.readinto(self._grown)
            self._first = first
        return self._grown
