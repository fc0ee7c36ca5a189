"""Everything the player has open, and the ways from one screen to another.

Screens are imported only as they come near (see loader.py), which keeps the start quick.
"""

from .glyphs import UP
from .play import PlayScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..device.battery import Gauge
    from ..saves import Saves
    from .choices import Action
    from .screen import Screen

_TURNED = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}


class Session:
    screen: "Screen"

    def __init__(
        self, saves: "Saves", gauge: "Gauge", labels: dict[str, str], has_piezo: bool
    ) -> None:
        self.saves = saves
        self.settings = saves.settings
        self.gauge = gauge
        self.labels = labels  # what is written on each key that the board has
        self.menu_key = "MODE" if "MODE" in labels else "UP"  # where the arrows have no other job
        self.has_piezo = has_piezo
        self.play: PlayScreen | None = None  # of the game in progress
        self._in_game = False  # as opposed to having quit it
        # For the loop to act on:
        self.dark = False
        self.moved = False  # the dice have rolled or a card has changed
        self.decided = False  # some other press that must not count twice or be lost
        self.tune: tuple[int, ...] = ()
        game = saves.game
        if game and not (game.is_over() and saves.records().counted == game.id):
            self.play = PlayScreen(self, game)
            self.resume()
        else:
            self.go_back()

    def label(self, key: str) -> str:
        """UP leads to the buttons that stand in for the keys that a board lacks."""
        return self.labels.get(key, UP)

    def press(self, key: str) -> None:
        if self.settings.flip:
            key = _TURNED.get(key, key)  # the handheld is upside down, its arrows too
        if self.dark:
            self.dark = False
            self.screen.wake(key)
        elif key == "2ND" and self.screen.pauses:
            self.pause()
        else:
            self.screen.press(key)

    def choose_game(self) -> None:
        from .start import GameChoice

        self.screen = GameChoice(self)

    def start_game(self, name: str, seats: list[int]) -> None:
        self.play = PlayScreen(self, self.saves.new_game(name, seats))
        self.play.start_turn()

    def resume(self) -> None:
        """Show whatever the game has come to."""
        assert self.play
        game = self.play.game
        self._in_game = not game.is_over()
        if game.is_over():
            from .finish import FinishScreen

            self.screen = FinishScreen(self, self.play, self.saves.records().count(game))
            self.play = None
        elif game.is_waiting():
            from .cards import HandOver

            self.screen = HandOver(self, self.play)
        elif game.seats[game.player]:
            from .computer import ComputerTurn

            self.play.view.settle()
            self.screen = ComputerTurn(self, self.play)
        else:
            self.play.view.settle()
            self.screen = self.play

    def go_back(self) -> None:
        """To the game, or to the start screen if that is where the player came from."""
        if self._in_game:
            self.resume()
        else:
            from .start import StartScreen

            self.screen = StartScreen(self)

    def open_menu(self) -> None:
        from .in_game import ModeMenu

        assert self.play
        self.screen = ModeMenu(self, self.play)

    def refuse(self, why: str, box: int | None) -> None:
        from .in_game import LieDetector

        assert self.play
        self.screen = LieDetector(self, self.play, why, box)

    def confirm(
        self, title: str, sentence: str, label: str, action: "Action", back: "Action"
    ) -> None:
        from .choices import Dialog

        self.screen = Dialog(self, title, sentence, [("Keep it", back), (label, action)])

    def pause(self) -> None:
        """Outside a game there is nothing to pause, and the screen just goes dark."""
        if self.play and self._in_game:
            from .pause import PauseScreen

            self.screen = PauseScreen(self, self.play.game)
        else:
            self.dark = True

    def quit(self) -> None:
        self._in_game = False
        self.go_back()
        self.dark = True
