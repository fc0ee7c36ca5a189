"""What lies on the table: the dice, the tallies and the card. And the standings."""

from ..engine.card import Card, Hand
from ..engine.game import ROLLS, Game
from ..engine.rules import BLANK, BONUS, Rules
from ..gfx.canvas import HINT_Y, WIDTH, Canvas, text_width
from ..gfx.glyphs import (
    CROSS,
    CUBES,
    CURSOR,
    DOWN,
    HEADLINE,
    LARGE,
    OCTAS,
    SLIMS,
    SMALL,
    SMALL_DICE,
    SUM,
    TINY,
    UP,
)
from ..store.games import is_last_round, ranking
from .page import draw_title, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    NameOf = Callable[[Game, int], str]

ROWS_PER_PAGE = 4

_WIDEST_BOX = 57  # pixels: enough for Yahtzee 1250, and the cursor has less to light
_SHARED_ROW_END = 70  # of the bonus, beside the other page's best offer

# By the number of columns: the x at which each starts, and the last one ends.
_EDGES = {3: (1, 44, 84, 126), 4: (1, 25, 49, 87, 129)}
_LAYOUTS: "dict[Rules, Layout]" = {}
CARD_Y = 16
RULE_Y = 53
_ROW_PITCH = 9
_TINY_DROP = 2  # to the small font's base line
_NARROW = 24
_CURSOR_ROOM = 6  # at the end of a cell, with the edge of its patch and a gap
_FLIP = "0"  # in a font of dice: turns a solid die into a faint one, and back
_BAR_Y = 13
_HEIGHT = 15
UNDER_A_TITLE = 4  # the most players whose standings leave room for one
_DICE_X = 43
_CONFETTI = 32
_BANNER_Y = 26
_BANNER_HEIGHT = 18


class Layout:
    """`rows` are box numbers by column, and a number repeated along a row is one wide cell."""

    def __init__(self, rules: Rules) -> None:
        self.dice_font = OCTAS if rules.faces > 6 else SLIMS if rules.dice > 5 else CUBES
        self.die_width = text_width("1", self.dice_font)
        self.die_pitch = self.die_width + 5  # with the cursor between two blank columns
        self.rows = rules.layout or _in_pages(rules)
        self.edges = _EDGES[len(self.rows[0])]
        self.pages = len(self.rows) // ROWS_PER_PAGE

    def row_of(self, box: int) -> int:
        return [box in cells for cells in self.rows].index(True)

    def span(self, row: int, cell: int) -> tuple[int, int]:
        """The x at which a cell starts and ends."""
        cells = self.rows[row]
        first = cells.index(cell)
        start, end = self.edges[first], self.edges[first + cells.count(cell)]
        if cell == BONUS:
            return start, _SHARED_ROW_END if self.pages > 1 else end
        return start, min(end, start + _WIDEST_BOX)


def _in_pages(rules: Rules) -> tuple[tuple[int, ...], ...]:
    """Three columns: a page for the upper boxes, and as many as it takes for the lower ones."""
    upper = list(range(rules.faces)) + [BLANK] * 9
    rows = [tuple(upper[first : first + 3]) for first in (0, 3, 6)] + [(BONUS,) * 3]
    for first in range(rules.faces, len(rules.boxes), 3 * ROWS_PER_PAGE):
        for row in range(first, first + ROWS_PER_PAGE):
            boxes = range(row, row + 3 * ROWS_PER_PAGE, ROWS_PER_PAGE)
            rows.append(tuple([box if box < len(rules.boxes) else BLANK for box in boxes]))
    return tuple(rows)


def layout_of(rules: Rules) -> Layout:
    if rules not in _LAYOUTS:
        _LAYOUTS[rules] = Layout(rules)
    return _LAYOUTS[rules]


def draw_table(canvas: Canvas, game: Game, page: int, hand: Hand | None, name_of: "NameOf") -> int:
    """All that stays while the cursor moves. Returns where the bottom line must end."""
    layout = layout_of(game.rules)
    canvas.clear()
    draw_dice(canvas, game)
    draw_tallies(canvas, game)
    draw_card(canvas, layout, page, game.card, hand)
    return _draw_other_offer(canvas, layout, page, game.card, hand)


def draw_card(
    canvas: Canvas, layout: Layout, page: int, card: Card, hand: Hand | None, in_play: bool = True
) -> None:
    """Open boxes show what `hand` would score there, if one is given.

    In play the open boxes are large and the used ones tiny. Otherwise it is the other way round.
    """
    for line in range(ROWS_PER_PAGE):
        row = page * ROWS_PER_PAGE + line
        y = CARD_Y + 1 + line * _ROW_PITCH
        previous = BLANK
        for cell in layout.rows[row]:
            if cell != previous and cell != BLANK:
                x, end = layout.span(row, cell)
                end -= _CURSOR_ROOM
                label = card.rules.boxes[cell].short
                if end - x < _NARROW:  # room only for a die, or a letter
                    label = SMALL_DICE[cell] if cell < card.rules.faces else label[0]
                if cell == BONUS:
                    _draw_bonus(canvas, card, x, end, y)
                elif (card.scores[cell] is None) == in_play:
                    canvas.text(label, x, y)
                    canvas.right(_figure(card, cell, hand, CROSS), end, y)
                elif in_play:
                    _draw_used(canvas, label, _figure(card, cell, None, "X"), x, end, y)
                else:
                    canvas.text(label.upper(), x, y + _TINY_DROP, TINY)
            previous = cell
    _draw_progress(canvas, card)
    if layout.pages > 1:
        _draw_scroll_bar(canvas, page, layout.pages)


def _draw_other_offer(
    canvas: Canvas, layout: Layout, page: int, card: Card, hand: Hand | None
) -> int:
    """The most that the hand would score out of sight. Returns where the bottom line must end."""
    if not hand or layout.pages == 1:
        return WIDTH
    rules, faces = card.rules, card.rules.faces
    boxes = range(faces) if page else range(faces, len(rules.boxes))
    offers = [card.offer(box, hand) for box in boxes]
    offer = max(offers)
    box = boxes[offers.index(offer)]
    if offer and page:
        return canvas.right("%s%ds %d" % (UP, box + 1, offer), WIDTH, HINT_Y) - 4
    if offer:
        words = "%s %s %d" % (DOWN, rules.boxes[box].short, offer)
        canvas.right(words, WIDTH - 5, CARD_Y + 1 + (ROWS_PER_PAGE - 1) * _ROW_PITCH)
    return WIDTH


def draw_cursor(canvas: Canvas, game: Game, row: int, box: int, hand: Hand | None) -> None:
    """It shares a lit patch with its box, so that it cannot seem to belong to the next."""
    x, end = layout_of(game.rules).span(row, box)
    y = CARD_Y + row % ROWS_PER_PAGE * _ROW_PITCH
    canvas.text(CURSOR, end - _CURSOR_ROOM + 1, y + 1)
    canvas.invert(x - 1, y, end - x, _ROW_PITCH)


def _draw_used(canvas: Canvas, label: str, figure: str, x: int, end: int, y: int) -> None:
    """A word, or else its first two letters. It is close to the score, to stand out less."""
    start = canvas.right(figure, end, y + _TINY_DROP, TINY)
    if len(label) > 1:
        word, end = label.upper(), min(start, end - 7) - 3
        canvas.right(
            word if text_width(word, TINY) <= end - x else word[:2], end, y + _TINY_DROP, TINY
        )
    else:
        canvas.text(label, x, y + _TINY_DROP, TINY)  # a die's pips


def _figure(card: Card, box: int, hand: Hand | None, scratched: str) -> str:
    score = card.scores[box]
    if score is not None:
        return str(score or scratched)
    return str(card.offer(box, hand) or "-") if hand else ""


def _draw_bonus(canvas: Canvas, card: Card, x: int, end: int, y: int) -> None:
    goal, upper = card.rules.bonus_at, card.upper_total()
    if card.bonus():
        label, figure = "Bonus", "+%d" % card.bonus()
    elif goal:
        label, figure = "Bonus" if end - x > _WIDEST_BOX else "Sum", "%d/%d" % (upper, goal)
    else:
        label, figure = "Upper", str(upper)
    if end - x < _NARROW:
        label, figure = ("", figure) if card.bonus() else (SUM, str(upper))
    canvas.text(label, x, y)
    canvas.right(figure, end, y)


def _draw_progress(canvas: Canvas, card: Card) -> None:
    """The dotted rule under the card turns solid on the way to the bonus, on every page."""
    canvas.dotted_line(RULE_Y)
    goal = card.rules.bonus_at
    if goal:
        canvas.fill_rect(0, RULE_Y, WIDTH * card.upper_total() // goal, 1, 1)


def _draw_scroll_bar(canvas: Canvas, page: int, pages: int) -> None:
    height = ROWS_PER_PAGE * _ROW_PITCH
    canvas.dotted_column(WIDTH - 1, CARD_Y, height)
    canvas.fill_rect(WIDTH - 2, CARD_Y + page * height // pages, 2, height // pages, 1)


def draw_whole_card(canvas: Canvas, card: Card, name: str, page: int) -> None:
    """With its player's name in place of the dice."""
    canvas.clear()
    canvas.text(name.upper(), 0, 2, LARGE)
    canvas.right(str(card.total()), WIDTH, 2, LARGE)
    draw_card(canvas, layout_of(card.rules), page, card, None, in_play=False)


def draw_dice(canvas: Canvas, game: Game, centred: bool = False) -> None:
    """As if none were held."""
    layout = layout_of(game.rules)
    x = (WIDTH + 5 - len(game.dice) * layout.die_pitch) // 2 if centred else 0
    for die, face in enumerate(game.dice):
        draw_die(canvas, layout, face, x + die * layout.die_pitch, 0)


def draw_holds(canvas: Canvas, game: Game, held: int) -> None:
    layout, x = layout_of(game.rules), 0
    while held:
        if held & 1:
            _draw_hold(canvas, layout, x)
        held, x = held >> 1, x + layout.die_pitch


def _draw_hold(canvas: Canvas, layout: Layout, x: int) -> None:
    """Solid, with a bar under it. Apart, as a larger frame would come from the heap."""
    canvas.text(_FLIP, x, 0, layout.dice_font)
    canvas.fill_rect(x, _BAR_Y, layout.die_width, 2, 1)


def draw_die_cursor(canvas: Canvas, game: Game, die: int) -> None:
    layout = layout_of(game.rules)
    canvas.text(CURSOR, die * layout.die_pitch + layout.die_width + 1, 1)


def draw_tumble(canvas: Canvas, game: Game, staying: int, frame: int) -> None:
    """The other dice hop and show faces that follow from the frame. In frame 0 they are gone."""
    layout = layout_of(game.rules)
    for die in range(len(game.dice)):
        if not staying >> die & 1:
            x = die * layout.die_pitch
            canvas.fill_rect(x, 0, layout.die_width, _HEIGHT, 0)
            if frame:
                face = (frame * 5 + die * die + game.rolls_left * 2) % game.rules.faces + 1
                draw_die(canvas, layout, face, x, (frame + die) % 2 * min(frame, 3))


def draw_tallies(canvas: Canvas, game: Game) -> None:
    x = len(game.dice) * layout_of(game.rules).die_pitch
    canvas.text("T%d" % game.card.turn(), x, 1, TINY)
    roll = str(max(1, ROLLS - game.rolls_left))
    if len(game.dice) < 6:
        roll += "/%d" % ROLLS
    canvas.right("Roll", canvas.right(roll, WIDTH, 0) - 3, 0)
    room = canvas.right(str(game.card.total()), WIDTH, 8) - x - 2
    canvas.text("Total" if room >= text_width("Total") else SUM, x, 8)


def draw_die(canvas: Canvas, layout: Layout, face: int, x: int, y: int) -> None:
    canvas.text(str(face), x, y, layout.dice_font)
    canvas.text(_FLIP, x, y, layout.dice_font)


def draw_box_name(canvas: Canvas, card: Card, box: int, hand: Hand | None, end: int) -> None:
    """On the bottom line, which has room as far as `end`."""
    if end < WIDTH:
        offer = card.offer(box, hand) if hand else 0
        canvas.text(card.rules.boxes[box].name.upper() + " +%d" % offer * (offer > 0), 0, HINT_Y)
        return
    x = canvas.text(card.rules.boxes[box].name.upper(), 0, HINT_Y, LARGE)
    if hand and (offer := card.offer(box, hand)):
        points = "+%d" % (offer + card.extra_for(hand))
        font, y = LARGE, HINT_Y
        if x + text_width(points, font) + 2 > WIDTH:
            font, y = SMALL, HINT_Y + 1
        canvas.right(points, WIDTH, y, font)


def draw_cheer(canvas: Canvas, game: Game, frame: int) -> None:
    """Confetti falling around the top box's name. The dice and the bottom line stay in view."""
    canvas.clear(CARD_Y, RULE_Y + 1 - CARD_Y)
    for piece in range(_CONFETTI):
        y = CARD_Y + (piece * piece * 7 - frame * (1 + piece % 3)) % 17
        flat = (piece + frame) % 3
        canvas.fill_rect(
            piece * 4, y if y < _BANNER_Y else y + _BANNER_HEIGHT, 1 + flat, 3 - flat, 1
        )
    canvas.fill_rect(0, _BANNER_Y, WIDTH, _BANNER_HEIGHT, frame >> 1 & 1)
    canvas.centre(game.rules.boxes[game.rules.top_box].name.upper(), _BANNER_Y + 2, HEADLINE)


def draw_standings(canvas: Canvas, game: Game, name_of: "NameOf") -> None:
    """Who is ahead, with each player's last dice and box."""
    canvas.clear()
    y, pitch = 0, 9
    if len(game.cards) <= UNDER_A_TITLE:
        turn = "" if game.is_over() else "turn %d of %d" % (game.card.turn(), len(game.card.scores))
        draw_title(canvas, *(("Last round",) if is_last_round(game) else ("Standings", turn)))
        y, pitch = 15, 10
    for player, total in ranking(game):
        canvas.text(shortened(name_of(game, player), _DICE_X - 3), 0, y)
        end = min(canvas.right(str(total), WIDTH, y), WIDTH - 14) - 4
        _draw_latest(canvas, game, player, end, y + 2)
        y += pitch


def _draw_latest(canvas: Canvas, game: Game, player: int, end: int, y: int) -> None:
    latest = game.latest[player]
    box, gain, dice = latest[0], latest[1], sorted(latest[2:])
    if not dice[0]:  # none yet, or it was undone
        return
    canvas.text("%d" * len(dice) % tuple(dice), _DICE_X, y, TINY)
    x, end = _DICE_X + 4 * len(dice) + 3, canvas.right(str(gain or "X"), end, y, TINY) - 3
    canvas.text(shortened(game.rules.boxes[box].short.upper(), end - x, TINY), x, y, TINY)
