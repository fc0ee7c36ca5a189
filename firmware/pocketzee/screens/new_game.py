"""The choice of game."""

from ..engine.game import HUMAN
from ..engine.rules import GAME_NAMES, GAMES
from ..gfx.canvas import Canvas
from ..gfx.glyphs import LEFT
from ..match import new_match
from ..screen import ChoiceScreen
from ..widgets.choices import Menu
from ..widgets.layouts import LAYOUTS
from ..widgets.page import draw_hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..widgets.choices import Rows


class NewGame(ChoiceScreen):
    def enter(self) -> None:
        saves = self.app.saves
        rows: Rows = [(GAMES[name].title, self._choose, name) for name in GAME_NAMES]
        rows += [("Players", "options", "Players"), ("Deal", "deal_choice")]
        self.choices = menu = Menu("Choose a game", rows, lines=4)
        players = str(len(saves.settings.seats()))
        menu.values = [LAYOUTS[name].about for name in GAME_NAMES] + [players, "numbered dice"]
        if saves.game:
            menu.pick(GAME_NAMES.index(saves.game.name))

    def resume(self, name: str = "", deal: int = 0) -> None:
        self.enter()
        if deal:
            self._choose(name, deal)

    def draw(self, canvas: Canvas) -> None:
        self.choices.draw(canvas)
        action = "play" if self.choices.picked < len(GAMES) else "choose"
        draw_hints(canvas, (self.label("ENTER"), action), (LEFT, "back"))

    def work(self) -> bool:
        """The deals' code loads while their row is highlighted, or that screen would be slow."""
        if self.choices.rows[self.choices.picked][1] == "deal_choice":
            __import__("pocketzee.screens.deal_choice")
        return False

    def _choose(self, name: str, deal: int = 0) -> None:
        def start() -> None:
            saves = self.app.saves
            self.app.match = new_match(
                saves, name, [HUMAN] if deal else saves.settings.seats(), deal
            )
            self.nav.reset("play")

        if self.app.match:
            titles = self.match.game.rules.title, "deal %d" % deal if deal else GAMES[name].title
            question = "Your %s game is not finished. Start %s?" % titles
            self.nav.replace("confirm", "New game?", question, "Abandon it", start)
        else:
            start()
