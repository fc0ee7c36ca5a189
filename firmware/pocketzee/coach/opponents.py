"""The computer players."""

from ..engine.game import REGULAR, REROLL, ROOKIE, SCRATCH, Game
from ..engine.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .advisor import Advice
    from .coach import Coach


def computer_move(game: Game, coach: "Callable[[], Coach]") -> "Advice":
    """The Rookie needs no table, so it also stands in when one is missing."""
    seat = game.seats[game.player]
    if seat == ROOKIE or coach().problem:
        return _rookie_move(game)
    return coach().moves(game.rolls_left, seat != REGULAR)[0]


def _rookie_move(game: Game) -> "Advice":
    """Rolls once more for its commonest face, and takes whatever pays most."""
    card, hand = game.card, Hand(game.rules, game.dice)
    boxes = range(len(card.scores))
    points, box = max([(card.offer(box, hand), box) for box in boxes])
    if game.rolls_left > 1 and not hand.alike and not (points and game.rules.boxes[box].points):
        face = max([(count, face) for face, count in enumerate(hand.counts)])[1]
        return 0, REROLL, sum([1 << die for die, shown in enumerate(game.dice) if shown == face])
    if points:
        return 0, box, 0
    return 0, min([box for box in boxes if card.may_fill(box, hand)]), SCRATCH
