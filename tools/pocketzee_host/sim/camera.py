"""Films a handheld while it is played."""

from pathlib import Path

from .keypad import Keypad
from .picture import save_gif

_FRAME_MS = 20  # the shortest that browsers honour in a GIF


class Camera(Keypad):
    def __init__(self, subject: Keypad) -> None:
        self.board = subject.board
        self._subject = subject
        self._film: list[tuple[bytes, int]] = []  # each picture and how long it stays

    def set_key(self, key: str, down: bool) -> None:
        self._subject.set_key(key, down)

    def frame(self) -> bytes:
        return self._subject.frame()

    def wait(self, milliseconds: float) -> None:
        while self._film and milliseconds >= _FRAME_MS:
            self._subject.wait(_FRAME_MS)
            frame = self.frame()
            so_far = self._film.pop()[1] if frame == self._film[-1][0] else 0
            self._film.append((frame, so_far + _FRAME_MS))
            milliseconds -= _FRAME_MS
        self._subject.wait(milliseconds)

    def record(self) -> None:
        self._film = [(self.frame(), _FRAME_MS)]

    def save(self, path: Path) -> None:
        save_gif(self._film, path)
        self._film = []
