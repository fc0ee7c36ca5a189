"""The way to what the coach can teach."""

from ..gfx.glyphs import LEFT
from ..screen import ChoiceScreen
from ..widgets.choices import Menu


class Coaching(ChoiceScreen):
    def enter(self) -> None:
        if self.app.match:
            self.app.match.free_coach()  # there is no room for two
        self.choices = Menu(
            "Coach",
            [
                ("Training", "training"),
                ("Review the last game", "review"),
                ("Progress", "progress"),
                ("Back", self.nav.back),
            ],
            LEFT + " back",
        )

    def work(self) -> bool:
        """These load while the player reads, as in More."""
        __import__("pocketzee.store.progress")
        __import__("pocketzee.widgets.charts")
        return False
