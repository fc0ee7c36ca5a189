"""A spare game for one with a coach and no save slot, on which any position can be set up."""

from .. import match
from ..engine.game import HUMAN, ROLL, SCRATCH, Game
from ..engine.hand import Hand
from ..store.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..coach.coach import Coach
    from ..engine.card import Card
    from ..engine.game import RollDie


class Desk(match.Match):
    def __init__(self, name: str) -> None:
        settings = Settings()
        settings.coach = 1
        super().__init__(Game(name, [HUMAN]), settings, match.fair_die, lambda: None)

    def set_up(self, card: "Card", dice: list[int], rolls_left: int) -> None:
        game = self.game
        game.cards[0], game.dice, game.rolls_left = card, dice, rolls_left
        game.seats[0], game.held, game.last_move = HUMAN, 0, None
        self.hand = Hand(game.rules, dice)

    def make_move(self, action: int, target: int, roll_die: "RollDie") -> None:
        """Unlike `play`, with no comment and no record. A box leaves the game waiting."""
        if action == ROLL:
            self.game.hold(target)
            self.game.roll(roll_die)
        else:
            self.game.fill(target, action == SCRATCH)

    def think(self) -> "Generator[None, None, Coach]":
        """Steps of a Job, until the coach is ready to speak of the position."""
        if self.problem:
            self.problem = ""  # each job may try again
            self.free_coach()
        while self.study():
            yield
        coach = None if self.problem else self.coach()
        if not coach:
            raise RuntimeError(self.problem)
        return coach
