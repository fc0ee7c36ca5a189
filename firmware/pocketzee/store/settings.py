"""What the player has chosen."""

from ..engine.game import SEAT_NAMES, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NOBODY = 255  # in a seat


class Settings:
    """These are the defaults. store/setting_parts.py has the other values."""

    sound = animation = preview = shortcuts = 1
    flip = coach = warn = real_dice = 0
    brightness = 127  # the panel's contrast
    auto_pause = 60  # seconds
    pace = 300  # ms between a computer player's steps; 0 is instant
    knows_groups = 0  # has held dice by a long press, and needs no tip
    seat_1 = 0
    seat_2 = seat_3 = seat_4 = seat_5 = seat_6 = NOBODY

    def __init__(self) -> None:
        self.changed = False
        self.signed = ""  # three initials for each seat, as far as any were entered
        self.names: dict[int, str] = {}  # by id
        self.later_parts: dict[str, bytes] = {}  # a later version's, which are kept as they are

    def step(self, name: str, values: "Sequence[int]" = (0, 1)) -> None:
        """Go on to the setting's next value, or from its last to its first."""
        setattr(self, name, values[(values.index(getattr(self, name)) + 1) % len(values)])
        self.changed = True

    def name_of(self, game: Game, player: int) -> str:
        name = self.names.get(game.who[player])
        return name or "%s %d" % (SEAT_NAMES[game.seats[player]], player + 1)
