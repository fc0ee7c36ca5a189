"""The fixed choices that the commands offer."""

from enum import StrEnum
from typing import TYPE_CHECKING

from pocketzee.engine.rules import GAME_NAMES

from .models import MODELS

if TYPE_CHECKING:
    GameName = str
    ModelName = str
else:
    GameName = StrEnum("GameName", GAME_NAMES)
    ModelName = StrEnum("ModelName", list(MODELS))
