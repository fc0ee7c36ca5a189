"""The keys, and what each box needs and pays, from the same data as the rules."""

from ..engine.rules import EXTRA_POINTS, JOKER, REPEAT, WILD, Box
from .canvas import Canvas
from .pager import Pager
from .screen import draw_title

_KEYS = (("ENTER", "hold a die, fill a box"), ("CLEAR", "roll"), ("MODE", "menu"), ("2ND", "pause"))
_ALL_ALIKE = {
    REPEAT: " Again: %d more and an extra turn." % EXTRA_POINTS,
    JOKER: " Later ones are Jokers, with %d more if this box scored." % EXTRA_POINTS,
    WILD: " Such a hand also fits every lower box.",
}


class Help(Pager):
    """The keys come first, then a page for each box, then the bonus."""

    def page_count(self) -> int:
        return 1 + len(self.rules.boxes) + (self.rules.bonus > 0)

    def draw_page(self, canvas: Canvas) -> None:
        rules, box = self.rules, self.page - 1
        if box < 0:
            self._draw_keys(canvas)
        elif box < len(rules.boxes):
            draw_title(canvas, rules.boxes[box].name, rules.title)
            more = _ALL_ALIKE.get(rules.all_alike, "") if box == rules.top_box else ""
            canvas.paragraph(_describe(rules.boxes[box]) + more, 16)
        else:
            draw_title(canvas, "Bonus", rules.title)
            section = (rules.bonus, rules.boxes[0].name, rules.boxes[rules.faces - 1].name)
            canvas.paragraph(
                "Pays %d once %s to %s add up to " % section + "%d." % rules.bonus_at, 16
            )

    def _draw_keys(self, canvas: Canvas) -> None:
        draw_title(canvas, "Keys", self.rules.title)
        session = self.session
        for line, (key, action) in enumerate(_KEYS):
            y = 15 + 10 * line
            canvas.chip(session.label(key), 0, y)
            canvas.text(action if key in session.labels else "from the dice: " + action, 32, y)


def _describe(box: Box) -> str:
    value = box.points or ("the sum of those dice" if box.face else "the sum of all dice")
    return "Needs %s. Pays %s." % (box.need, value)
