"""The screens that a game comes to by itself, between moves and between turns."""

from ..engine.game import HUMAN, ROLL, Game
from ..gfx.canvas import Canvas
from ..screen import BACK_KEYS, HOLD, Row, Screen
from ..store.games import is_last_round
from ..widgets.card import UNDER_A_TITLE, draw_standings
from ..widgets.page import draw_battery, draw_hints, draw_page, draw_remark
from ..widgets.table import Table, name_keys
from .table import DiceDialog, TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..match import Match

    class Controls(Protocol):
        """The play screen, as those on top of it see it. play.py says what each does."""

        match: Match
        table: Table

        def start_turn(self) -> None: ...
        def point_out(self, action: int, target: int) -> None: ...
        def move(self, action: int, target: int) -> bool: ...
        def menu(self, box: int | None) -> Screen: ...


_COMMENT_MS = 3000
_HURRIED_MS = 60


class SecondThought(DiceDialog):
    """The coach's warning before a costly move."""

    def __init__(self, play: TableScreen, warning: str, action: int, target: int) -> None:
        super().__init__(play)
        anyway = Row("Play it", lambda: play.make(action, target, is_sure=True))
        self.ask("Are you sure?", warning, [Row("Think again", lambda: self.nav.back()), anyway])


class Standings(Screen):
    """A look at them in the middle of a turn."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def press(self, key: str) -> None:
        if key in BACK_KEYS:
            self.nav.back()

    def draw(self, canvas: Canvas) -> None:
        draw_standings(canvas, self._game, self.saves.name_of)
        draw_hints(canvas, (self.label("ENTER"), "back"))


class HandOver(Screen):
    """The standings between turns. A person's dice are not rolled until they press ENTER.

    Computer players whose pace is instant take their turns here, out of sight.
    """

    has_time_for_review = True

    def __init__(self, play: "Controls", comment: str) -> None:
        self._play = play
        self._game = play.match.game
        self._comment = comment

    def enter(self) -> None:
        self._is_playing = not self.settings.pace and self._follows_by_itself()

    def press(self, key: str) -> None:
        game, self._comment = self._game, ""
        is_instant = game.seat != HUMAN and not (self.settings.pace or game.is_over())
        if key == "ENTER" and is_instant:
            self._is_playing = True
            self.app.ignore_double()  # which would skip what they scored
        elif key == "ENTER":
            self._play.start_turn()
        elif self.is_menu_key(key):
            self.nav.replace(self._play.menu(game.last_move.box if game.last_move else None))

    def frame_ms(self) -> int:
        if self._comment:
            return _COMMENT_MS
        return 2 * self.settings.pace if self._follows_by_itself() else 0

    def advance(self) -> None:
        if self._comment:
            self._comment = ""
        elif self._follows_by_itself():
            self._play.start_turn()

    def work(self) -> bool:
        """One step of an instant turn."""
        match, game = self._play.match, self._game
        if not self._is_playing:
            return False
        if game.is_waiting():
            match.start_turn()
        elif not match.work():
            action, target = match.computer_move()
            comment = match.play(action, target)
            if action != ROLL:
                self._comment = comment
                self._is_playing = not game.is_waiting() or self._follows_by_itself()
                (self.app.store_result if game.is_over() else self.app.show)()
        return True

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        draw_standings(canvas, game, self.saves.name_of)
        name = "the result" if game.is_over() else self.saves.name_of(game, game.player)
        if self._comment:
            draw_remark(canvas, self._comment)
        elif self._is_playing or self._follows_by_itself():
            draw_remark(canvas, name + " is playing")
        else:
            if len(game.cards) > UNDER_A_TITLE and is_last_round(game):
                name += ": last round"
            draw_hints(canvas, (self.label("ENTER"), name), (self.label("MODE"), "menu"))

    def _follows_by_itself(self) -> bool:
        """Never after a person, as a computer's first move ends their chance to undo."""
        game = self._game
        is_after_computer = game.last_move and game.seats[game.last_move.player] != HUMAN
        return bool(is_after_computer and game.seat != HUMAN and self.settings.shortcuts)


class ComputerTurn(Screen):
    """Every step follows from the position, so a turn can be paused or cut off anywhere."""

    def __init__(self, play: "Controls") -> None:
        self._play = play
        self._has_pointed = self._is_late = False

    def enter(self) -> None:
        game = self._play.match.game
        name = (self.saves.name_of(game, game.player) + ":",)
        keys = [(self.label("ENTER"), "hurry"), (self.label("MODE"), "menu")]
        self._hints = name_keys([name, keys[0], keys[1]])
        self._is_hurried = not self.settings.pace

    def press(self, key: str) -> None:
        if key == "ENTER":
            self._is_hurried = True
            self._play.table.settle()
            self.app.ignore_double()  # which would skip the hand-over
        elif self.is_menu_key(key):
            self.nav.replace(self._play.menu(self._play.table.cursor.box()))

    def draw(self, canvas: Canvas) -> None:
        self._play.table.draw(canvas, self._play.match.hand, self.settings.preview, self._hints)

    def frame_ms(self) -> int:
        if self._play.table.is_animating():
            return self._play.table.frame_ms()
        return _HURRIED_MS if self._is_hurried else self.settings.pace

    def advance(self) -> None:
        play, table = self._play, self._play.table
        if table.is_animating():
            table.advance()
            return
        table.settle()
        if play.match.work():  # the coach is still thinking, and a key must not wait for that
            self._is_late = True
            return
        action, target = play.match.computer_move()
        play.point_out(action, target)
        self._has_pointed = not self._has_pointed
        if self._has_pointed:
            self.app.play(HOLD)
        else:
            play.move(action, target)
            if self._is_hurried and self.nav.top is self:
                table.settle()

    def work(self) -> bool:
        if self._play.match.work():
            return True
        was_late, self._is_late = self._is_late, False
        if was_late:
            self.advance()
            self.app.show()
        return was_late


class Pause(Screen):
    timeout_ms = 5000
    has_time_for_review = True

    def __init__(self, game: Game) -> None:
        self._game = game

    def enter(self) -> None:
        self.app.show()
        self.saves.store()  # the holds, as it may be switched off next

    def press(self, key: str) -> None:
        if key == "ENTER":
            self.nav.back()

    def wake(self, key: str) -> None:
        self.press(key)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        state = "%d points" % game.card.total()
        if len(game.cards) > 1:
            state = "%s's turn" % self.saves.name_of(game, game.player)
        if game.deal:
            state = "deal %d, %s" % (game.deal, state)
        draw_page(canvas, "Paused", "%s, %s" % (game.rules.title, state))
        draw_battery(canvas, self.app.gauge.level)
        draw_hints(canvas, (self.label("ENTER"), "resume"))
