"""Goes back from a finished game to any position in its record of moves."""

from ..engine.card import Card
from ..engine.game import ROLL, ROLLS, SCORE, Game
from ..engine.hand import Hand
from ..engine.rules import EXTRA_POINTS, REPEAT
from ..store.formats import MOVE
from .desk import Desk


class Replay:
    def __init__(self, game: Game, moves: bytes) -> None:
        self.game = game
        self.desk = Desk(game.name)
        self._moves = moves

    def player_of(self, number: int) -> int:
        return self._moves[number * MOVE + 2] >> 4

    def set_up(self, number: int) -> tuple[int, int]:
        """Puts a move's position on the desk, and returns the move.

        Raises ValueError or IndexError if no play leads to it.
        """
        moves, player, desk = self._moves, self.player_of(number), self.desk
        card, final = Card(self.game.rules), self.game.cards[player]
        card.scores, card.extra = final.scores[:], final.extra
        at = number * MOVE
        for later in range(len(moves) - MOVE, at - 1, -MOVE):
            if moves[later + 2] >> 4 == player and moves[later + 3] >> 6 != ROLL:
                self._take_back(card, later)
        rolls_left, action, target = moves[at + 2] >> 2 & 3, moves[at + 3] >> 6, moves[at + 3] & 63
        desk.set_up(card, self._dice(at), rolls_left)
        desk.hold(target if action == ROLL else 0)
        is_odd = rolls_left >= ROLLS or action > SCORE or desk.game.held >> card.rules.dice
        if is_odd or card.is_full() or desk.refusal(action, target):
            raise ValueError
        return action, target

    def _dice(self, at: int) -> list[int]:
        position = int.from_bytes(self._moves[at : at + 3], "little")
        return [(position >> 3 * die & 7) + 1 for die in range(self.game.rules.dice)]

    def _take_back(self, card: Card, at: int) -> None:
        rules, box = card.rules, self._moves[at + 3] & 63
        score = card.scores[box] or 0
        is_repeat = rules.all_alike == REPEAT and box == rules.top_box and score > EXTRA_POINTS
        card.scores[box] = score - EXTRA_POINTS if is_repeat else None
        if card.extra:
            card.extra -= card.extra_for(Hand(rules, self._dice(at)))
