"""The coach of one game: hints, and comments on moves."""

from micropython import const

from ..engine.game import REROLL, SCRATCH, Game
from ..engine.rules import Rules
from .advisor import Advisor
from .files import NoAdvice
from .values import UNIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .advisor import Advice
    from .review import Lesson

_COSTLY = const(10)  # tenths of a point


def tenths(value: int) -> int:
    return (value * 10 + UNIT // 2) // UNIT


def decimal(count: int) -> str:
    """Tenths as points."""
    return "%d.%d" % divmod(count, 10)


def better_move(rules: Rules, lesson: "Lesson") -> str:
    _, _, box, detail = lesson
    if box == REROLL:
        return "keep " + (" ".join(str(detail)) if detail else "none")
    return ("0 in " if detail == SCRATCH else "") + rules.boxes[box % len(rules.boxes)].name


class Coach:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._position: object = None
        self._moves: list[Advice] = []
        self.problem = ""  # why there is no advice
        try:
            self._advisor = Advisor(game.name)
        except NoAdvice as error:
            self.problem = str(error)
        except MemoryError:
            self.problem = "Out of memory: switch off and on"

    def moves(self, rolls_left: int, plan: bool = True) -> "list[Advice]":
        game = self._game
        position = (game.card.scores[:], game.dice[:], rolls_left, plan)
        if position != self._position:
            self._moves.clear()  # two lists at once would be the peak of the heap
            self._moves = self._advisor.rank(game.card, game.dice, rolls_left, plan)
            self._position = position
        return self._moves

    def hint(self) -> "tuple[int, int, str]":
        """The best move, and a line that says so with the final score to expect."""
        value, box, held = self.moves(self._game.rolls_left)[0]
        if box == REROLL:
            advice = "Hold these" if held else "Hold none"
        else:
            advice = "Scratch this" if held == SCRATCH else "Fill this"
        expected = decimal(self._game.card.total() * 10 + tenths(value))
        return box, held, "%s. Expect %s" % (advice, expected)

    def judge(self, box: int, held: int) -> str:
        """Call just before a move. Returns a comment if it is a costly one."""
        from .review import Review  # a hint need not wait for it

        game, review = self._game, Review(self._game)
        # An undone turn has no rolls left, but is judged with those that it had.
        rolls_left = max(game.rolls_left, review.undone_rolls)
        moves = self.moves(rolls_left)
        wanted = self._detail(box, held)
        for value, other_box, other_held in moves:
            if other_box == box and self._detail(box, other_held) == wanted:
                best_value, best_box, best_held = moves[0]
                turn = 1 + len(game.card.scores) - game.card.scores.count(None)
                loss = min(tenths(best_value - value), 0xFFFF)
                lesson = (loss, turn, best_box, self._detail(best_box, best_held))
                if game.notes:
                    review.add(lesson, rolls_left)
                if loss >= _COSTLY:
                    return "%s better: %s" % (decimal(loss), better_move(game.rules, lesson))
        return ""  # a good move, or one that is about to be refused

    def par(self) -> int:
        return tenths(self._advisor.par())

    def _detail(self, box: int, held: int) -> int:
        """The faces kept, as the digits of a number, so that equal dice are interchangeable."""
        if box != REROLL:
            return held
        digits = 0
        for face in sorted([face for die, face in enumerate(self._game.dice) if held >> die & 1]):
            digits = digits * 10 + face
        return digits
