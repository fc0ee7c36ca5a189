"""What a card is still worth under best play, read from a value table a few bytes at a time.

The table holds a record for each lower half of the card and one for each upper half. A position's
value is the sum of their two bases and of the products of their factors. docs/solver.md has the
layout.
"""

from binascii import crc32

import micropython

from ..engine.game import ROLLS
from ..engine.rules import EXTRA_POINTS, GAMES, Rules
from .files import NoAdvice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    ptr8 = bytes | bytearray

    class File(Protocol):
        def seek(self, offset: int) -> object: ...
        def read(self, size: int) -> bytes: ...
        def readinto(self, buffer: bytearray) -> object: ...


BASE_STEP = 64  # UNITs
BASE_ZERO = 16384
FACTOR_ZERO = 128
SCALE_BITS = 8
_RANK_AT = 8  # after the fingerprints of the rules and of the scoring


def fingerprint(rules: Rules) -> bytes:
    """Changes with anything in the rules that changes a score, and not with a name."""
    bonus = rules.bonus_at, rules.bonus
    game = ROLLS, EXTRA_POINTS, rules.dice, rules.faces, rules.all_alike, bonus
    checksum: int = crc32(repr(game).encode())
    for box in rules.boxes:
        traits = box.points, box.groups, box.run, box.face, box.first, box.pays_groups
        checksum = crc32(repr(traits).encode(), checksum)
    return checksum.to_bytes(4, "little")


@micropython.viper
def _combine(lower: ptr8, upper: ptr8, scales: ptr8, rank: int) -> int:
    total = (lower[0] + upper[0] + ((lower[1] + upper[1]) << 8) - 2 * BASE_ZERO) * BASE_STEP
    for n in range(rank):
        scale = scales[2 * n] | scales[2 * n + 1] << 8
        total += ((lower[n + 2] - FACTOR_ZERO) * (upper[n + 2] - FACTOR_ZERO) * scale) >> SCALE_BITS
    return total


@micropython.viper
def _find_record(entry: ptr8, total: int, bonus_at: int) -> int:
    """An index entry is its first record's number, then a bit for each total that has another."""
    record = entry[0] | entry[1] << 8
    if total < bonus_at and (entry[2 + (total >> 3)] >> (total & 7)) & 1:
        for lesser in range(total + 1):
            record += (entry[2 + (lesser >> 3)] >> (lesser & 7)) & 1
    return record


class _Records:
    """Records of one size in a file. The last two stay in memory.

    A hint asks about cards that differ from the present one by a box, so it keeps coming back to
    the present card's record.
    """

    def __init__(self, file: "File", start: int, size: int, count: int = 0) -> None:
        self._file = file
        self._start = start
        self.end = start + size * count
        self._last, self._older = bytearray(size), bytearray(size)
        self._last_number = self._older_number = -1

    def get(self, number: int) -> bytearray:
        if number != self._last_number:
            if number != self._older_number:
                self._older_number = -1  # in case the read fails halfway
                self._file.seek(self._start + number * len(self._older))
                self._file.readinto(self._older)
            self._last, self._older = self._older, self._last
            self._last_number, self._older_number = number, self._last_number
        return self._last


class Values:
    def __init__(self, name: str, file: "File") -> None:
        rules = GAMES[name]
        if file.read(4) != fingerprint(rules):
            raise NoAdvice("Rules changed: make tables")
        self._faces = rules.faces
        self._bonus_at = rules.bonus_at
        self._full = (1 << len(rules.boxes)) - 1
        self._top = 1 << rules.top_box - rules.faces if rules.has_extras else 0
        self._plain_lowers = 1 << len(rules.boxes) - rules.faces
        file.seek(_RANK_AT)
        self._rank = rank = file.read(1)[0]
        self._scales = file.read(2 * rank)
        entry = 2 + (rules.bonus_at + 7) // 8
        self._index = _Records(file, _RANK_AT + 1 + 2 * rank, entry, 1 << rules.faces)
        scored_lowers = self._plain_lowers // 2 if self._top else 0
        self._lower = _Records(file, self._index.end, 2 + rank, self._plain_lowers + scored_lowers)
        self._upper = _Records(file, self._lower.end, 2 + rank)

    def after(self, filled: int, upper: int, top_scored: bool) -> int:
        """The points still to come from the start of a turn, in UNITs.

        Bit n of `filled` is box n, `upper` is the upper total, and `top_scored` says that
        the top box holds a score. An upper bonus that is already earned is not counted.
        """
        if filled == self._full:
            return 0
        lower = filled >> self._faces
        entry = self._index.get(filled - (lower << self._faces))
        if top_scored and lower & self._top:
            lesser_boxes = self._top - 1  # the top box's own bit says nothing here, and is left out
            lower = self._plain_lowers + (lower & lesser_boxes | lower >> 1 & ~lesser_boxes)
        value: int = _combine(
            self._lower.get(lower),
            self._upper.get(_find_record(entry, upper, self._bonus_at)),
            self._scales,
            self._rank,
        )
        return value
