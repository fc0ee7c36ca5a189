"""The choice of game that the commands offer."""

from enum import StrEnum
from typing import TYPE_CHECKING

from pocketzee.engine.rules import GAME_NAMES

if TYPE_CHECKING:
    GameName = str
else:
    GameName = StrEnum("GameName", GAME_NAMES)
