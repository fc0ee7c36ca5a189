"""Who takes each seat. ENTER or RIGHT steps through those who can."""

from ..engine.game import HUMAN, SEAT_NAMES
from ..gfx.glyphs import LEFT, RIGHT
from ..screen import ChoiceScreen
from ..store.seats import MOST_NAMES, SEATS, add_person, replace_first, step_seat
from ..store.settings import NOBODY
from ..widgets.choices import Menu
from ..widgets.tunes import HOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows

KINDS = {kind: name + ", computer" for kind, name in enumerate(SEAT_NAMES)}
KINDS.update({HUMAN: "person", NOBODY: "nobody"})


class Players(ChoiceScreen):
    choices: Menu

    def enter(self) -> None:
        rows: Rows = [("Add a name", self._add)]
        rows += [("Seat " + seat[-1], self._step, seat) for seat in SEATS]
        rows.append(("Done", self.nav.back))
        self.choices = Menu("Players", rows, "%s back  %s change" % (LEFT, RIGHT))
        self.choices.pick(2)  # the first seat is rarely the one to change
        self.resume()

    def resume(self, name: str = "") -> None:
        """A new name goes to the first person without one, or else to the first empty seat."""
        settings = self.app.saves.settings
        if name:
            person = add_person(settings, name)
            if not replace_first(settings, HUMAN, person):
                replace_first(settings, NOBODY, person)
        values = ["%d is the most" % MOST_NAMES if len(settings.names) >= MOST_NAMES else ""]
        for who in [getattr(settings, seat) for seat in SEATS]:
            values.append(settings.names.get(who) or KINDS[who])
        self.choices.values = values

    def press(self, key: str) -> None:
        is_seat = 0 < self.choices.picked <= len(SEATS)
        super().press("ENTER" if key == "RIGHT" and is_seat else key)

    def _add(self) -> None:
        if len(self.app.saves.settings.names) < MOST_NAMES:
            self.nav.open("spelling")

    def _step(self, seat: str) -> None:
        step_seat(self.app.saves.settings, seat)
        self.resume()
        self.app.play(HOLD)
