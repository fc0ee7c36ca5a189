"""How the coach puts figures and moves."""

from ..engine.game import ROLL, SCRATCH, Game
from .values import UNIT


def tenths(value: int) -> int:
    """Of a point, from UNITs."""
    return (value * 10 + UNIT // 2) // UNIT


def decimal(tenths: int) -> str:
    return "%d.%d" % divmod(tenths, 10)


def faces(dice: list[int], held: int = -1) -> str:
    """In order, so that equal dice are interchangeable."""
    return "".join(sorted([str(face) for die, face in enumerate(dice) if held >> die & 1]))


def describe(game: Game, action: int, target: int) -> str:
    if action == ROLL:
        return "keep " + (faces(game.dice, target) or "none")
    return ("0 in " if action == SCRATCH else "") + game.rules.boxes[target].short
