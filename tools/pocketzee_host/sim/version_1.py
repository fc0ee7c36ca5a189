"""Keeps the meaning of scripts that have no `version` line.

They count their way through menus, so the arrows step over every row and button that the first
release lacked, and settings over every value. Shortcuts is off. The lists here are that
release's: a label that is reworded changes here too, and nothing is ever added.
"""

import re
from typing import Any

from ..standins.world import World

# For each screen's class, its labels as a pattern.
_ROWS = {
    "Start": "Continue|New game|More",
    "NewGame": "Classic|Official|Scratchzee|Players",
    "More": "High scores|Statistics|Help|Settings|Self-test|Back",
    "GameMenu": "Back to the game|Hint|Scratch .*|Undo .*|Everyone's cards|Help|Settings"
    "|New game|Quit",
    "Options": "Sound|Brightness|Flip screen|Animation|Score preview|Coach mode|Auto Pause"
    "|Clear scores|Back|Seat [1-4]|Done",
    "Confirm": "Keep it|Abandon it|Clear all",
    "LieDetector": "Back|Scratch: write 0",
    "Finish": "Play again|Again|Name|Review|Card|Quit",
}
_SEATS = (0, 1, 2, 3, 255)
_VALUES = {"brightness": (4, 48, 127, 255), "auto_pause": (30, 60, 120, 300)}
_SWITCH = (0, 1)


def keep_to_version_1(world: World) -> None:
    screens = world.load("pocketzee.screen").ChoiceScreen
    settings = world.load("pocketzee.store.settings").Settings
    press, step = screens.press, settings.step

    def press_among_old_rows(screen: Any, key: str) -> None:
        choices = screen.choices
        _step_over_new_rows(screen, "DOWN")  # in case it has opened on one
        before = choices.picked
        press(screen, key)
        if key in ("UP", "DOWN", "LEFT", "RIGHT") and not _step_over_new_rows(screen, key):
            choices.picked = before  # a row of buttons that ends in new ones

    def step_among_old_values(self: Any, name: str) -> None:
        step(self, name)
        while getattr(self, name) not in _VALUES.get(name, _SEATS if "seat" in name else _SWITCH):
            step(self, name)

    settings.shortcuts = property(lambda _: 0, lambda *_: None)
    screens.press, settings.step = press_among_old_rows, step_among_old_values


def _step_over_new_rows(screen: Any, arrow: str) -> bool:
    """Returns whether it has come to an old one."""
    choices, labels = screen.choices, _ROWS.get(type(screen).__name__, ".*")
    for _ in choices.rows:
        if re.fullmatch(labels, choices.rows[choices.picked][0]):
            return True
        choices.move(arrow)
    return False
