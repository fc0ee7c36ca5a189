"""What a set of dice amounts to, worked out once for all the boxes."""

from .rules import Box, Rules


class Hand:
    def __init__(self, rules: Rules, dice: list[int]) -> None:
        if len(dice) != rules.dice:
            raise ValueError("A hand has %d dice, not %d" % (rules.dice, len(dice)))
        counts = [0] * (rules.faces + 1)
        for die in dice:
            if not (isinstance(die, int) and 0 < die <= rules.faces):
                raise ValueError("No die shows %r: faces are 1 to %d" % (die, rules.faces))
            counts[die] += 1
        longest = run = 0
        for count in counts:
            run = run + 1 if count else 0
            if run > longest:
                longest = run
        self.counts = counts  # by face
        self.groups = sorted(counts, reverse=True)
        self.run = longest
        self.total = sum(dice)
        self.alike = dice[0] if self.groups[0] == rules.dice else 0  # the face of every die, or 0

    def meets(self, box: Box) -> bool:
        """Whether the hand has the groups and the run that a lower box needs."""
        rank = 0
        for size in box.groups:
            if self.groups[rank] < size:
                return False
            rank += 1  # noqa: SIM113 (enumerate would allocate for every box)
        if self.run < box.run:
            return False
        return not (box.run and box.first and 0 in self.counts[box.first : box.first + box.run])

    def sum_for(self, box: Box) -> int:
        """Of the dice that count in a lower box whose need the hand meets."""
        if not box.pays_groups:
            return self.total
        counts, points = self.counts[:], 0
        for size in box.groups:
            face = len(counts) - 1
            while face and counts[face] < size:
                face -= 1
            counts[face], points = 0, points + face * size
        return points
