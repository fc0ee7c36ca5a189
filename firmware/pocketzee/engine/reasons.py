"""The rules in words. They are seldom wanted, so they are loaded only then."""

from .rules import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hand import Hand
    from .rules import Rules

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def need_of(box: Box) -> str:
    sizes = [_NUMBERS[size] for size in box.groups]
    if box.face:
        return "a die showing %d" % box.face
    if box.first:
        return "the faces %d to %d" % (box.first, box.first + box.run - 1)
    if box.run:
        return "%s faces in a row" % _NUMBERS[box.run]
    if len(sizes) < 2:
        return "%s dice alike" % sizes[0] if sizes else "nothing"
    if box.groups[0] == 2:
        return "pairs of %s faces" % _NUMBERS[len(sizes)]
    return "%s of one face and %s of another" % (sizes[0], sizes[1])


def pay_of(box: Box) -> str:
    if box.points:
        return str(box.points)
    if box.pays_groups and box.groups == (2,):
        return "the sum of the highest pair"
    return "the sum of %s dice" % ("those" if box.face or box.pays_groups else "all")


def unmet(box: Box) -> str:
    return "%s needs %s." % (box.name, need_of(box))


def obstacle(rules: "Rules", scores: list[int | None], box: int, hand: "Hand") -> str:
    """Why a box may not be filled now, not even with a zero."""
    boxes = rules.boxes
    if scores[box] is not None:
        return "%s is already %s." % (boxes[box].name, "filled" if scores[box] else "scratched")
    own = hand.alike - 1
    place = boxes[own].name if scores[own] is None else "an open lower box"
    return "This Joker must go in %s." % place
