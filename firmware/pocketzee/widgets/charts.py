"""The charts of progress."""

from ..gfx.canvas import WIDTH, Canvas


def draw_trend(
    canvas: Canvas, half: int, name: str, mean: str, figures: list[int], hollow: list[int]
) -> None:
    """In the upper or lower half of a page: a bar for each game, the last on the right."""
    base = 31 + 20 * half
    canvas.text(name, 0, base - 16)
    canvas.text("avg " + mean, 0, base - 7)
    canvas.fill_rect(WIDTH - 81, base, 81, 1, 1)
    highest = max(1, max(figures))
    for place, figure in enumerate(figures):
        x, height = WIDTH - 5 * (len(figures) - place), 16 * figure // highest
        canvas.fill_rect(x, base - height, 4, height, 1)
        if hollow[place] and height > 1:
            canvas.fill_rect(x + 1, base - height + 1, 2, height - 1, 0)


def draw_shares(canvas: Canvas, shares: list[tuple[str, str, int]]) -> None:
    """Each is a name, a figure as text, and its size. The first is the largest."""
    for line, (name, figure, size) in enumerate(shares):
        y = 15 + 10 * line
        canvas.text(name, 0, y)
        canvas.right(figure, 84, y)
        canvas.fill_rect(88, y + 1, 40 * size // max(1, shares[0][2]), 5, 1)
