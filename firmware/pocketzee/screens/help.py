"""The keys, then what each box needs and pays, from the same data as the rules."""

from ..engine.rules import EXTRA_POINTS, GAMES, JOKER, REPEAT, WILD, Rules
from ..gfx.canvas import Canvas
from ..screen import BACK_KEYS, Screen
from ..widgets.pager import Pager, draw_keys, draw_sentence

_KEYS = (("ENTER", "hold a die, fill a box"), ("CLEAR", "roll"), ("MODE", "menu"), ("2ND", "pause"))
_ALL_ALIKE = {
    REPEAT: " Again: %d more and an extra turn." % EXTRA_POINTS,
    JOKER: " Later ones are Jokers, with %d more if this box scored." % EXTRA_POINTS,
    WILD: " Such a hand also fits every lower box.",
}


class Help(Screen):
    def enter(self, box: int | None = None) -> None:
        self._pager = Pager(self.app.saves.game, _count_pages)
        self._pager.page = 0 if box is None else 1 + box

    def press(self, key: str) -> None:
        if key in BACK_KEYS:
            self.nav.back()
        else:
            self._pager.move(key)

    def draw(self, canvas: Canvas) -> None:
        pager = self._pager
        title, sentence = _explain(pager.rules, pager.page - 1) if pager.page else ("Keys", "")
        pager.draw(canvas, title, pager.rules.title, self.label("ENTER"))
        if pager.page:
            draw_sentence(canvas, sentence)
            return
        keys = [
            (self.label(key), action if key in self.app.labels else "from the dice: " + action)
            for key, action in _KEYS
        ]
        draw_keys(canvas, keys)


def _count_pages(name: str) -> int:
    return 1 + len(GAMES[name].boxes) + (GAMES[name].bonus > 0)


def _explain(rules: Rules, box: int) -> tuple[str, str]:
    """The bonus follows the last box."""
    if box == len(rules.boxes):
        terms = (
            rules.bonus,
            rules.boxes[0].name,
            rules.boxes[rules.faces - 1].name,
            rules.bonus_at,
        )
        return "Bonus", "Pays %d once %s to %s add up to %d." % terms
    spec = rules.boxes[box]
    value = spec.points or ("the sum of those dice" if spec.face else "the sum of all dice")
    more = _ALL_ALIKE.get(rules.all_alike, "") if box == rules.top_box else ""
    return spec.name, "Needs %s. Pays %s.%s" % (spec.need, value, more)
