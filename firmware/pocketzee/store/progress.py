"""What the coach remembers about one kind of game: points lost, mistakes, and the streak."""

import struct

from .formats import pack_parts
from .reading import expect, numbers, unpack_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .saves import Saves

KINDS = ("First keep", "Second keep", "When to stop", "Which box")  # of decision
CHARTED = 16  # games
MOST_MISTAKES = 16
_GAME = "6H"  # its score, its marks, and the tenths of a point lost on each of the KINDS


def progress_file(name: str, person: int) -> str:
    """Person 0 is everyone who plays without a name."""
    return "person-%d-%s" % (person, name) if person else name + "-coach"


class Progress:
    def __init__(self, payload: bytes | None = None, version: int = 0) -> None:
        self.counted = 0  # the id of the last game counted
        self.streak = self.best_streak = 0
        self.recent: list[tuple[int, ...]] = []  # oldest first
        self.mistakes: list[bytes] = []  # each a packed game for one, in the order to ask them
        self._later_parts: dict[str, bytes] = {}
        if payload is not None:
            self._unpack(unpack_parts(payload, "IPM"))

    @staticmethod
    def of(saves: "Saves", name: str, person: int = 0) -> "Progress":
        return saves.open(progress_file(name, person), Progress) or Progress()

    def keep(self, saves: "Saves", name: str, person: int = 0) -> None:
        saves.keep(progress_file(name, person), self)

    def add_game(self, score: int, marks: int, losses: list[int]) -> None:
        figures = tuple([min(figure, 0xFFFF) for figure in [score, marks] + losses])
        self.recent = (self.recent + [figures])[-CHARTED:]

    def add_mistake(self, position: bytes, room: int = MOST_MISTAKES) -> None:
        """Only while fewer than `room` are waiting, as none may go before it is put right."""
        if len(self.mistakes) < room and position not in self.mistakes:
            self.mistakes.append(position)

    def pack(self) -> bytes:
        parts = {
            "I": struct.pack("<III", self.counted, self.streak, self.best_streak),
            "P": b"".join([struct.pack("<" + _GAME, *game) for game in self.recent]),
            "M": b"".join([bytes((len(position),)) + position for position in self.mistakes]),
        }
        parts.update(self._later_parts)
        return pack_parts(parts)

    def _unpack(self, parts: dict[str, bytes]) -> None:
        self.counted, self.streak, self.best_streak = numbers("III", parts.pop("I", None))
        games, size = parts.pop("P", b""), struct.calcsize(_GAME)
        self.recent = [numbers(_GAME, games[at : at + size]) for at in range(0, len(games), size)]
        mistakes, at = parts.pop("M", b""), 0
        while at < len(mistakes):
            end = at + 1 + mistakes[at]
            self.mistakes.append(mistakes[at + 1 : end])
            at = end
        expect(at == len(mistakes) and len(self.recent) <= CHARTED)
        self._later_parts = parts
