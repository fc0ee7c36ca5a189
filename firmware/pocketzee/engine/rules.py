"""The games, as data that the card, the screens and the tests all read."""

# What a hand with every die alike does beyond its own box.
REPEAT = 1  # takes that box again
JOKER = 2  # earns an extra and must be played as a Joker, once that box is filled
WILD = 3  # meets the need of every lower box

EXTRA_POINTS = 100  # for a repeat, or on top of a Joker


class Box:
    """One line of the card. With no fixed `points` it pays the sum of the dice that count.

    A box keeps only the traits that it has, which saves memory. These are the defaults.
    """

    points = 0
    groups: tuple[int, ...] = ()  # least sizes of groups of different faces, largest first
    run = 0  # least number of faces in a row
    face = 0  # upper boxes only
    first = 0  # the face at which its run must start, if any
    pays_groups = False  # only the dice of its groups count, the highest if there is a choice

    def __init__(
        self,
        name: str,
        points: int = 0,
        groups: tuple[int, ...] = (),
        run: int = 0,
        face: int = 0,
        short: str = "",
        first: int = 0,
        pays_groups: bool = False,
    ) -> None:
        self.name = name
        self.short = short or name  # for where there is little room
        if points:
            self.points = points
        if groups:
            self.groups = groups
        if run:
            self.run = run
        if face:
            self.face = face
        if first:
            self.first = first
        if pays_groups:
            self.pays_groups = pays_groups


class Rules:
    """A game. The card has an upper box for each face, then the `lower` boxes."""

    def __init__(
        self,
        title: str,
        dice: int,
        faces: int,
        lower: tuple[Box, ...],
        all_alike: int,
        bonus_at: int = 0,
        bonus: int = 0,
    ) -> None:
        self.title = title
        self.dice = dice
        self.faces = faces
        self.boxes = _UPPER[:faces] + lower
        self.all_alike = all_alike
        self.bonus_at = bonus_at
        self.bonus = bonus
        self.top_box = [box.groups for box in self.boxes].index((dice,))
        self.has_extras = all_alike in (REPEAT, JOKER)  # a filled top box changes what hands do


_UPPER = tuple(
    Box(name, face=face)
    for face, name in enumerate(
        ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes", "Sevens", "Eights"), 1
    )
)
_CHANCE = Box("Chance")

_FIVE_DICE = (
    Box("3 of a Kind", 0, (3,), short="3Kind"),
    Box("4 of a Kind", 0, (4,), short="4Kind"),
    Box("Full House", 25, (3, 2), short="House"),
    Box("Small Straight", 30, run=4, short="SStrt"),
    Box("Large Straight", 40, run=5, short="LStrt"),
    Box("Yahtzee", 50, (5,)),
    _CHANCE,
)

_SIX_DICE = (
    Box("Three of a Kind", 0, (3,), short="3Kind"),
    Box("Four of a Kind", 0, (4,), short="4Kind"),
    Box("Three Pair", 0, (2, 2, 2), short="3Pair"),
    Box("Full House", 40, (3, 2), short="House"),
    Box("Small Straight", 50, run=4, short="SStrt"),
    Box("Medium Straight", 60, run=5, short="MStrt"),
    Box("Large Straight", 70, run=6, short="LStrt"),
    Box("Ditrio", 80, (3, 3)),
    Box("Fuller House", 90, (4, 2), short="Fuller"),
    Box("Five of a Kind", 100, (5,), short="5Kind"),
    _CHANCE,
    Box("Scratchzee", 130, (6,), short="Szee"),  # "Scratch" is writing a zero
)

_SCANDINAVIAN = (
    Box("One Pair", 0, (2,), short="Pair", pays_groups=True),
    Box("Two Pairs", 0, (2, 2), short="2Pair", pays_groups=True),
    Box("Three of a Kind", 0, (3,), short="3Kind", pays_groups=True),
    Box("Four of a Kind", 0, (4,), short="4Kind", pays_groups=True),
    Box("Small Straight", 15, run=5, short="SStrt", first=1),
    Box("Large Straight", 20, run=5, short="LStrt", first=2),
    Box("Full House", 0, (3, 2), short="House"),
    _CHANCE,
    Box("Yatzy", 50, (5,)),
)

# MicroPython's dicts keep no order.
GAME_NAMES = ("classic", "official", "scratchzee", "yatzy")

GAMES = {
    "classic": Rules("Classic", 5, 6, _FIVE_DICE, REPEAT),
    "official": Rules("Official", 5, 6, _FIVE_DICE, JOKER, 63, 35),
    "scratchzee": Rules("Scratchzee", 6, 8, _SIX_DICE, WILD, 108, 72),
    "yatzy": Rules("Yatzy", 5, 6, _SCANDINAVIAN, 0, 63, 50),
}
