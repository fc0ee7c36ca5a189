"""The coach of one game: hints, and what a move costs."""

from micropython import const

from ..engine.game import REGULAR, ROLL, SCRATCH, USED_HINT, Game
from .advisor import Advisor
from .files import NoAdvice
from .words import decimal, describe, faces, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .advisor import Advice

COSTLY = const(10)  # tenths of a point
_WARNED = const(30)


class Coach:
    """Call `think` until it is done, before asking about a position."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._position: object = None
        self._steps: Iterator[bool] = iter(())
        self.moves: list[Advice] = []  # best first
        self.problem = ""  # why there is no advice
        try:
            self.advisor = Advisor(game.name)
        except NoAdvice as error:
            self.problem = str(error)

    def think(self, to_the_end: bool) -> bool:
        """One short step, or all. Returns whether there is more to do."""
        game = self._game
        position = (game.seat, game.card.scores[:], game.dice[:], game.rolls_left)
        if position != self._position and not game.is_waiting():
            self._position, self.moves = position, []
            self._steps = self.advisor.rank_in_steps(
                self.moves, game.card, game.dice, game.rolls_left, game.seat != REGULAR
            )
        while to_the_end and next(self._steps, False):
            pass
        return next(self._steps, False)

    def forget(self) -> None:
        """Frees the list of moves, which takes some 3 KB. The next `think` makes it again."""
        self._position, self.moves = None, []

    def find(self, action: int, target: int) -> "Advice":
        """A legal move among the `moves`, which hold just one of those that keep the same faces."""
        dice = self._game.dice
        kept = faces(dice, target)
        return next(
            move
            for move in self.moves
            if move[1] == action
            and (faces(dice, move[2]) == kept if action == ROLL else move[2] == target)
        )

    def cost(self, action: int, target: int) -> int:
        """In tenths of a point."""
        return tenths(self.moves[0][0] - self.find(action, target)[0])

    def hint(self) -> "tuple[int, int, str]":
        """The best move, and a line that says so with the final score to expect."""
        value, action, target = self.moves[0]
        if action == ROLL:
            advice = "Hold these" if target else "Hold none"
        else:
            advice = "Scratch this" if action == SCRATCH else "Fill this"
        self._game.marks[self._game.player] |= USED_HINT
        expected = decimal(self._game.card.total() * 10 + tenths(value))
        return action, target, "%s. Expect %s" % (advice, expected)

    def warning(self, action: int, target: int) -> str:
        """If the move is costly enough for one. It counts as a hint."""
        game, cost = self._game, self.cost(action, target)
        if cost < _WARNED:
            return ""
        game.marks[game.player] |= USED_HINT
        move = describe(game, action, target)
        return "Your move, %s, is %s points worse than the best." % (move, decimal(cost))

    def comment(self, action: int, target: int) -> str:
        """If the move is a costly one. It names the hand, which will be gone when it is read."""
        game, cost = self._game, self.cost(action, target)
        if cost < COSTLY:
            return ""
        better = describe(game, *self.moves[0][1:])
        return "On %s: %s +%s" % (faces(game.dice), better, decimal(cost))
