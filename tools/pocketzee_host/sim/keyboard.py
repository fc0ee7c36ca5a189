"""Which keys of a computer work the handheld's, in the window and in the terminal alike."""

from ..boards.board import Board

KEYBOARD = {
    "UP": ("up",),
    "DOWN": ("down",),
    "LEFT": ("left",),
    "RIGHT": ("right",),
    "ENTER": ("return", "enter"),
    "CLEAR": ("space", "backspace", "c"),
    "2ND": ("p",),
    "MODE": ("m", "escape"),
}
LONG_KEY_FOR = {"g": "ENTER", "h": "MODE"}  # a terminal cannot tell how long a key is held
DIGITS = tuple("0123456789")  # no key of the handheld: they key in faces, and hold dice
QUIT = "q"


def keys_by_name(board: Board) -> dict[str, str]:
    """The screen names keys by their labels, so a label of one letter can be typed too."""
    labels = {label.lower(): key for key, label in board["labels"].items() if len(label) == 1}
    return labels | {name: key for key in board["keys"] for name in KEYBOARD[key]}
