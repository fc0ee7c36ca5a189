"""Where a keep ends up under best play: the lattice run forward, with chances for values."""

from array import array

import micropython
from micropython import const

from ..engine.game import SCRATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..engine.card import Card
    from .advisor import Advisor
    from .lattice import Lattice

    ptr8 = bytearray
    ptr16 = array[int]
    ptr32 = array[int]

CERTAIN = const(100_000_000)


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
def _choose(values: ptr32, kept: ptr16, grown: ptr8, first: int, end: int, faces: int) -> int:
    """As the lattice's own, but it also notes which keep is the best."""
    at = 0
    for keep in range(first, end):
        for _ in range(faces):
            bigger = grown[at] | grown[at + 1] << 8
            if values[keep] > values[bigger]:
                values[bigger] = values[keep]
                kept[bigger] = kept[keep]
            at += 2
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
def _reroll(chances: ptr32, kept: ptr16, first: int, end: int) -> int:
    """Each hand passes its chance on to its best keep, which may be itself."""
    for hand in range(first, end):
        chance = chances[hand]
        chances[hand] = 0
        chances[kept[hand]] = chances[kept[hand]] + chance
    return 0


@micropython.viper
def _tally(totals: ptr32, ends: ptr8, chances: ptr32, first: int, hands: int) -> int:
    for hand in range(hands):
        totals[ends[hand]] = totals[ends[hand]] + chances[first + hand]
    return 0


def endings(
    advisor: "Advisor", card: "Card", dice: list[int], rolls_left: int
) -> "Generator[bool, None, array[int]]":
    """For the `dice` kept, on the card that was last ranked. It pauses for the keys.

    Returns two chances for each box, out of CERTAIN: of a score there, and of a zero.
    """
    lattice, faces = advisor.lattice, card.rules.faces
    values, ends = lattice.values, bytearray(lattice.hands)
    yield from _find_ends(ends, advisor, card)
    kept = array("H", range(len(values) if rolls_left > 1 else 0))
    if kept:
        yield from lattice.look_ahead(1)
        for first, end in lattice.chunks():
            _choose(values, kept, lattice.grown(first), first, end, faces)
            yield True
    lattice.fill(0, 0)
    values[lattice.keep(dice)] = CERTAIN
    yield from _roll(lattice, faces)
    if kept:
        _reroll(values, kept, lattice.short, len(values))
        yield from _roll(lattice, faces)
    totals = array("i", bytes(8 * len(card.scores)))
    _tally(totals, ends, values, lattice.short, lattice.hands)
    return totals


def _find_ends(ends: bytearray, advisor: "Advisor", card: "Card") -> "Iterator[bool]":
    """For each hand, twice its best box, and one more if that is for a zero."""
    lattice, rules = advisor.lattice, card.rules
    yield from advisor.value_hands(card)
    ends[:] = bytes((2 * advisor.best_zero(card)[1] + 1,)) * len(ends)
    for box, score in enumerate(card.scores):
        if score is None:
            points, worth = lattice.points(box), advisor.worth_of(box)
            _mark(ends, 2 * box, lattice.values, lattice.short, points, worth, len(ends))
            yield True
    for face in range(1, rules.faces + 1):  # these may be Jokers or repeats
        dice = [face] * rules.dice
        _, action, box = max(advisor.fills(card, dice))
        ends[lattice.keep(dice) - lattice.short] = 2 * box + (action == SCRATCH)
        yield True


def _roll(lattice: "Lattice", faces: int) -> "Iterator[bool]":
    for first, end in lattice.chunks():
        _spread(lattice.values, lattice.grown(first), first, end, faces)
        yield True
