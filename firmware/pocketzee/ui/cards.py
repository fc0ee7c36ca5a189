"""Whole cards, with no dice: the hand-over between turns, and a look at everyone's."""

from micropython import const

from ..engine.game import Game
from . import glyphs, table
from .canvas import WIDTH, Canvas
from .layouts import LAYOUTS, ROWS_PER_PAGE
from .screen import HINT_Y, Screen, draw_hints, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Action
    from .play import PlayScreen
    from .session import Session

_COMMENT_MS = const(3000)


def _draw_card(canvas: Canvas, game: Game, player: int, page: int) -> None:
    canvas.clear()
    canvas.text(game.name_of(player).upper(), 0, 2, glyphs.LARGE)
    canvas.right(str(game.cards[player].total()), WIDTH, 2, glyphs.LARGE)
    table.draw_card(canvas, LAYOUTS[game.name], page, game.cards[player], None)


class HandOver(Screen):
    """Shows the box just filled. The next player's dice are not rolled until they press ENTER."""

    def __init__(self, session: "Session", play: "PlayScreen") -> None:
        super().__init__(session)
        self._play = play

    def ahead(self) -> "tuple[str, ...]":
        return self._play.ahead()

    def press(self, key: str) -> None:
        if key == "ENTER":
            self._play.start_turn()
        elif key == self.session.menu_key:
            self.session.open_menu()

    def draw(self, canvas: Canvas) -> int:
        game, view, label = self._play.game, self._play.view, self.session.label
        move = game.last_move
        assert move
        layout = LAYOUTS[game.name]
        row = layout.row_of(move.box)
        _draw_card(canvas, game, move.player, row // ROWS_PER_PAGE)
        canvas.text(glyphs.CURSOR, *table.cursor_place(layout, row, move.box))
        card = game.cards[move.player]
        points = (card.scores[move.box] or 0) - (move.score or 0)
        rules = game.rules
        earned = move.box < rules.faces and card.upper_total() - points < rules.bonus_at
        bonus = "+%d" % card.bonus() if earned and card.bonus() else ""
        canvas.text("+%d%s" % (points + card.extra - move.extra, bonus), 70, 4)
        if view.comment:
            canvas.centre(view.comment, HINT_Y)
            view.comment = ""
            return _COMMENT_MS
        turn = game.name_of(game.player)
        draw_hints(canvas, (label("ENTER"), turn), (label("MODE"), "menu"))
        return 0


class CardViewer(Screen):
    def __init__(self, session: "Session", game: Game, back: "Action") -> None:
        super().__init__(session)
        self._game = game
        self._back = back
        self._player = 0 if game.is_over() else game.player
        self._page = 0
        self._pages = len(LAYOUTS[game.name].rows) // ROWS_PER_PAGE

    def press(self, key: str) -> None:
        step = step_of(key)
        if key in ("LEFT", "RIGHT"):
            self._player = (self._player + step) % len(self._game.cards)
        elif key in ("UP", "DOWN"):
            self._page = (self._page + step) % self._pages
        elif key != "CLEAR":
            self._back()

    def draw(self, canvas: Canvas) -> int:
        _draw_card(canvas, self._game, self._player, self._page)
        hints = [(self.session.label("ENTER"), "back")]
        if len(self._game.cards) > 1:
            hints.append((glyphs.RIGHT, "player"))
        if self._pages > 1:
            hints.append((glyphs.DOWN, "page"))
        draw_hints(canvas, *hints)
        return 0
