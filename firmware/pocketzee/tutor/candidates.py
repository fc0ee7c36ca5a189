"""The best moves of a position, and why each is worth what it is."""

from ..coach.endings import endings
from ..coach.words import decimal, describe, tenths
from ..engine.card import Card
from ..engine.game import ROLL, SCRATCH, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..coach.advisor import Advice, Advisor
    from .desk import Desk
    from .job import Steps


class Candidate:
    """A move, with the final score to expect after it and what that is short of the best."""

    def __init__(self, game: Game, move: "Advice", best: int, was_made: bool) -> None:
        value, action, target = move
        self.held = target if action == ROLL else 0
        self.label = describe(game, action, target)
        self.worth = decimal(10 * game.card.total() + tenths(value))
        self.cost = "best" if value == best else "-" + decimal(tenths(best - value))
        self.was_made = was_made
        self.reason = ""  # until it is worked out


def explain(desk: "Desk", made: tuple[int, int], found: list[Candidate], count: int) -> "Steps":
    """Fills `found` with the best moves, among them the one `made`, and then gives the reasons."""
    coach = yield from desk.think()
    own, moves = coach.find(*made), coach.moves[:count]
    if own not in moves:
        moves[-1] = own
    found += [Candidate(desk.game, move, moves[0][0], move == own) for move in moves]
    coach.forget()
    for place, move in enumerate(moves):
        yield 100 * (place + 1) // (count + 1)
        found[place].reason = yield from reason(coach.advisor, desk.game, move)


def reason(advisor: "Advisor", game: Game, move: "Advice") -> "Steps":
    """For one of the moves that the advisor has just ranked."""
    value, action, target = move
    if action != ROLL:
        after = Card(game.rules)
        after.scores, after.extra = game.card.scores[:], game.card.extra
        after.fill(target, game.dice, action == SCRATCH)
        now = after.total() - game.card.total()
        return "%d now, and %s to come" % (now, decimal(tenths(value) - 10 * now))
    kept = [face for die, face in enumerate(game.dice) if target >> die & 1]
    chances = yield from endings(advisor, game.card, kept, game.rolls_left)
    boxes = range(len(game.card.scores))
    chance, box = max([(chances[2 * box] + chances[2 * box + 1], box) for box in boxes])
    whole = sum(chances)
    share, zero = _percent(chance, whole), _percent(chances[2 * box + 1], whole)
    line = "%d%% ends %sin %s" % (share, "as 0 " * (zero == share), game.rules.boxes[box].short)
    return "%s, %d%% as 0" % (line, zero) if 0 < zero < share else line


def _percent(part: int, whole: int) -> int:
    return (100 * part + whole // 2) // whole
