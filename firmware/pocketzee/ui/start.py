"""The start screen and the choice of game."""

from ..engine.rules import GAME_NAMES, GAMES
from . import glyphs
from .canvas import WIDTH, Canvas
from .choices import ChoiceScreen, Menu
from .layouts import LAYOUTS
from .screen import draw_hints

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choice
    from .session import Session


class StartScreen(ChoiceScreen):
    def __init__(self, session: "Session") -> None:
        choices: list[Choice] = [
            ("New game", session.choose_game),
            ("More", self._open_more, "ui.more"),
        ]
        if session.play:
            choices.insert(0, ("Continue", session.resume))
        super().__init__(session, choices)

    def _open_more(self) -> None:
        from .more import MoreMenu

        self.session.screen = MoreMenu(self.session)

    def draw(self, canvas: Canvas) -> int:
        canvas.clear()
        canvas.centre("POCKETZEE", 1, glyphs.HEADLINE)
        for place, face in enumerate("53861"):
            font = glyphs.OCTAS if face == "8" else glyphs.CUBES
            canvas.text(face, 22 + 18 * place, 20 + (place & 1) * 2, font)
        self.draw_buttons(canvas, 41)
        draw_hints(canvas, (self.session.label("ENTER"), "select"))
        self.draw_battery(canvas, 56)
        return 0


class GameChoice(Menu):
    title = "Choose a game"
    rows = 4

    def __init__(self, session: "Session") -> None:
        choices: list[Choice] = [(GAMES[name].title, self._start) for name in GAME_NAMES]
        choices.append(("Players", self._choose_seats, "ui.options"))
        super().__init__(session, choices, session.go_back)
        if session.saves.game:
            self.picked = GAME_NAMES.index(session.saves.game.name)

    def draw_choice(self, canvas: Canvas, index: int, y: int) -> None:
        players = str(len(self.session.settings.seats()))
        aside = LAYOUTS[GAME_NAMES[index]].about if index < len(GAMES) else players
        scrolls = len(self.choices) > self.rows  # and so needs room for the arrows
        canvas.right(aside, WIDTH - 8 * scrolls, y)
        super().draw_choice(canvas, index, y)

    def draw(self, canvas: Canvas) -> int:
        super().draw(canvas)
        action = "play" if self.picked < len(GAMES) else "change"
        draw_hints(canvas, (self.session.label("ENTER"), action), (glyphs.LEFT, "back"))
        return 0

    def _choose_seats(self) -> None:
        from .options import SeatsMenu

        self.session.screen = SeatsMenu(self.session, self.session.choose_game)

    def _start(self) -> None:
        session = self.session

        def start() -> None:
            session.start_game(GAME_NAMES[self.picked], session.settings.seats())

        if session.play:
            titles = session.play.game.rules.title, self.choices[self.picked][0]
            question = "Your %s game is not finished. Start %s?" % titles
            session.confirm("New game?", question, "Abandon it", start, session.go_back)
        else:
            start()
