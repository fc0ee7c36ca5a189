"""The settings: rows whose values ENTER or RIGHT steps through."""

from ..gfx.glyphs import LEFT, RIGHT
from ..screen import ChoiceScreen
from ..store.setting_parts import SETTINGS
from ..widgets.choices import Menu
from ..widgets.tunes import HOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows

_SWITCH = ("off", "on")
# The label, the setting, and a word for each of its values.
OPTIONS: list[tuple[str, str, tuple[str, ...]]] = [
    ("Sound", "sound", _SWITCH),
    ("Brightness", "brightness", ("dim", "low", "normal", "full")),
    ("Flip screen", "flip", _SWITCH),
    ("Animation", "animation", _SWITCH),
    ("Score preview", "preview", _SWITCH),
    ("Coach mode", "coach", _SWITCH),
    ("Coach warns", "warn", _SWITCH),
    ("Computers", "pace", ("slow", "quick", "instant")),
    ("Shortcuts", "shortcuts", _SWITCH),
    ("Auto Pause", "auto_pause", tuple("%d s" % span for span in SETTINGS["auto_pause"][1])),
]


class Options(ChoiceScreen):
    choices: Menu

    def enter(self) -> None:
        rows: Rows = [(label, self._step, name) for label, name, _ in OPTIONS]
        sentence = "High scores, statistics, wins and progress will go, for all games."
        rows += [
            ("Clear scores", "confirm", "Clear scores?", sentence, "Clear all", self._clear),
            ("Back", self.nav.back),
        ]
        self.choices = Menu("Settings", rows, "%s back  %s change" % (LEFT, RIGHT))
        self._name_values()

    def press(self, key: str) -> None:
        is_option = self.choices.picked < len(OPTIONS)
        super().press("ENTER" if key == "RIGHT" and is_option else key)

    def _step(self, name: str) -> None:
        self.app.saves.settings.step(name, SETTINGS[name][1])
        self._name_values()
        self.app.play(HOLD)

    def _name_values(self) -> None:
        self.choices.values = [
            words[SETTINGS[name][1].index(getattr(self.app.saves.settings, name))]
            for _, name, words in OPTIONS
        ]

    def _clear(self) -> None:
        self.choices.move("DOWN")  # so that a doubled press does not ask again
        self.nav.back()
        self.app.show()
        from ..store.clearing import clear_scores

        clear_scores(self.app.saves)
