"""The people who have names."""

from ..gfx.glyphs import LEFT
from ..screen import ChoiceScreen
from ..store.seats import MOST_NAMES, add_person, by_name
from ..widgets.choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class People(ChoiceScreen):
    def enter(self) -> None:
        settings = self.app.saves.settings
        rows: Rows = [(settings.names[person], "person", person) for person in by_name(settings)]
        if len(rows) < MOST_NAMES:
            rows.append(("Add a name", "spelling"))
        self.choices = Menu("People", rows + [("Back", self.nav.back)], LEFT + " back")

    def resume(self, name: str = "") -> None:
        if name:
            add_person(self.app.saves.settings, name)
        self.enter()
