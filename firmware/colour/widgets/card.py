"""What lies on the table: the dice, the whole card and the totals. And the standings."""

from pocketzee.engine.card import Card, Hand
from pocketzee.engine.game import MOST_PLAYERS, ROLLS, Game
from pocketzee.engine.rules import BLANK, BONUS, Rules
from pocketzee.store.games import is_last_round, ranking

from ..gfx.canvas import CAPS, END, HINT_Y, LINE, MARGIN, UNIT, Canvas, text_width
from ..gfx.glyphs import CROSS, DIE_SIZE, HEADLINE, HEIGHT, LARGE, SMALL, SUM, WIDTH
from ..gfx.palette import (
    FADED,
    FELT,
    GAIN,
    GOLD,
    GREEN,
    INK,
    LOSS,
    METER,
    MUTED,
    OFFER,
    PAPER,
    PEN,
    PICK,
    RED,
    SHADE,
    STRIPE,
    USED,
    WHITE,
)
from .page import INSET, draw_band, draw_title, draw_total, pitch_for, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    NameOf = Callable[[Game, int], str]

ROWS_PER_PAGE = 32  # more than any card has
UNDER_A_TITLE = MOST_PLAYERS
_LAYOUTS: "dict[Rules, Layout]" = {}
_RIM = 1 + UNIT  # round a die under the cursor, and inside a box
_BOTTOM = HINT_Y + 2 - 3 * UNIT  # of the card
_LOWER_X = END - max(WIDTH // 2 - MARGIN, 34 + 50 * UNIT)  # with room for the longest name
_CONFETTI = 16


class Layout:
    """The upper boxes and the bonus are on the left, with the totals under them."""

    pages = 1

    def __init__(self, rules: Rules) -> None:
        faces, lower = rules.faces, len(rules.boxes) - rules.faces
        self.rows = tuple(
            (row if row < faces else BONUS if row == faces else BLANK,)
            + (faces + row if row < lower else BLANK,)
            for row in range(max(faces + 1, lower))
        )
        self.lines = lines = 3 if lower > faces + 1 else 2  # of totals; two go under both columns
        tallies = 20 + 19 * UNIT
        self.die_pitch = min((END - MARGIN - tallies) // rules.dice, DIE_SIZE + _RIM + 1)
        self.die_width = die = self.die_pitch - _RIM - 1
        spare = _BOTTOM - max(faces + 1 + lines, lower) * (LINE - 1) - die - 5
        self.rim = rim = max(0, min(_RIM, spare // 2))  # above and below, if the card leaves room
        self.y = 2 * UNIT + rim
        self.top = top = self.y + die + max(2, rim + UNIT)
        self.pitch = min(
            (_BOTTOM - top - lines * (LINE - 1) - 1) // (faces + 1), (_BOTTOM - top) // lower
        )
        self.height = max(self.pitch - 1, CAPS + 2)

    def row_of(self, box: int) -> int:
        return [box in cells for cells in self.rows].index(True)

    def place_of(self, die: int) -> int:
        return MARGIN + 1 + die * self.die_pitch


def layout_of(rules: Rules) -> Layout:
    if rules not in _LAYOUTS:
        _LAYOUTS[rules] = Layout(rules)
    return _LAYOUTS[rules]


def draw_table(canvas: Canvas, game: Game, page: int, hand: Hand | None, name_of: "NameOf") -> int:
    """All that stays while the cursor moves. Returns where the bottom line must end."""
    canvas.clear()
    draw_dice(canvas, game)
    draw_tallies(canvas, game)
    totals = []
    for player, total in ranking(game) if len(game.cards) > 1 else ():
        is_own = player == game.player
        # One's own is beside the dice too. As a fourth, it would halve the room for all names.
        if not (is_own and len(game.cards) == 4 and layout_of(game.rules).lines == 3):
            totals.append((name_of(game, player), str(total), GOLD if is_own else WHITE))
    draw_card(canvas, game.card, hand, totals)
    return WIDTH


def draw_card(
    canvas: Canvas,
    card: Card,
    hand: Hand | None,
    totals: list[tuple[str, str, int]],
) -> None:
    """Open boxes show what `hand` would score there. With no `totals`, the card's own sums show."""
    layout, upper, boxes = layout_of(card.rules), card.upper_total(), len(card.scores)
    _draw_bonus(canvas, layout, card, upper)
    for box in range(boxes - 1, -1, -1):  # upward, as close rows share a line of pixels
        _draw_box(canvas, layout, card, box, hand)
    totals = totals or [
        ("Upper", str(upper + card.bonus()), MUTED),
        ("Lower", str(card.total() - upper - card.bonus()), MUTED),
        ("Turn", "%d/%d" % (min(card.turn(), boxes), boxes), MUTED),
    ]
    lines, y = layout.lines, layout.top + (card.rules.faces + 1) * layout.pitch + 1
    columns = (len(totals) + 2) // 3 if lines == 3 else min(3, len(totals))
    width = ((_LOWER_X if lines == 3 else END + _RIM) - MARGIN) // columns
    pitch = (_BOTTOM - y) // ((len(totals) - 1) // columns + 1)
    for place, (name, figure, ink) in enumerate(totals):
        x, line = MARGIN + place % columns * width, y + place // columns * pitch
        canvas.block(x, line, width - _RIM, pitch - (pitch > LINE), SHADE)
        line += (pitch - CAPS) // 2
        room = canvas.right(figure, x + width - 2 * _RIM, line, SMALL, ink) - x - _RIM - 3
        if text_width(name) > room:
            name = _abridged(name, [other for other, _, _ in totals], room)
        canvas.text(name, x + _RIM, line, SMALL, GOLD if ink == GOLD else MUTED)


def _abridged(name: str, names: list[str], room: int) -> str:
    """Its start. If that is another's too, it ends in the first letter that is not."""
    short = shortened(name.replace("Player ", "P"), room)
    for end in range(len(short), len(name) + 1):
        if sum([other.startswith(name[:end]) for other in names]) == 1:
            break
    if end == len(short) or not name.startswith(short):
        return short
    return shortened(short, room - text_width(name[end - 1]) - 1) + name[end - 1]


def _draw_box(
    canvas: Canvas,
    layout: Layout,
    card: Card,
    box: int,
    hand: Hand | None,
    is_picked: bool = False,
) -> None:
    rules, score, height = card.rules, card.scores[box], layout.height
    x, end, row = MARGIN, _LOWER_X - _RIM, box
    if box >= rules.faces:
        x, end, row = _LOWER_X, END, box - rules.faces
    y, offer = layout.top + row * layout.pitch, card.offer(box, hand) if hand else 0
    is_shaded = score is not None and not card.is_full()
    if is_picked:
        shared = layout.pitch < height  # that line has the descenders of the row above
        end = canvas.point_at(x, y + shared, end - x, height - shared)
    else:
        ground = OFFER if offer else USED if is_shaded else PAPER
        canvas.block(x, y, end - x, height, ground + STRIPE * (row & (layout.pitch <= height)))
    y += (height - CAPS) // 2
    canvas.text(rules.boxes[box].name, x + _RIM, y, SMALL, FADED if is_shaded else INK)
    if score is not None:
        text = str(score or CROSS)
        if card.extra and box == rules.top_box:
            text += "+%d" % card.extra
        canvas.right(text, end - _RIM, y, SMALL, PEN if score else RED)
    elif hand:
        canvas.right("+%d" % offer if offer else "-", end - _RIM, y, SMALL, GREEN if offer else INK)


def _draw_bonus(canvas: Canvas, layout: Layout, card: Card, upper: int) -> None:
    """Its ground fills up on the way."""
    goal, bonus, width = card.rules.bonus_at, card.bonus(), _LOWER_X - _RIM - MARGIN
    y = layout.top + card.rules.faces * layout.pitch
    canvas.block(MARGIN, y, width, layout.height, SHADE)
    figure = "none"
    if goal:
        canvas.block(MARGIN, y, width * min(upper, goal) // goal, layout.height, METER)
        figure = "+%d" % bonus if bonus else "%d/%d" % (upper, goal)
    y += (layout.height - CAPS) // 2
    canvas.text("Bonus", MARGIN + _RIM, y)
    canvas.right(figure, MARGIN + width - _RIM, y, SMALL, GAIN if bonus else WHITE)


def draw_cursor(canvas: Canvas, game: Game, row: int, box: int, hand: Hand | None) -> None:
    _draw_box(canvas, layout_of(game.rules), game.card, box, hand, True)


def draw_box_name(canvas: Canvas, card: Card, box: int, hand: Hand | None, end: int) -> None:
    canvas.text(card.rules.boxes[box].name.upper(), MARGIN, HINT_Y)
    if hand and (offer := card.offer(box, hand)):
        canvas.right("+%d" % (offer + card.extra_for(hand)), end - MARGIN, HINT_Y, SMALL, GAIN)


def draw_whole_card(canvas: Canvas, card: Card, name: str, page: int) -> None:
    """With its player's name in place of the dice."""
    canvas.clear()
    y = (layout_of(card.rules).top - LINE) // 2 + UNIT
    canvas.text(name.upper(), MARGIN, y, LARGE, GOLD)
    canvas.right(str(card.total()), END, y, LARGE)
    draw_card(canvas, card, None, [])


def draw_dice(canvas: Canvas, game: Game, centred: bool = False) -> None:
    """As if none were held."""
    layout = layout_of(game.rules)
    x, y = layout.place_of(0), layout.y
    if centred:
        x, y = (WIDTH + _RIM + 1 - len(game.dice) * layout.die_pitch) // 2, HEIGHT // 10
    for die, face in enumerate(game.dice):
        canvas.die(face, x + die * layout.die_pitch, y, layout.die_width, game.rules.faces)


def draw_holds(canvas: Canvas, game: Game, held: int) -> None:
    for die in range(len(game.dice)):
        if held >> die & 1:
            draw_die(canvas, game.rules, game.dice[die], die, 1)


def draw_die_cursor(canvas: Canvas, game: Game, die: int) -> None:
    layout = layout_of(game.rules)
    x, size, rim = layout.place_of(die) - _RIM, layout.die_width, layout.rim
    canvas.block(x, layout.y - rim, size + 2 * _RIM, size + 2 * rim, PICK, rim)
    draw_die(canvas, game.rules, game.dice[die], die, game.held >> die & 1)


def draw_tumble(canvas: Canvas, game: Game, staying: int, frame: int) -> None:
    """The other dice hop and show faces that follow from the frame. In frame 0 they are gone."""
    layout = layout_of(game.rules)
    size, rim = layout.die_width, layout.rim
    for die in range(len(game.dice)):
        if not staying >> die & 1:
            x = layout.place_of(die) - _RIM
            canvas.block(x, layout.y - rim, size + 2 * _RIM, size + 2 * rim, FELT)
            if frame:
                face = (frame * 5 + die * die + game.rolls_left * 2) % game.rules.faces + 1
                hop = ((frame + die) % 2 * 2 - 1) * min(frame, rim)
                canvas.die(face, x + _RIM, layout.y + hop, size, game.rules.faces)


def draw_tallies(canvas: Canvas, game: Game) -> None:
    layout = layout_of(game.rules)
    y = layout.y + layout.die_width // 2
    roll = "%d/%d" % (max(1, ROLLS - game.rolls_left), ROLLS)
    for label, figure, line in (("Roll", roll, y - CAPS - UNIT), ("Total", "", y + UNIT)):
        x = canvas.right(figure or str(game.card.total()), END, line) - _RIM - 1
        fits = x - text_width(label) >= layout.place_of(len(game.dice))
        canvas.right(label if fits else SUM, x, line, SMALL, MUTED)


def draw_die(canvas: Canvas, rules: Rules, face: int, die: int, is_held: int = 0) -> None:
    layout = layout_of(rules)
    canvas.die(face, layout.place_of(die), layout.y, layout.die_width, rules.faces, is_held)


def draw_cheer(canvas: Canvas, game: Game, frame: int) -> None:
    """Confetti falling around the top box's name. The dice and the bottom line stay in view."""
    top = layout_of(game.rules).top
    height, size = _BOTTOM - top, 2 * _RIM
    canvas.block(MARGIN, top, END - MARGIN, height, SHADE)
    for piece in range(_CONFETTI):
        x, flat = INSET + piece * (WIDTH - 2 * INSET) // _CONFETTI, (piece + frame) % 3 * UNIT
        y = top + (piece * piece * 7 + frame * (2 + piece % 3)) * UNIT % (height - size)
        canvas.block(x, y, _RIM + flat, size - flat, PICK + piece % 9)
    y = top + height // 2 - LINE
    canvas.block(MARGIN, y - MARGIN, END - MARGIN, 2 * (LINE + MARGIN - 1), SHADE)
    name = game.rules.boxes[game.rules.top_box].name.upper()
    canvas.centre(name, y, HEADLINE, WHITE if frame & 2 else GOLD)


def draw_standings(canvas: Canvas, game: Game, name_of: "NameOf") -> None:
    """Who is ahead, with each player's last dice and box: under their name, if there is room."""
    turn = "" if game.is_over() else "turn %d of %d" % (game.card.turn(), len(game.card.scores))
    draw_title(canvas, *(("Last round",) if is_last_round(game) else ("Standings", turn)))
    pitch = pitch_for(len(game.cards), 3 * LINE)
    drop = LINE // 2 * (pitch >= 2 * CAPS + 6)
    for place, (player, total) in enumerate(ranking(game)):
        y, ink = draw_band(canvas, place, pitch), GOLD if player == game.player else WHITE
        end, latest = draw_total(canvas, total, y, ink) - MARGIN, game.latest[player]
        box, gain, dice = game.rules.boxes[latest[0]], latest[1], sorted(latest[2:])
        words = "%d" * len(dice) % tuple(dice) + "  " + (box.name if drop else box.short)
        points = "+%d" % gain if gain else CROSS
        if dice[0] and not drop:  # they share the name's line
            end -= text_width(words + points) + _RIM + MARGIN
        name = shortened(name_of(game, player), end - INSET)
        x = canvas.text(name, INSET, y - drop * bool(dice[0]), SMALL, ink) + MARGIN - 1
        if dice[0]:  # or there is none yet, or it was undone
            x = INSET if drop else max(x, min(WIDTH * 2 // 7, end + MARGIN))
            y += drop + (0 < drop < CAPS)
            x = canvas.text(words, x, y, SMALL, MUTED) + _RIM
            canvas.text(points, x, y, SMALL, GAIN if gain else LOSS)
