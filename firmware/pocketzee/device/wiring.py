"""The board description that the installer wrote, and the display that it names."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_wiring() -> "dict[str, Any]":
    with open("/pocketzee/board.json") as file:
        wiring: dict[str, Any] = json.load(file)
    return wiring


def open_display(config: "dict[str, Any]") -> "Any":
    """Each driver's module has a class Display. Only the one that is named is loaded."""
    return __import__(config["driver"], None, None, ("Display",)).Display(config)
