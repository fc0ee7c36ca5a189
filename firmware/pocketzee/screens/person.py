"""One person: the way to their figures, and to renaming or removing them."""

from ..gfx.glyphs import LEFT
from ..screen import ChoiceScreen
from ..widgets.choices import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class Person(ChoiceScreen):
    def enter(self, person: int) -> None:
        self._person, name = person, self.app.saves.settings.names[person]
        sentence = "The statistics, wins and progress of %s will go. High scores stay." % name
        rows: Rows = [
            ("Wins", "wins", person),
            ("Statistics", "statistics", person),
            ("Progress", "progress", person),
            ("Rename", "spelling", name),
            ("Remove", "confirm", "Remove?", sentence, "Remove " + name, self._remove),
            ("Back", self.nav.back),
        ]
        self.choices = Menu(name, rows, LEFT + " back")

    def resume(self, name: str = "") -> None:
        if name:
            settings = self.app.saves.settings
            settings.names[self._person], settings.changed = name, True
            self.enter(self._person)

    def work(self) -> bool:
        """These load while the player reads, as in More."""
        for name in ("store.people", "store.progress", "widgets.pager"):
            __import__("pocketzee." + name)
        return False

    def _remove(self) -> None:
        saves = self.app.saves
        del saves.settings.names[self._person]
        self.nav.back()
        self.nav.back()
        self.app.show()
        from ..store.clearing import forget_person

        forget_person(saves, self._person)
