"""How often a person has finished ahead of each of the others, and how often behind."""

from ..engine.game import HUMAN, SEAT_NAMES
from ..screen import ChoiceScreen
from ..store import wins
from ..store.seats import by_name
from ..widgets.choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class Wins(ChoiceScreen):
    def enter(self, person: int) -> None:
        settings, results = self.app.saves.settings, wins.Wins.of(self.app.saves)
        rows: Rows = []
        values = []
        for other in by_name(settings) + list(range(len(SEAT_NAMES))):
            won, lost = results.over(person, other), results.over(other, person)
            if won or lost:
                name = (
                    "guests" if other == HUMAN else settings.names.get(other) or SEAT_NAMES[other]
                )
                rows.append(("v " + name, self.nav.back))
                values.append("won %d, lost %d" % (won, lost))
        rows.append(("Back" if rows else "Back: no results yet", self.nav.back))
        self.choices = menu = Menu(settings.names[person], rows, "all games")
        menu.values = values
