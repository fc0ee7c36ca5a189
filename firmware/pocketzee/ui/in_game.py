"""The screens that interrupt a game: the MODE menu and the Lie Detector."""

from ..engine.game import HUMAN
from . import table
from .canvas import Canvas
from .choices import Dialog, Menu
from .play import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Action, Choice
    from .session import Session


class ModeMenu(Menu):
    title = "Menu"
    timeout_ms = 30_000

    def __init__(self, session: "Session", play: PlayScreen) -> None:
        self._play = play
        game, box = play.game, play.view.cursor.box()
        choices: list[Choice] = [("Back to the game", session.resume)]
        if not game.is_waiting() and game.seats[game.player] == HUMAN:
            name = "a box" if box is None else game.rules.boxes[box].name
            choices += [("Hint", play.hint, "coach.coach"), ("Scratch " + name, self._scratch)]
        if game.last_move and game.seats[game.last_move.player] == HUMAN:
            choices.append(("Undo " + game.rules.boxes[game.last_move.box].name, play.undo))
        if len(game.cards) > 1:
            choices.append(("Everyone's cards", self._show_cards))
        choices += [
            ("Help", self._help, "ui.help"),
            ("Settings", self._settings, "ui.options"),
            ("New game", session.choose_game, "ui.start"),
            ("Quit", session.quit, "ui.start"),
        ]
        super().__init__(session, choices, session.resume)

    def ahead(self) -> "tuple[str, ...]":
        return self._play.ahead() + super().ahead()

    def draw(self, canvas: Canvas) -> int:
        super().draw(canvas)
        self.draw_battery(canvas)
        return 0

    def time_out(self) -> None:
        self.session.quit()

    def _show_cards(self) -> None:
        from .cards import CardViewer

        self.session.screen = CardViewer(self.session, self._play.game, self.session.resume)

    def _help(self) -> None:
        from .help import Help

        box = self._play.view.cursor.box()
        self.session.screen = pages = Help(self.session, self.session.resume)
        pages.page = 0 if box is None else 1 + box

    def _settings(self) -> None:
        from .options import SettingsMenu

        self.session.screen = SettingsMenu(self.session, self.session.resume)

    def _scratch(self) -> None:
        box = self._play.view.cursor.box()
        if box is None:
            self.session.screen = ScratchMenu(self.session, self._play)
        else:
            self._play.fill(box, True)


class ScratchMenu(Menu):
    """The open boxes, for when the cursor is not on one."""

    title = "Scratch a box"

    def __init__(self, session: "Session", play: PlayScreen) -> None:
        def scratcher(box: int) -> "Action":
            return lambda: play.fill(box, True)

        card = play.game.card
        choices: list[Choice] = [("Back to the game", session.resume)]
        for box, spec in enumerate(card.rules.boxes):
            if card.scores[box] is None:
                choices.append((spec.name, scratcher(box)))
        super().__init__(session, choices, session.resume)


class LieDetector(Dialog):
    """Says why a box was refused, and offers a zero there if `box` is given."""

    title_y = 18

    def __init__(self, session: "Session", play: PlayScreen, why: str, box: int | None) -> None:
        choices: list[Choice] = [("Back", session.resume)]
        if box is not None:
            choices.append(("Scratch: write 0", lambda: play.fill(box, True)))
        super().__init__(session, "Lie Detector", why, choices)
        self._game = play.game

    def draw(self, canvas: Canvas) -> int:
        super().draw(canvas)
        table.draw_dice(canvas, self._game, (6 - len(self._game.dice)) * 8 + 15)
        return 0
