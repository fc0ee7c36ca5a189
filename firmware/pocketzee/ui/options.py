"""The settings, and who plays."""

from ..engine.game import MOST_PLAYERS, SEAT_NAMES
from ..settings import AUTO_PAUSE_SECONDS
from . import effects
from .canvas import WIDTH, Canvas
from .choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .choices import Action, Choice
    from .session import Session

    Row = tuple[str, str, tuple[str, ...]]  # the label, the setting and its values

_SWITCH = ("off", "on")
_ROWS = (
    ("Sound", "sound", _SWITCH),
    ("Brightness", "brightness", ("dim", "low", "normal", "full")),
    ("Flip screen", "flip", _SWITCH),
    ("Animation", "animation", _SWITCH),
    ("Score preview", "preview", _SWITCH),
    ("Coach mode", "coach", _SWITCH),
    ("Auto Pause", "auto_pause", tuple("%d s" % seconds for seconds in AUTO_PAUSE_SECONDS)),
)


_SEATS = ("person",) + tuple(name + ", computer" for name in SEAT_NAMES[1:]) + ("nobody",)


class _OptionMenu(Menu):
    """Rows whose values ENTER or RIGHT steps through, and then other choices."""

    def __init__(self, session: "Session", rows: "Sequence[Row]", others: "list[Choice]") -> None:
        self._options = rows
        self.aside = session.label("ENTER") + " changes"
        choices: list[Choice] = [(label, self._step) for label, _, _ in rows]
        super().__init__(session, choices + others, others[-1][1])

    def draw_choice(self, canvas: Canvas, index: int, y: int) -> None:
        super().draw_choice(canvas, index, y)
        if index < len(self._options):
            _, name, values = self._options[index]
            canvas.right(values[getattr(self.session.settings, name)], WIDTH - 10, y)

    def move(self, arrow: str) -> None:
        if arrow == "RIGHT" and self.picked < len(self._options):
            self._step()
        else:
            super().move(arrow)

    def _step(self) -> None:
        self.session.settings.step(self._options[self.picked][1])
        self.session.tune = effects.HOLD


class SeatsMenu(_OptionMenu):
    title = "Players"

    def __init__(self, session: "Session", back: "Action") -> None:
        rows = [("Seat %d" % seat, "seat_%d" % seat, _SEATS) for seat in range(1, MOST_PLAYERS + 1)]
        super().__init__(session, rows, [("Done", back)])
        self.picked = 1  # the first seat is rarely the one to change


class SettingsMenu(_OptionMenu):
    title = "Settings"

    def __init__(self, session: "Session", back: "Action") -> None:
        clear = ("Clear scores", self._ask_to_clear, "records")
        super().__init__(session, _ROWS, [clear, ("Back", back)])

    def _ask_to_clear(self) -> None:
        sentence = "The list of high scores and the statistics of all games will go."
        self.session.confirm("Clear scores?", sentence, "Clear all", self._clear, self.reopen)

    def _clear(self) -> None:
        self.session.saves.records().clear()
        self.picked += 1  # so that a doubled press does not ask again
        self.reopen()
