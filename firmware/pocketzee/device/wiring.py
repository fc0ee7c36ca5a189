"""The board description that the installer wrote, and the display that it names."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .colour_lcd import ColourLcd
    from .display import Display
    from .lcd import Lcd


def read_wiring() -> "dict[str, Any]":
    with open("/pocketzee/board.json") as file:
        wiring: dict[str, Any] = json.load(file)
    return wiring


def open_display(config: "dict[str, Any]") -> "Display | Lcd | ColourLcd":
    """Only that driver is loaded."""
    if "page_rows" in config:
        from .colour_lcd import ColourLcd

        return ColourLcd(config)
    if config["controller"] == "st7567":
        from .lcd import Lcd

        return Lcd(config)
    from .display import Display

    return Display(config)
