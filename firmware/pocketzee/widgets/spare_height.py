"""What goes below the game on a tall panel. It has at least four lines of eight pixels."""

from ..engine.card import Card
from ..engine.game import Game
from ..engine.hand import Hand
from ..gfx.canvas import WIDTH, Canvas
from .card import draw_boxes
from .layouts import LAYOUTS
from .standings import ranking, shortened

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_PAGE_HEIGHT = 38  # pixels, where there is room for more than a page


def draw_page_below(canvas: Canvas, height: int, game: Game, page: int, hand: Hand | None) -> int:
    """Returns the y at which there is room for more, which may be the height."""
    top, pitch = _spread(min(height, _PAGE_HEIGHT) if len(game.cards) > 1 else height, 4)
    draw_boxes(canvas, LAYOUTS[game.name], page, game.card, hand, True, top, pitch)
    return _PAGE_HEIGHT if height >= _PAGE_HEIGHT + 16 else height


def draw_totals(
    canvas: Canvas, top: int, height: int, game: Game, name_of: "Callable[[Game, int], str]"
) -> None:
    """If there is no room for all, the player on turn is among those shown."""
    order, room = ranking(game), 2 * ((height - top) // 9)
    if on_turn := [pair for pair in order[room:] if pair[0] == game.player]:
        order[room - 1 :] = on_turn
    rows = [(name_of(game, player), str(total)) for player, total in order]
    _draw_figures(canvas, top, height, rows)


def draw_sections(canvas: Canvas, height: int, card: Card) -> None:
    upper, bonus, rules = card.upper_total(), card.bonus(), card.rules
    rows = [("Upper", str(upper)), ("Lower", str(card.total() - upper - bonus))]
    if rules.bonus:
        row = ("Bonus", str(bonus)) if bonus else ("To bonus", str(rules.bonus_at - upper))
        rows.insert(1, row)
    _draw_figures(canvas, 0, height, rows + [("Boxes left", str(card.scores.count(None)))])


def _draw_figures(canvas: Canvas, top: int, height: int, rows: "Sequence[tuple[str, str]]") -> None:
    """In one column, or else as many of them as two columns hold."""
    room = (height - top) // 9
    columns = 1 if len(rows) <= room else 2
    lines = min(room, -(-len(rows) // columns))
    first, pitch = _spread(height - top, lines)
    width = min(88, WIDTH // columns)
    for place, (label, figure) in enumerate(rows[: columns * lines]):
        x = (WIDTH - columns * width) // 2 + place // lines * width + 4
        y = top + first + place % lines * pitch
        end = canvas.right(figure, x + width - 9, y)
        canvas.text(shortened(label, end - x - 2), x, y)


def _spread(height: int, lines: int) -> tuple[int, int]:
    """The first line's y, and the pitch."""
    pitch = min(11, height // lines)
    return (height - lines * pitch + pitch - 7) // 2, pitch
