"""Settings, and who plays: rows whose values ENTER or RIGHT steps through."""

from ..engine.game import MOST_PLAYERS, SEAT_NAMES
from ..engine.rules import GAME_NAMES
from ..gfx.glyphs import LEFT, RIGHT
from ..screen import ChoiceScreen
from ..store.settings import SETTINGS
from ..widgets.choices import Menu
from ..widgets.tunes import HOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows

_SWITCH = ("off", "on")
_SEATS = ("person",) + tuple(name + ", computer" for name in SEAT_NAMES[1:]) + ("nobody",)
# The label, the setting, and a word for each of its values.
PAGES: dict[str, list[tuple[str, str, tuple[str, ...]]]] = {
    "Settings": [
        ("Sound", "sound", _SWITCH),
        ("Brightness", "brightness", ("dim", "low", "normal", "full")),
        ("Flip screen", "flip", _SWITCH),
        ("Animation", "animation", _SWITCH),
        ("Score preview", "preview", _SWITCH),
        ("Coach mode", "coach", _SWITCH),
        ("Coach warns", "warn", _SWITCH),
        ("Shortcuts", "shortcuts", _SWITCH),
        ("Auto Pause", "auto_pause", tuple("%d s" % span for span in SETTINGS["auto_pause"][1])),
    ],
    "Players": [("Seat %d" % n, "seat_%d" % n, _SEATS) for n in range(1, MOST_PLAYERS + 1)],
}


class Options(ChoiceScreen):
    choices: Menu

    def enter(self, page: str) -> None:
        self._options = PAGES[page]
        rows: Rows = [(label, self._step, name) for label, name, _ in self._options]
        self.choices = Menu(page, rows, "%s back  %s change" % (LEFT, RIGHT))
        if page == "Players":
            rows.append(("Done", self.nav.back))
            self.choices.pick(1)  # the first seat is rarely the one to change
        else:
            sentence = "High scores, statistics and progress will go, for all games."
            rows += [
                ("Clear scores", "confirm", "Clear scores?", sentence, "Clear all", self._clear),
                ("Back", self.nav.back),
            ]
        self._name_values()

    def press(self, key: str) -> None:
        is_option = self.choices.picked < len(self._options)
        super().press("ENTER" if key == "RIGHT" and is_option else key)

    def _step(self, name: str) -> None:
        self.app.saves.settings.step(name)
        self._name_values()
        self.app.play(HOLD)

    def _name_values(self) -> None:
        self.choices.values = [
            words[SETTINGS[name][1].index(getattr(self.app.saves.settings, name))]
            for _, name, words in self._options
        ]

    def _clear(self) -> None:
        self.choices.move("DOWN")  # so that a doubled press does not ask again
        self.nav.back()
        self.app.show()
        from ..store.progress import Progress

        saves = self.app.saves
        for name in GAME_NAMES:
            record = saves.record(name)
            if record.cards:
                record.clear()
                saves.keep(name, record)
            progress = Progress.of(saves, name)
            if progress.recent:
                progress.recent = []
                progress.keep(saves, name)
