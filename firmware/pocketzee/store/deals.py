"""The first result on each numbered deal of one kind of game, and the Coach's."""

import struct

from .formats import pack_parts
from .reading import expect, find_entry, unpack_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves

_ENTRY = "<IHH"  # the deal, the first result, and the Coach's score or 0 until that is known
_SIZE = 8
_MOST = 400  # then the one played longest ago is forgotten


class Deals:
    def __init__(self, payload: bytes | None = None, version: int = 0) -> None:
        self._parts = {"D": b""} if payload is None else unpack_parts(payload, "D")
        expect("D" in self._parts and len(self._parts["D"]) % _SIZE == 0)

    @staticmethod
    def of(saves: "Saves", name: str) -> "Deals":
        return saves.open(name + "-deals", Deals) or Deals()

    def keep(self, saves: "Saves", name: str) -> None:
        saves.keep(name + "-deals", self)

    def scores(self, deal: int) -> "tuple[int, ...] | None":
        """The first result and the Coach's, if the deal has been played."""
        at = self._find(deal)
        return None if at < 0 else struct.unpack_from(_ENTRY, self._parts["D"], at)[1:]

    def latest(self) -> int:
        entries = self._parts["D"]
        return struct.unpack(_ENTRY, entries[-_SIZE:])[0] if entries else 0

    def note(self, deal: int, first: int, coach: int) -> None:
        entries, at = self._parts["D"], self._find(deal)
        if at >= 0:
            entries = entries[:at] + entries[at + _SIZE :]
        entries += struct.pack(_ENTRY, deal, min(first, 0xFFFF), min(coach, 0xFFFF))
        self._parts["D"] = entries[-_MOST * _SIZE :]

    def pack(self) -> bytes:
        return pack_parts(self._parts)

    def _find(self, deal: int) -> int:
        return find_entry(self._parts["D"], struct.pack("<I", deal), _SIZE)
