"""What each player's choices have cost, kept with the game so that it is saved with it."""

import struct

from micropython import const

from ..engine.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Tenths of a point lost, the turn, and the better move: an action, with its box or faces.
    Lesson = tuple[int, int, int, int]

_LESSON = "<HBBI"
_KEPT = const(4)  # three are shown, and an undo may take one away
_NONE = (0, 0, 0, 0)


class Review:
    def __init__(self, game: Game) -> None:
        self._game = game
        count = 1 + _KEPT * len(game.cards)
        size = struct.calcsize(_LESSON)
        layout = "<BB%dH" % len(game.cards)
        start = struct.calcsize(layout)
        notes = game.review
        if not notes or len(notes) != start + count * size:
            notes = bytes(start + count * size)
        head = struct.unpack_from(layout, notes)
        self._layout = layout
        self._latest_rolls, self.undone_rolls, self.losses = (
            head[0],
            min(head[1], 2),
            list(head[2:]),
        )
        lessons = [struct.unpack_from(_LESSON, notes, start + n * size) for n in range(count)]
        self._latest: Lesson = lessons[0]
        self.lessons: list[list[Lesson]] = [
            lessons[at : at + _KEPT] for at in range(1, count, _KEPT)
        ]

    def add(self, lesson: "Lesson", rolls_left: int) -> None:
        player = self._game.player
        self._latest, self._latest_rolls, self.undone_rolls = lesson, rolls_left, 0
        self.losses[player] = min(self.losses[player] + lesson[0], 0xFFFF)
        self.lessons[player] = sorted(self.lessons[player] + [lesson], reverse=True)[:_KEPT]
        self._write()

    def take_back(self) -> None:
        """After an undo."""
        player = self._game.player
        self.losses[player] = max(0, self.losses[player] - self._latest[0])
        if self._latest in self.lessons[player]:
            self.lessons[player].remove(self._latest)
            self.lessons[player].append(_NONE)
        self._latest, self.undone_rolls = _NONE, self._latest_rolls
        self._write()

    def _write(self) -> None:
        lessons = [self._latest] + [lesson for kept in self.lessons for lesson in kept]
        head = struct.pack(self._layout, self._latest_rolls, self.undone_rolls, *self.losses)
        self._game.review = head + b"".join([struct.pack(_LESSON, *lesson) for lesson in lessons])
