"""The best moves of a position, and why each is worth what it is.

To find where a keep ends up, the lattice is run forward with chances for values. There is no memory
for a second array. So a keep's number rides in the low bits of its value, and a hand's chance is
gathered above the number of its best keep.
"""

from array import array

import micropython

from ..engine.card import Card
from ..engine.game import ROLL, SCRATCH, Game
from .words import advice, points, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..job import Steps
    from .advisor import Advice, Advisor, Lattice
    from .coach import Coach

    ptr8 = bytearray | memoryview
    ptr32 = array[int]

_NUMBER_BITS = 11
_PIECE = 432  # hands; a crowded heap has no gap for a byte for each of them at once
_STAY = 2047  # for a number: the hand is not rolled again


class Candidate:
    """A move, with the final score to expect after it and what that is short of the best."""

    def __init__(self, game: Game, move: "Advice", best: int, was_made: bool) -> None:
        value, action, target = move
        self.held = target if action == ROLL else 0
        self.label = advice(game, action, target)
        self.worth = points(game.rules, 10 * game.card.total() + tenths(value))
        cost = points(game.rules, tenths(best - value))
        self.cost = "best" if value == best else "-" + cost if cost.strip("0.") else "close"
        self.was_made = was_made
        self.reason = ""  # until it is worked out


def explain(
    coach: "Coach", game: Game, made: tuple[int, int], found: list[Candidate], count: int
) -> "Steps":
    """Fills `found` with the best moves, among them the one `made`, and then gives the reasons."""
    yield from coach.think(game)
    own, moves = coach.find(*made), coach.moves[:count]
    if own not in moves:
        moves[-1] = own
    found += [Candidate(game, move, moves[0][0], move == own) for move in moves]
    advisor = coach.advisor(game.name)
    for place, move in enumerate(moves):
        yield 100 * (place + 1) // (count + 1)
        found[place].reason = yield from reason(advisor, game, move)


def reason(advisor: "Advisor", game: Game, move: "Advice") -> "Generator[None, None, str]":
    """For one of the moves that the advisor has just ranked."""
    value, action, target = move
    if action != ROLL:
        after = Card(game.rules)
        after.scores, after.extra = game.card.scores[:], game.card.extra
        after.fill(target, game.dice, action == SCRATCH)
        now = after.total() - game.card.total()
        return "%d now, and %s to come" % (now, points(game.rules, tenths(value) - 10 * now))
    held = [face for die, face in enumerate(game.dice) if target >> die & 1]
    chances = yield from _endings(advisor, game.card, held, game.rolls_left)
    boxes = range(len(game.card.scores))
    chance, box = max([(chances[2 * box] + chances[2 * box + 1], box) for box in boxes])
    whole = sum(chances)
    share, zero = _percent(chance, whole), _percent(chances[2 * box + 1], whole)
    line = "%d%% ends %sin %s" % (share, "as 0 " * (zero == share), game.rules.boxes[box].short)
    return "%s, %d%% as 0" % (line, zero) if 0 < zero < share else line


def _percent(part: int, whole: int) -> int:
    return (100 * part + whole // 2) // whole


@micropython.viper
def _mark(
    ends: ptr8, end: int, values: ptr32, first: int, points: ptr8, worth: ptr32, hands: int
) -> int:
    """The hands whose value is what this box is worth to them end there."""
    for hand in range(hands):
        if points[hand] and worth[points[hand]] == values[first + hand]:
            ends[hand] = end
    return 0


@micropython.viper
def _number(values: ptr32, short: int, end: int, floor: int) -> int:
    """Makes room for the number: a value keeps its distance from `floor`, less its lowest bit."""
    for keep in range(end):
        number = _STAY
        if keep < short:
            number = keep
        values[keep] = (values[keep] - floor) >> 1 << _NUMBER_BITS | number
    return 0


@micropython.viper
def _mask(values: ptr32, first: int, end: int, bits: int) -> int:
    for keep in range(first, end):
        values[keep] = values[keep] & bits
    return 0


@micropython.viper
def _spread(chances: ptr32, grown: ptr8, first: int, end: int, faces: int) -> int:
    """Each keep passes its chance on, in equal shares, to itself with one more die."""
    at = 0
    for keep in range(first, end):
        share = chances[keep] // faces
        chances[keep] = 0
        for _ in range(faces):
            bigger = grown[at] | grown[at + 1] << 8
            chances[bigger] = chances[bigger] + share
            at += 2
    return 0


@micropython.viper
def _reroll(chances: ptr32, first: int, end: int) -> int:
    """Each hand passes its chance on to its best keep."""
    for hand in range(first, end):
        keep = chances[hand] & _STAY
        chances[hand] = chances[hand] - keep
        if keep != _STAY:
            chances[keep] = chances[keep] + chances[hand]
            chances[hand] = 0
    return 0


@micropython.viper
def _tally(totals: ptr32, ends: ptr8, chances: ptr32, first: int, hands: int) -> int:
    for hand in range(hands):
        totals[ends[hand]] = totals[ends[hand]] + chances[first + hand]
    return 0


def _endings(
    advisor: "Advisor", card: Card, dice: list[int], rolls_left: int
) -> "Generator[None, None, array[int]]":
    """For the `dice` kept, on the card that was last ranked. It yields between steps.

    Returns two weights for each box: of a score there, and of a zero.
    """
    lattice, rules = advisor.lattice, card.rules
    values, short, hands = lattice.values, lattice.short, lattice.hands
    ends = [bytearray(min(_PIECE, hands - at)) for at in range(0, hands, _PIECE)]
    yield from _find_ends(ends, advisor, card)
    floor, zero_box = advisor.best_zero(card)
    if rolls_left > 1:
        yield from lattice.look_ahead(1)
        _number(values, short, short + hands, floor)
        yield from lattice.choose()
    _mask(values, 0, short, 0)
    _mask(values, short, short + hands, _STAY if rolls_left > 1 else 0)
    values[lattice.keep(dice)] = rules.faces**rules.dice << _NUMBER_BITS  # a roll divides it evenly
    yield from _roll(lattice, rules.faces)
    if rolls_left > 1:
        _reroll(values, short, short + hands)
        yield from _roll(lattice, rules.faces)
    totals = array("i", bytes(4 + 8 * len(card.scores)))
    for number, piece in enumerate(ends):
        _tally(totals, piece, values, short + number * _PIECE, len(piece))
    totals[2 * zero_box + 2] += totals[0]
    return totals[1:]


def _find_ends(ends: list[bytearray], advisor: "Advisor", card: Card) -> "Iterator[None]":
    """For each hand, twice its best box, plus 1 for a score or 2 for a zero. 0 is the best zero."""
    lattice, rules = advisor.lattice, card.rules
    yield from advisor.value_hands(card)
    for box, score in enumerate(card.scores):
        if score is None:
            points, worth = memoryview(lattice.points(box)), advisor.worth_of(box)
            for number, piece in enumerate(ends):
                at = number * _PIECE
                first = lattice.short + at
                _mark(piece, 2 * box + 1, lattice.values, first, points[at:], worth, len(piece))
            yield
    for face in range(1, rules.faces + 1):  # these may be Jokers or repeats
        dice = [face] * rules.dice
        _, action, box = max(advisor.fills(card, dice))
        hand = lattice.keep(dice) - lattice.short
        ends[hand // _PIECE][hand % _PIECE] = 2 * box + 1 + (action == SCRATCH)
        yield


def _roll(lattice: "Lattice", faces: int) -> "Iterator[None]":
    for first, end in lattice.chunks():
        _spread(lattice.values, lattice.grown(first), first, end, faces)
        yield
