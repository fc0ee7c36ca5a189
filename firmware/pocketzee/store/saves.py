"""Everything that outlasts the power."""

from .files import GAME_FILE, SETTINGS_FILE, Storage
from .formats import pack_game
from .settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .reading import Content
    from .records import Record


class Saves:
    def __init__(self) -> None:
        from .opening import move_old_scores, read_game, read_settings
        from .reading import load

        self.storage = storage = Storage()
        self.game = load(storage, GAME_FILE, read_game)  # the latest, finished or not
        self.settings = load(storage, SETTINGS_FILE, read_settings) or Settings()
        self._unsaved: dict[str, Any] = move_old_scores(storage, self.settings)

    def has_game_to_finish(self) -> bool:
        """One that is not over, or that the scores have not yet counted."""
        game = self.game
        if not (game and game.is_over()):
            return bool(game)
        return self.record(game.name, game.is_real).counted != game.id

    def record(self, name: str, is_real: bool = False) -> "Record":
        from .records import Record, scores_file

        return self.open(scores_file(name, is_real), Record) or Record()

    def open(self, name: str, read: "Callable[[bytes, int], Content]") -> "Content | None":
        """Any file but the game and the settings. These take no memory until they are wanted."""
        from .reading import load

        content = self._unsaved.get(name) or load(self.storage, name + ".sav", read)
        self.storage.stored.pop(name + ".sav", None)
        return content

    def keep(self, name: str, content: "Any") -> None:
        """The next `store` writes what its `pack` gives."""
        self._unsaved[name] = content

    def store(self) -> None:
        # The game goes first. If the power fails after it, the next start finds a finished game
        # that its record has not counted, and counts it then.
        storage, settings = self.storage, self.settings
        if self.game:
            storage.store(GAME_FILE, pack_game(self.game))
        for name in sorted(self._unsaved):
            if storage.store(name + ".sav", self._unsaved[name].pack()):
                del self._unsaved[name], storage.stored[name + ".sav"]
        if settings.changed:
            from .setting_parts import pack_settings

            settings.changed = not storage.store(SETTINGS_FILE, pack_settings(settings))
