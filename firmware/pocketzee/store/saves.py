"""Everything that outlasts the power."""

from .files import GAME_FILE, SETTINGS_FILE, Storage
from .formats import pack_game
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .records import Record


class Saves:
    def __init__(self) -> None:
        from .opening import move_old_scores, read_game, read_settings
        from .reading import load

        self.storage = storage = Storage()
        self.game = load(storage, GAME_FILE, read_game)  # the latest, finished or not
        self.settings = load(storage, SETTINGS_FILE, read_settings) or Settings()
        self._unsaved: dict[str, Record] = move_old_scores(storage, self.settings)

    def has_game_to_finish(self) -> bool:
        """One that is not over, or that the scores have not yet counted."""
        game = self.game
        return bool(game and not (game.is_over() and self.record(game.name).counted == game.id))

    def record(self, name: str) -> "Record":
        """Read when wanted, so that scores take no memory during a game."""
        from .reading import load
        from .records import Record

        record = self._unsaved.get(name)
        return record or load(self.storage, name + ".sav", Record) or Record()

    def keep(self, name: str, record: "Record") -> None:
        """The next `store` writes it."""
        self._unsaved[name] = record

    def store(self) -> None:
        # The game goes first. If the power fails after it, the next start finds a finished game
        # that its record has not counted, and counts it then.
        storage, settings = self.storage, self.settings
        if self.game:
            storage.store(GAME_FILE, pack_game(self.game))
        for name in sorted(self._unsaved):
            if storage.store(name + ".sav", self._unsaved[name].pack()):
                del self._unsaved[name]
        if settings.changed:
            settings.changed = not storage.store(SETTINGS_FILE, settings.pack())
