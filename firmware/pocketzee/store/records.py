"""The high scores and statistics of one kind of game."""

import struct

from ..engine.card import Card
from ..engine.game import HUMAN, Game
from ..engine.rules import EXTRA_POINTS
from .formats import pack_parts
from .reading import LETTERS, check_initials, expect, numbers, unpack_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .settings import Settings

TOP = 10
RECENT = 16


def scores_file(name: str, is_real: bool) -> str:
    """Games with real dice are kept apart."""
    return "real-" + name if is_real else name


def seat_initials(settings: "Settings", player: int) -> str:
    """Those that this player number last used."""
    return settings.signed[3 * player : 3 * player + 3] or LETTERS[player] * 3


def sign(settings: "Settings", player: int, initials: str) -> None:
    before = "".join([seat_initials(settings, other) for other in range(player)])
    settings.signed, settings.changed = before + initials + settings.signed[3 * player + 3 :], True


def initials_of(settings: "Settings", game: Game, player: int) -> str:
    name = settings.names.get(game.who[player])
    return (name.upper() + "--")[:3] if name else seat_initials(settings, player)


class Entry:
    def __init__(self, score: int, initials: str, marks: int) -> None:
        self.score = score
        self.initials = initials
        self.marks = marks


class Record:
    def __init__(self, payload: bytes | None = None, version: int = 0) -> None:
        self.counted = 0  # the id of the last game counted
        self.clear()
        if payload is not None:
            self._unpack(unpack_parts(payload, "ITRB"))

    def clear(self) -> None:
        self.games = self.cards = self.points = self.yahtzees = self.bonuses = 0
        self.recent: list[int] = []  # oldest first
        self.top: list[Entry] = []  # best first, and among equals the earliest
        self._later_parts: dict[str, bytes] = {}

    def count(self, game: Game, settings: "Settings", only: int = 0) -> dict[int, int]:
        """Take in a finished game, or `only` the card of the person with that id.

        Returns the place, from 0, of each player who made the list.
        """
        if game.id == self.counted:
            return {}  # its last move was played again, because that save had failed
        self.counted = game.id
        if game.deal:
            return {}  # its dice may be known beforehand
        self.games += HUMAN in game.seats
        entries = {}
        for player, card in enumerate(game.cards):
            if game.seats[player] == HUMAN and only in (0, game.who[player]):
                score, initials = min(card.total(), 0xFFFF), initials_of(settings, game, player)
                entries[player] = Entry(score, initials, game.marks[player])
                self._add(card, entries[player])
        return {player: self.top.index(one) for player, one in entries.items() if one in self.top}

    def pack(self) -> bytes:
        totals = (self.games, self.cards, self.points, self.yahtzees, self.bonuses)
        best = [
            struct.pack("<HB", one.score, one.marks) + one.initials.encode() for one in self.top
        ]
        parts = {
            "I": struct.pack("<I", self.counted),
            "T": struct.pack("<5I", *totals),
            "R": struct.pack("<%dH" % len(self.recent), *self.recent),
            "B": b"".join(best),
        }
        parts.update(self._later_parts)
        return pack_parts(parts)

    def _add(self, card: Card, entry: Entry) -> None:
        self.cards += 1
        self.points += entry.score
        self.bonuses += card.bonus() > 0
        if top_score := card.scores[card.rules.top_box]:
            repeats = top_score - card.rules.boxes[card.rules.top_box].points + card.extra
            self.yahtzees += 1 + repeats // EXTRA_POINTS
        self.recent = (self.recent + [entry.score])[-RECENT:]
        self.top.insert(sum(other.score >= entry.score for other in self.top), entry)
        del self.top[TOP:]

    def _unpack(self, parts: dict[str, bytes]) -> None:
        self.counted = numbers("I", parts.pop("I", None))[0]
        totals = numbers("5I", parts.pop("T", None))
        self.games, self.cards, self.points, self.yahtzees, self.bonuses = totals
        recent, best = parts.pop("R", b""), parts.pop("B", b"")
        expect(len(recent) == 2 * min(self.cards, RECENT) and len(best) == 6 * min(self.cards, TOP))
        expect(max(self.games, self.bonuses) <= self.cards)
        self.recent = list(struct.unpack("<%dH" % (len(recent) // 2), recent))
        initials = check_initials(b"".join([best[at : at + 3] for at in range(3, len(best), 6)]))
        for place in range(len(best) // 6):
            score, marks = struct.unpack_from("<HB", best, 6 * place)
            expect(not self.top or score <= self.top[-1].score)
            self.top.append(Entry(score, initials[3 * place : 3 * place + 3], marks))
        self._later_parts = parts
