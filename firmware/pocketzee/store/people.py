"""The statistics of the people who have names."""

import struct

from ..engine.game import Game
from .formats import pack_parts
from .reading import expect, numbers, unpack_parts
from .records import Record
from .wins import Wins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves


class People:
    """Each person's Record of one kind of game. They stay packed until they are wanted."""

    def __init__(self, payload: bytes | None = None, version: int = 0) -> None:
        self._parts = {"R": b""} if payload is None else unpack_parts(payload, "R")
        self.packed: dict[int, bytes] = {}  # by id
        expect("R" in self._parts)
        records, at = self._parts.pop("R"), 0
        while at < len(records):
            person, size = numbers("HH", records[at : at + 4])
            at += 4 + size
            self.packed[person] = records[at - size : at]
        expect(at == len(records))

    @staticmethod
    def of(saves: "Saves", name: str) -> "People":
        return saves.open("people-" + name, People) or People()

    def keep(self, saves: "Saves", name: str) -> None:
        saves.keep("people-" + name, self)

    def record(self, person: int) -> Record:
        try:
            return Record(self.packed.get(person))
        except ValueError:
            return Record()

    def pack(self) -> bytes:
        entries = sorted(self.packed.items())
        records = [struct.pack("<HH", person, len(packed)) + packed for person, packed in entries]
        return pack_parts(dict(self._parts, R=b"".join(records)))


def count_for_people(saves: "Saves", game: Game) -> None:
    """Each file knows the last game that it counted, so this may be done again."""
    named = [person for person in game.who if person in saves.settings.names]
    if not named or game.deal:
        return
    people = People.of(saves, game.name)
    for person in named:
        record = people.record(person)
        record.count(game, saves.settings, person)
        people.packed[person] = record.pack()
    people.keep(saves, game.name)
    if len(game.cards) > 1:
        wins = Wins.of(saves)
        wins.count(game, named)
        wins.keep(saves)
