"""Everything that outlasts the power."""

from os import urandom

from . import formats
from .device.storage import GAME_FILE, Storage
from .engine.game import Game
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Records

_SETTINGS_FILE = "settings.sav"
_SCORES_FILE = "scores.sav"


class Saves:
    def __init__(self) -> None:
        self.storage = storage = Storage(formats.VERSION)
        self.game = storage.load(GAME_FILE, formats.unpack_game)  # the latest, finished or not
        self.settings = storage.load(_SETTINGS_FILE, Settings) or Settings()
        self._records: Records | None = None

    def new_game(self, name: str, seats: list[int]) -> Game:
        self.game = Game(name, seats)
        self.game.notes = bytes(self.settings.coach)  # anything but empty starts a review
        self.game.id = int.from_bytes(urandom(4), "little") >> 2  # stays a small int
        return self.game

    def records(self) -> "Records":
        """Read when first wanted, which keeps them out of the start-up time."""
        if not self._records:
            from .records import Records

            self._records = self.storage.load(_SCORES_FILE, Records) or Records()
        return self._records

    def forget_records(self) -> bool:
        """Frees their memory, unless it holds the only copy. Returns whether it is free."""
        if self._records and not self._records.changed:
            self._records = None
        return not self._records

    def store(self) -> None:
        # The game goes first. If the power fails after it, the next start finds a finished game
        # that the records have not counted, and counts it then.
        if self.game:
            self.storage.store(GAME_FILE, formats.pack_game(self.game))
        for name, part in ((_SCORES_FILE, self._records), (_SETTINGS_FILE, self.settings)):
            if part and part.changed:
                part.changed = not self.storage.store(name, part.pack())
