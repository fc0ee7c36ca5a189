"""Puts a tall panel's spare height to use during a game. Other panels never load this."""

from .gfx.canvas import Canvas
from .widgets.spare_height import draw_page_below, draw_sections, draw_totals
from .widgets.whole_card import page_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .nav import Nav


class Below:
    def __init__(self, nav: "Nav", display: "Any") -> None:
        self._nav = nav
        self._display = display
        self._canvas = Canvas(display.below, False)
        self._subject: object = None

    def draw(self) -> None:
        nav, canvas, height = self._nav, self._canvas, self._display.spare_rows
        self._display.uses_below = nav.holds("play") and not nav.holds("start")
        if not self._display.uses_below:
            self._subject = None
            return
        match, table = nav.app.match, nav.stack[0].table
        game, is_handing_over = match.game, nav.holds("hand_over")
        above = 0 if game.is_waiting() else table.cursor.page
        if nav.holds("key_in"):
            above = min(nav.stack[1].row, 1)
        page = (above + 1) % page_count(game)
        # Under the standings goes the next player's card. Under another card it would mislead.
        has_page = (page_count(game) > 1 or is_handing_over) and not nav.holds("cards")
        offered = table.offered(match.hand, match.settings.preview) if has_page else None
        subject = (match.hand, offered, page, has_page, is_handing_over)
        if subject == self._subject:
            return
        self._subject = subject
        canvas.clear()
        top = draw_page_below(canvas, height, game, page, offered) if has_page else 0
        if len(game.cards) > 1 and top < height and not is_handing_over:
            draw_totals(canvas, top, height, game, match.settings.name_of)
        elif not has_page:
            draw_sections(canvas, height, game.card)
