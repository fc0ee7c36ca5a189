"""Who has beaten whom, over all kinds of game."""

import struct

from ..engine.game import FIRST_ID, Game
from .formats import pack_parts
from .reading import expect, find_entry, numbers, unpack_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves

_ENTRY = "<HHH"  # a player, one whom they have finished ahead of, and how often
_SIZE = 6


class Wins:
    """Players go by a game's `who`, so all people without a name count as one."""

    def __init__(self, payload: bytes | None = None, version: int = 0) -> None:
        self._parts = {"I": bytes(4), "W": b""} if payload is None else unpack_parts(payload, "IW")
        numbers("I", self._parts.get("I"))
        expect("W" in self._parts and len(self._parts["W"]) % _SIZE == 0)

    @staticmethod
    def of(saves: "Saves") -> "Wins":
        return saves.open("wins", Wins) or Wins()

    def keep(self, saves: "Saves") -> None:
        saves.keep("wins", self)

    def over(self, winner: int, loser: int) -> int:
        at = self._find(winner, loser)
        return 0 if at < 0 else int(struct.unpack_from(_ENTRY, self._parts["W"], at)[2])

    def count(self, game: Game, named: list[int]) -> None:
        """Each pair of players with a named person in it. A tie counts for neither."""
        counted = struct.pack("<I", game.id)
        if counted == self._parts["I"]:
            return
        self._parts["I"] = counted
        players = [
            (who, card.total())
            for who, card in zip(game.who, game.cards)
            if who < FIRST_ID or who in named  # and not one who has been removed since
        ]
        for winner, high in players:
            for loser, low in players:
                if high > low and (winner in named or loser in named):
                    self._add(winner, loser)

    def forget(self, person: int) -> None:
        entries, kept = self._parts["W"], b""
        for at in range(0, len(entries), _SIZE):
            if person not in struct.unpack_from(_ENTRY, entries, at)[:2]:
                kept += entries[at : at + _SIZE]
        self._parts["W"] = kept

    def pack(self) -> bytes:
        return pack_parts(self._parts)

    def _add(self, winner: int, loser: int) -> None:
        entries, at = self._parts["W"], self._find(winner, loser)
        entry = struct.pack(_ENTRY, winner, loser, min(self.over(winner, loser) + 1, 0xFFFF))
        self._parts["W"] = (
            entries + entry if at < 0 else entries[:at] + entry + entries[at + _SIZE :]
        )

    def _find(self, winner: int, loser: int) -> int:
        return find_entry(self._parts["W"], struct.pack("<HH", winner, loser), _SIZE)
