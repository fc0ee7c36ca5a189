"""The golden pictures of the colour look: a sheet of screens for each size.

`make pictures` runs this file to record them.
"""

from pathlib import Path

from PIL import Image

import tour
from player import Player
from test_memory import at_a_full_table

BOARDS = ["sprig", "waveshare-lcd-1.14", "waveshare-lcd-1.3", "picopad"]  # one of each size
SHEETS = Path(__file__).with_name("gallery")
COLUMNS, GAP = 7, 4


def sheet_of_a_tour(player):
    """Each kind of screen as it last was when a key was pressed on it."""
    handheld, pictures = player.handheld, {}
    hold = handheld.hold

    def look_and_hold(key, milliseconds):
        screen = handheld.app._nav.top
        page = screen.pager.page if hasattr(screen, "pager") else 0
        if not player.dark:
            pictures[type(screen).__name__, page] = handheld.hardware.panel.picture()
        hold(key, milliseconds)

    at_a_full_table(player).change("Animation")
    handheld.hold = look_and_hold
    tour.key_in_a_hand(player)
    tour.play_a_deal(player)
    tour.study(player)
    tour.open_a_game(player, "scratchzee")
    tour.use_the_menu(player)
    player.play_out()
    tour.leave_the_final_screen(player, lessons=False)
    tour.look_around(player)
    width, height = (side + GAP for side in handheld.look.size)
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(pictures) // COLUMNS) * height))
    for place, picture in enumerate(pictures.values()):
        sheet.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
    return sheet


if __name__ == "__main__":
    for board in BOARDS:
        sheet = sheet_of_a_tour(Player.simulated(board))
        sheet.quantize(dither=Image.Dither.NONE).save(SHEETS / f"{board}.png", optimize=True)
