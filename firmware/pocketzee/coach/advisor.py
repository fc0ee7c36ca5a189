"""Ranks the moves in a position by the points that they lead to."""

from array import array

from ..engine.card import Card
from ..engine.game import ROLL, SCORE, SCRATCH
from ..engine.hand import Hand
from ..engine.rules import GAMES
from .files import open_table
from .lattice import BUFFER_BYTES, Lattice
from .values import UNIT, Values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    # The points still to come, in UNITs, then the move's action and target.
    Advice = tuple[int, int, int]


class Advisor:
    """`rank` and `par` take any card. The other methods speak of the one last ranked."""

    def __init__(self, name: str) -> None:
        """Raises NoAdvice."""
        self._rules = rules = GAMES[name]
        buffer = bytearray(BUFFER_BYTES)  # first for the checksums, then the lattice's own
        self._values = Values(name, open_table(name + "-values", buffer))
        self.lattice = Lattice(name, rules.faces, buffer)
        self._worth = array("i", bytes(4 * 256))  # by a box's points; none is worth nothing
        self._state = (0, 0, False)
        self._known: dict[int, int] = {}

    def par(self, card: Card) -> int:
        """The mean final score of perfect play, from the start of this card's next turn."""
        self._look_at(card, True)
        value: int = card.total() * UNIT + self._values.after(*self._state)
        return value

    def rank(self, card: Card, dice: list[int], rolls_left: int) -> "list[Advice]":
        """Every move, best first."""
        moves: list[Advice] = []
        for _ in self.rank_in_steps(moves, card, dice, rolls_left, True):
            pass
        return moves

    def rank_in_steps(
        self, moves: "list[Advice]", card: Card, dice: list[int], rolls_left: int, plan: bool
    ) -> "Iterator[bool]":
        """Fills `moves`, with pauses for the keys. With no `plan`, only this turn counts."""
        self._look_at(card, plan)
        moves += self.fills(card, dice)
        if rolls_left:
            yield True
            yield from self.value_hands(card)
            yield from self.lattice.look_ahead(rolls_left)
            yield from self._rerolls(moves, dice)
        moves.sort(reverse=True)  # among equals, scoring comes before scratching and rolling

    def _look_at(self, card: Card, plan: bool) -> None:
        filled = sum([1 << box for box, score in enumerate(card.scores) if score is not None])
        state = (filled, card.upper_total(), bool(card.scores[self._rules.top_box]))
        if state != self._state:
            self._state, self._known = state, {}
        self._plan = plan

    def _value(self, box: int, points: int) -> int:
        """Of putting so many points in the box, and all that follows."""
        rules = self._rules
        filled, upper, armed = self._state
        gain = points
        if box < rules.faces:
            key = box << 8 | points
            if upper < rules.bonus_at <= upper + points:
                gain += rules.bonus
            upper += points
        else:
            key = box << 8 | (box == rules.top_box and points > 0)
            armed = armed or bool(key & 1)
        if not self._plan:
            return gain * UNIT
        if key not in self._known:
            self._known[key] = max(0, self._values.after(filled | 1 << box, upper, armed))
        return gain * UNIT + self._known[key]

    def fills(self, card: Card, dice: list[int]) -> "list[Advice]":
        hand = Hand(self._rules, dice)
        extra = card.extra_for(hand) * UNIT
        moves = []
        for box in range(len(card.scores)):
            if points := card.offer(box, hand):
                moves.append((extra + self._value(box, points), SCORE, box))
            if card.may_fill(box, hand):
                moves.append((extra + self._value(box, 0), SCRATCH, box))
        return moves

    def best_zero(self, card: Card) -> tuple[int, int]:
        """The value of the best scratch, and its box."""
        return max(
            [(self._value(box, 0), box) for box, score in enumerate(card.scores) if score is None]
        )

    def worth_of(self, box: int) -> "array[int]":
        """The value of each number of points that the box can take."""
        rules, worth, spec = self._rules, self._worth, self._rules.boxes[box]
        if spec.face:
            for points in range(spec.face, spec.face * rules.dice + 1, spec.face):
                worth[points] = self._value(box, points)
        else:
            first = self._value(box, 1) - UNIT  # what follows is the same for any points
            for points in [spec.points] if spec.points else range(1, rules.dice * rules.faces + 1):
                worth[points] = first + points * UNIT
        return worth

    def value_hands(self, card: Card) -> "Iterator[bool]":
        """Gives each hand in the lattice the value of its best box."""
        rules, lattice = self._rules, self.lattice
        lattice.fill(lattice.short, self.best_zero(card)[0])
        for box, score in enumerate(card.scores):
            if score is None:
                lattice.offer(box, self.worth_of(box))
                yield True
        if card.scores[rules.top_box] is not None and rules.has_extras:
            # The file knows an empty card's points, and not those of Jokers and repeats.
            for face in range(1, rules.faces + 1):
                dice = [face] * rules.dice
                lattice.values[lattice.keep(dice)] = max(self.fills(card, dice))[0]
            yield True

    def _rerolls(self, moves: "list[Advice]", dice: list[int]) -> "Iterator[bool]":
        """Adds one for each different keep."""
        lattice = self.lattice
        holds = {0: 0}
        for die, face in enumerate(dice):
            for keep, held in list(holds.items()):
                grown = lattice.grow(keep, face)
                if grown not in holds:
                    holds[grown] = held | 1 << die
                    yield True
        everything = (1 << len(dice)) - 1
        moves += [
            (lattice.values[keep], ROLL, held) for keep, held in holds.items() if held != everything
        ]
