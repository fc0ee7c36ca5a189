"""Shows the box just filled. The next player's dice are not rolled until they press ENTER."""

from micropython import const

from ..engine.game import Move
from ..gfx.canvas import Canvas
from ..screen import START_TURN, Screen
from ..widgets.page import draw_hints, draw_remark
from ..widgets.whole_card import draw_filled_box

_COMMENT_MS = const(3000)


class HandOver(Screen):
    def enter(self, comment: str) -> None:
        assert self.match.game.last_move
        self._move: Move = self.match.game.last_move
        self._comment = comment

    def press(self, key: str) -> None:
        self._comment = ""
        if key == "ENTER":
            self.nav.back(START_TURN)
        elif self.is_menu_key(key):
            self.nav.replace("game_menu", self._move.box)

    def frame_ms(self) -> int:
        return _COMMENT_MS if self._comment else 0

    def advance(self) -> None:
        self._comment = ""

    def draw(self, canvas: Canvas) -> None:
        game, move = self.match.game, self._move
        card, rules = game.cards[move.player], game.rules
        points = (card.scores[move.box] or 0) - (move.score or 0)
        gain = "+%d" % (points + card.extra - move.extra)
        if move.box < rules.faces and card.upper_total() - points < rules.bonus_at and card.bonus():
            gain += "+%d" % card.bonus()
        draw_filled_box(canvas, game, move.player, move.box, gain)
        if self._comment:
            draw_remark(canvas, self._comment)
        else:
            turn = game.name_of(game.player)
            draw_hints(canvas, (self.label("ENTER"), turn), (self.label("MODE"), "menu"))
