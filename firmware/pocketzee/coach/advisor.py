"""Ranks the moves in a position by the points that they lead to.

It gives a value to every set of dice that can be kept, worked back from the end of the turn. Such a
keep is a set of faces, from none up to a whole hand, and keeps are numbered smallest first. The
hands file holds the number of keeps short of a hand, and of hands (16 bits each); for each such
keep and each face, the keep with that die added (16 bits); then each box's points for each hand.
"""

from array import array

import micropython

from ..engine.card import Card, Hand
from ..engine.game import ROLL, SCORE, SCRATCH
from ..engine.rules import GAMES
from .files import BUFFER, FULL_FORESIGHT, UNIT, VALUES, open_table
from .values import Values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    ptr8 = bytearray
    ptr32 = array[int]
    Advice = tuple[int, int, int]  # a value in UNITs, an action and its target


@micropython.viper
def _fill(values: ptr32, start: int, end: int, value: int) -> int:
    for keep in range(start, end):
        values[keep] = value
    return 0


@micropython.viper
def _offer(values: ptr32, first: int, hands: int, points: ptr8, worth: ptr32) -> int:
    for hand in range(hands):
        value = worth[points[hand]]
        if value > values[first + hand]:
            values[first + hand] = value
    return 0


@micropython.viper
def _roll(values: ptr32, grown: ptr8, first: int, keep: int, faces: int) -> int:
    """Each keep is worth the mean of itself with one more die."""
    at = (keep - first) * faces * 2
    while keep > first:
        keep -= 1
        total = faces >> 1
        for _ in range(faces):
            at -= 2
            total += values[grown[at] | grown[at + 1] << 8]
        values[keep] = total // faces
    return 0


@micropython.viper
def _choose(values: ptr32, grown: ptr8, first: int, end: int, faces: int) -> int:
    """Each hand is worth the best keep within it."""
    at = 0
    for keep in range(first, end):
        value = values[keep]
        for _ in range(faces):
            bigger = grown[at] | grown[at + 1] << 8
            if value > values[bigger]:
                values[bigger] = value
            at += 2
    return 0


class Lattice:
    def __init__(self, game: str, faces: int) -> None:
        self._file = file = open_table(game, "hands")
        self._faces = faces
        counts = array("H", file.read(4))
        self.short, self.hands = counts[0], counts[1]
        # Viper checks no index.
        assert self.hands <= len(BUFFER)
        assert self.short + self.hands <= len(VALUES)
        self.values = VALUES
        self._offset = -1  # of the buffer's bytes in the file
        self._span = len(BUFFER) // (2 * faces)  # keeps whose grown ones it can hold

    def keep(self, dice: list[int]) -> int:
        keep = 0
        for face in dice:
            keep = self.grow(keep, face)
        return keep

    def grow(self, keep: int, face: int) -> int:
        place = keep % self._span
        grown, at = self.grown(keep - place), 2 * (place * self._faces + face - 1)
        return grown[at] | grown[at + 1] << 8

    def fill(self, first: int, value: int) -> None:
        """From this keep on."""
        _fill(self.values, first, self.short + self.hands, value)

    def offer(self, box: int, worth: "array[int]") -> None:
        """Every hand may go in the box, for the `worth` of the points it scores there."""
        _offer(self.values, self.short, self.hands, self.points(box), worth)

    def look_ahead(self, rolls: int) -> "Iterator[None]":
        """From the hands' values when scored to the keeps' values with so many rolls to come."""
        for roll in range(rolls):
            if roll:
                yield from self.choose()
            for first, end in reversed(self.chunks()):
                _roll(self.values, self.grown(first), first, end, self._faces)
                yield

    def choose(self) -> "Iterator[None]":
        for first, end in self.chunks():
            _choose(self.values, self.grown(first), first, end, self._faces)
            yield

    def chunks(self) -> list[tuple[int, int]]:
        """The keeps short of a hand, in runs for which `grown` has room."""
        short, span = self.short, self._span
        return [(first, min(first + span, short)) for first in range(0, short, span)]

    def grown(self, first: int) -> bytearray:
        return self._read(4 + 2 * self._faces * first)

    def points(self, box: int) -> bytearray:
        return self._read(4 + 2 * self._faces * self.short + box * self.hands)

    def _read(self, offset: int) -> bytearray:
        if offset != self._offset:
            self._file.seek(offset)
            self._file.readinto(BUFFER)
            self._offset = offset
        return BUFFER


class Advisor:
    """`rank` and `par` take any card. The other methods speak of the one last ranked."""

    def __init__(self, name: str, values: Values) -> None:
        self._rules = rules = GAMES[name]
        self._values = values
        self.lattice = Lattice(name, rules.faces)
        most = max([box.points for box in rules.boxes] + [rules.dice * rules.faces])
        self._worth = array("i", range(most + 1))  # by a box's points; none is worth nothing
        self._state = (0, 0, False)
        self._known: dict[int, int] = {}

    def par(self, card: Card) -> int:
        """The mean final score of perfect play, from the start of this card's next turn."""
        self._look_at(card, FULL_FORESIGHT)
        value: int = card.total() * UNIT + self._values.after(*self._state)
        return value

    def rank(self, card: Card, dice: list[int], rolls_left: int) -> "list[Advice]":
        """Every move, best first."""
        moves: list[Advice] = []
        for _ in self.rank_in_steps(moves, card, dice, rolls_left, FULL_FORESIGHT):
            pass
        return moves

    def rank_in_steps(
        self, moves: "list[Advice]", card: Card, dice: list[int], rolls_left: int, foresight: int
    ) -> "Iterator[None]":
        """Fills `moves`, yielding between steps. Later turns count by the `foresight`."""
        self._look_at(card, foresight)
        moves += self.fills(card, dice)
        if rolls_left:
            yield
            yield from self.value_hands(card)
            yield from self.lattice.look_ahead(rolls_left)
            yield from self.rerolls(moves, dice)
        moves.sort(reverse=True)  # among equals, scoring comes before scratching and rolling

    def _look_at(self, card: Card, foresight: int) -> None:
        filled = sum([1 << box for box, score in enumerate(card.scores) if score is not None])
        state = (filled, card.upper_total(), bool(card.scores[self._rules.top_box]))
        if state != self._state:
            self._state, self._known = state, {}
        self._foresight = foresight

    def _value(self, box: int, points: int) -> int:
        """Of putting so many points in the box, and all that follows."""
        rules = self._rules
        filled, upper, top_scored = self._state
        gain = points
        if box < rules.faces:
            key = box << 8 | points
            if upper < rules.bonus_at <= upper + points:
                gain += rules.bonus
            upper += points
        else:
            key = box << 8 | (box == rules.top_box and points > 0)
            top_scored = top_scored or bool(key & 1)
        if not self._foresight:
            return gain * UNIT
        if key not in self._known:
            self._known[key] = max(0, self._values.after(filled | 1 << box, upper, top_scored))
        return gain * UNIT + self._known[key] * self._foresight // FULL_FORESIGHT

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

    def value_hands(self, card: Card) -> "Iterator[None]":
        """Gives each hand in the lattice the value of its best box."""
        rules, lattice = self._rules, self.lattice
        lattice.fill(lattice.short, self.best_zero(card)[0])
        for box, score in enumerate(card.scores):
            if score is None:
                lattice.offer(box, self.worth_of(box))
                yield
        if card.scores[rules.top_box] is not None and rules.has_extras:
            # The file knows an empty card's points, and not those of Jokers and repeats.
            for face in range(1, rules.faces + 1):
                dice = [face] * rules.dice
                lattice.values[lattice.keep(dice)] = max(self.fills(card, dice))[0]
            yield

    def rerolls(self, moves: "list[Advice]", dice: list[int]) -> "Iterator[None]":
        """Adds one for each different keep."""
        lattice = self.lattice
        keeps = [0]  # by the bits of the dice held
        for face in dice:
            for held in range(len(keeps)):
                keeps.append(lattice.grow(keeps[held], face))
                yield
        keeps.pop()  # all of them
        for held, keep in enumerate(keeps):
            if keeps.index(keep) == held:
                moves.append((lattice.values[keep], ROLL, held))
