"""The coach: the best moves of a position, hints, and what a move costs."""

from ..engine.game import ROLL, SCRATCH, USED_HINT, Game
from .advisor import Advisor
from .files import FULL_FORESIGHT, check_tables, open_table
from .last_turn import certainty, chances
from .values import Values
from .words import COSTLY, advice, deed, find_move, points, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .advisor import Advice

_WARNED = 30  # tenths of a point
_advisors: dict[str, Advisor] = {}  # one at most, by its game, as they share the lattice


def open_advisor(name: str) -> Advisor:
    """Raises NoAdvice. It takes the tables for sound: `check_tables` sees to that."""
    return Advisor(name, Values(name, open_table(name, "values")))


class Coach:
    """It speaks of the position that `think` last went through. Only one may think at a time."""

    _game: Game

    def __init__(self) -> None:
        self.moves: list[Advice] = []  # by their mean, best first
        self._winning: list[Advice] = []  # those with the best chance, when playing to win
        self._chance, self._aim = 0, ""  # to win, or where that cannot be, to tie
        self._position: object = None
        self._steps: Iterator[None] = iter(())

    def think(self, game: Game, foresight: int = FULL_FORESIGHT, goal: int = 0) -> "Iterator[None]":
        """Steps of a Job. In the last turn, it plays for the total that is the `goal`, if any.

        If it is asked about another position between two of them, it starts again.
        """
        position = (game, foresight, goal, game.card.scores[:], game.dice[:], game.rolls_left)
        while True:
            if position != self._position:
                self._steps = self._rank(game, foresight, goal)
            self._position = None  # in case this step fails
            is_done = next(self._steps, True)
            self._position = position
            if is_done:
                return
            yield

    def open_tables(self, name: str) -> "Iterator[None]":
        if name not in _advisors:
            _advisors.clear()
            yield from check_tables(name)
            _advisors[name] = open_advisor(name)

    def close_tables(self) -> None:
        """For the room that they and the moves take. They open again by themselves."""
        _advisors.clear()
        self._position, self.moves, self._winning, self._steps = None, [], [], iter(())

    def advisor(self, name: str) -> Advisor:
        """Of the game whose tables are open. The next `think` starts again."""
        self._position, self.moves = None, []
        return _advisors[name]

    def _rank(self, game: Game, foresight: int, goal: int) -> "Iterator[None]":
        self._game, self.moves, self._winning = game, [], []
        yield from self.open_tables(game.name)
        advisor, card = _advisors[game.name], game.card
        best = []  # as numbers, since a full heap has no room for two lists of moves
        if goal and card.scores.count(None) == 1:
            advisor.rank(card, game.dice, 0)  # which `chances` builds on
            for aim, total in ("win", goal), ("tie", goal - 1):
                odds = yield from chances(advisor, card, game.dice, game.rolls_left, total)
                self._chance, self._aim = max(odds)[0], aim
                best = [move[1] << 8 | move[2] for move in odds if move[0] == self._chance]
                odds.clear()
                if self._chance:
                    break
        yield from advisor.rank_in_steps(self.moves, card, game.dice, game.rolls_left, foresight)
        if best:
            self._winning = [move for move in self.moves if move[1] << 8 | move[2] in best]

    def best(self) -> tuple[int, int]:
        """The action and target. Among the moves that win most often, the mean decides."""
        return (self._winning or self.moves)[0][1:]

    def find(self, action: int, target: int) -> "Advice":
        return find_move(self.moves, self._game.dice, action, target)

    def better(self, action: int, target: int) -> "Advice":
        """What a move is held against. One that plays to win is no mistake for its lower mean."""
        return (self._winning if self.find(action, target) in self._winning else self.moves)[0]

    def cost(self, action: int, target: int) -> int:
        """In tenths of a point."""
        return tenths(self.better(action, target)[0] - self.find(action, target)[0])

    def hint(self) -> "tuple[int, int, str]":
        """The best move, and a line that says so with the score to expect or the chance to win."""
        game, (action, target) = self._game, self.best()
        if action == ROLL:
            what = "Hold these" if target else "Hold none"
        else:
            what = "Scratch this" if action == SCRATCH else "Fill this"
        game.marks[game.player] |= USED_HINT
        expected = points(game.rules, game.card.total() * 10 + tenths(self.moves[0][0]))
        outlook = self._odds() if self._winning else "Expect " + expected
        return action, target, "%s. %s" % (what, outlook)

    def warning(self, action: int, target: int) -> str:
        """If the move is costly enough for one. It counts as a hint."""
        game, cost = self._game, self.cost(action, target)
        if cost < _WARNED:
            return ""
        game.marks[game.player] |= USED_HINT
        move = deed(game.rules, game.dice, action, target)
        return "If you %s, you would lose %s points on average." % (move, points(game.rules, cost))

    def comment(self, action: int, target: int) -> str:
        """If the move is a costly one."""
        game, cost = self._game, self.cost(action, target)
        if cost < COSTLY:
            return ""
        better = self.better(action, target)
        start = "Best on average" if self._winning and better not in self._winning else "Best was"
        return "%s: %s +%s" % (start, advice(game, *better[1:]), points(game.rules, cost))

    def _odds(self) -> str:
        sure = certainty(self._game.rules)
        if self._chance in (0, sure):
            return "A sure " + self._aim if self._chance else "Cannot win"
        percent = (100 * self._chance + sure // 2) // sure
        verb = "Wins" if self._aim == "win" else "Ties"
        return "%s %s%%" % (verb, {0: "under 1", 100: "over 99"}.get(percent, percent))


COACH = Coach()
