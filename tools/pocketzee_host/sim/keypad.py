"""What a player can do with any handheld, simulated or emulated."""

from abc import ABC, abstractmethod

from ..boards.board import Board

TAP_MS = 40
PRESS_MS = 400  # from one press to the next: past a doubled press, and past the roll's animation


class Keypad(ABC):
    board: Board

    @abstractmethod
    def wait(self, milliseconds: float) -> None: ...

    @abstractmethod
    def set_key(self, key: str, down: bool) -> None: ...

    @abstractmethod
    def frame(self) -> bytes: ...

    def hold(self, key: str, milliseconds: float) -> None:
        self.set_key(key, True)
        self.wait(milliseconds)
        self.set_key(key, False)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hold(key, TAP_MS)
            self.wait(PRESS_MS - TAP_MS)
