"""The coach of one game: hints, comments on moves, and the review."""

from micropython import const

from ..engine.game import REGULAR, ROLL, SCRATCH, Game
from .advisor import Advisor
from .files import NoAdvice
from .review import Review
from .values import UNIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .advisor import Advice

_COSTLY = const(10)  # tenths of a point


def _tenths(value: int) -> int:
    return (value * 10 + UNIT // 2) // UNIT


def _decimal(tenths: int) -> str:
    return "%d.%d" % divmod(tenths, 10)


class Coach:
    """Call `think` until it is done, before asking about a position."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._position: object = None
        self._steps: Iterator[bool] = iter(())
        self._moves: list[Advice] = []
        self._rolls_left = 0
        self.problem = ""  # why there is no advice
        try:
            self._advisor = Advisor(game.name)
        except NoAdvice as error:
            self.problem = str(error)

    def think(self, to_the_end: bool) -> bool:
        """One short step, or all. Returns whether there is more to do."""
        game = self._game
        position = (game.player, game.card.scores[:], game.dice[:], game.rolls_left)
        if position != self._position and not game.is_waiting():
            # An undone turn has no rolls left, but its review counts those that it had.
            self._rolls_left = game.rolls_left or Review(game).undone_rolls
            self._position, self._moves = position, []
            self._steps = self._advisor.rank_in_steps(
                self._moves, game.card, game.dice, self._rolls_left, game.seat != REGULAR
            )
        while to_the_end and next(self._steps, False):
            pass
        return next(self._steps, False)

    def best(self) -> "Advice":
        """Of the moves that can be made now."""
        return next(move for move in self._moves if self._game.rolls_left or move[1] != ROLL)

    def hint(self) -> "tuple[int, int, str]":
        """The best move, and a line that says so with the final score to expect."""
        value, action, target = self.best()
        if action == ROLL:
            advice = "Hold these" if target else "Hold none"
        else:
            advice = "Scratch this" if action == SCRATCH else "Fill this"
        expected = _decimal(self._game.card.total() * 10 + _tenths(value))
        return action, target, "%s. Expect %s" % (advice, expected)

    def judge(self, action: int, target: int) -> str:
        """Call just before a legal move. Returns a comment if it is a costly one."""
        game, made = self._game, self._plain(action, target)
        value = next(
            move[0] for move in self._moves if move[1] == action and self._plain(*move[1:]) == made
        )
        if game.review is not None:
            ideal = self._moves[0]
            lesson = (min(_tenths(ideal[0] - value), 0xFFFF), game.card.turn()) + self._plain(
                *ideal[1:]
            )
            Review(game).add(lesson, self._rolls_left)
        best = self.best()
        loss = _tenths(best[0] - value)
        if loss < _COSTLY:
            return ""
        return "%s better: %s" % (_decimal(loss), self._describe(*self._plain(*best[1:])))

    def review(self, player: int) -> "tuple[int, int, list[tuple[str, str, str]]]":
        """Par and skill in whole points, and the costliest moves: turn, better move and gain."""
        review = Review(self._game)
        lessons = [
            ("T%d" % turn, self._describe(action, target), "+" + _decimal(loss))
            for loss, turn, action, target in review.lessons[player][:3]
            if loss
        ]
        par = (_tenths(self._advisor.par()) + 5) // 10
        return par, -((review.losses[player] + 5) // 10), lessons

    def _plain(self, action: int, target: int) -> "tuple[int, int]":
        """With the faces kept as the digits of a number, so that equal dice are interchangeable."""
        if action != ROLL:
            return action, target
        digits = 0
        for face in sorted([face for die, face in enumerate(self._game.dice) if target >> die & 1]):
            digits = digits * 10 + face
        return action, digits

    def _describe(self, action: int, target: int) -> str:
        if action == ROLL:
            return "keep " + (" ".join(str(target)) if target else "none")
        boxes = self._game.rules.boxes
        # The start does not check a saved review, so its box may be any number.
        return ("0 in " if action == SCRATCH else "") + boxes[target % len(boxes)].name
