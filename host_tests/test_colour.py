"""The colour look: its pixels, its spacing and what it shows, at every size."""

import os
import re
import struct
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest
from PIL import Image

from gallery import BOARDS, SHEETS, sheet_of_a_tour
from player import Player
from pocketzee.engine.rules import GAME_NAMES, GAMES
from pocketzee_host.art import colour_fonts
from pocketzee_host.art.fonts import by_code
from pocketzee_host.common.paths import COLOUR
from pocketzee_host.image.build import bytecode, sources
from pocketzee_host.image.looks import OLED, Look, palette, replacements
from pocketzee_host.sim.reader import read_text
from pocketzee_host.standins.world import World
from test_spacing import tables
from test_speech import Listener
from touching import Toucher

LOOKS = [Look(size, True) for size in colour_fonts.SIZES]
EVERY_LOOK = pytest.mark.parametrize("look", LOOKS, ids=lambda look: "{}x{}".format(*look.size))
MARGIN = 2


class Mark(NamedTuple):
    x: int
    y: int
    right: int
    bottom: int
    colour: int
    style: int
    text: bytes


def marks_in(pixels):
    at = 0
    while pixels[at]:
        length, y, height, x, width = struct.unpack_from("<BBBHH", pixels, at)
        left, text = x & 511, bytes(pixels[at + 7 : at + length])
        yield Mark(left, y, left + (width & 511), y + height, x >> 9, width >> 9, text)
        at += length


@cache
def glyphs_of(size, font):
    drawn = colour_fonts.fonts_of(size)[colour_fonts.NAMES[font]]
    space = colour_fonts.space_width(size) << (font == 3)
    return {
        code: Image.frombytes("L", (len(rows[0]), len(rows)), "".join(rows).encode()).point(
            lambda dot: 255 * (dot == ord("#"))
        )
        for code, rows in by_code(drawn, space).items()
    }


def painted(pixels, size):
    """All at once and from the drawings, without the firmware's painter or its tables."""
    picture = Image.new("L", size)
    for x, y, right, bottom, colour, style, text in marks_in(pixels):
        for row in range(y, y if text else bottom):
            cut = max(0, style - min(row - y, bottom - 1 - row))
            picture.paste(colour, (x + cut, row, right - cut, row + 1))
        x -= x % 2 * (style == 3)
        for glyph in filter(None, map(glyphs_of(size, style).get, text) if text else ()):
            picture.paste(colour, (x, y), glyph)
            x += glyph.width + 1 + (style == 3)
    return picture.tobytes()


def crowding(pixels, size):
    """The texts in view that touch each other, the picture's edge, or the side of a later block."""
    texts = []
    for mark in marks_in(pixels):
        if not mark.text:
            texts = [
                one
                for one in texts
                if not (mark.x <= one.x < mark.right and mark.y <= one.y + 1 < mark.bottom)
            ]
        else:
            texts.append(mark)
    found = [
        one
        for one in texts
        if min(one.x, one.y, size[0] - one.right, size[1] - one.bottom) < MARGIN
    ]
    return found + [
        (a, b)
        for a, b in combinations(texts, 2)
        if a.y < b.bottom and b.y < a.bottom and a.x <= b.right and b.x <= a.right
    ]


def inspected(player):
    """From now on, each picture is checked as it is shown."""
    handheld, display = player.handheld, player.handheld.world.main["hardware"].display
    show, size, player.faults = display.show, handheld.look.size, set()

    def show_and_check(lit):
        show(lit)
        player.faults |= {*crowding(display.pixels, size)}
        if lit and handheld.frame() != painted(display.pixels, size):
            player.faults.add(read_text(handheld.frame()))

    display.show = show_and_check
    return player


@pytest.mark.parametrize("board", BOARDS)
def test_the_panel_has_the_canvass_pixels_after_every_change(board):
    player = inspected(Player.simulated(board)).start("official", "66654", "66", "12346")
    player.press("ENTER", "RIGHT", "ENTER", "RIGHT", "ENTER", "CLEAR", "DOWN", "ENTER", "MODE")
    assert "MENU" in player.screen
    assert (player.faults, player.handheld.hardware.panel.strays) == (set(), 0)


@pytest.mark.device
@pytest.mark.parametrize("board", BOARDS)
def test_so_has_every_screen_and_it_looks_as_recorded_with_nothing_touching(board, tmp_path):
    player = inspected(Player.simulated(board))
    sheet = sheet_of_a_tour(player)
    sheet.save(tmp_path / "sheet.png")
    assert player.faults == set()
    is_same = Image.open(SHEETS / f"{board}.png").convert("RGB").tobytes() == sheet.tobytes()
    assert is_same, f"see {tmp_path}; if the change is meant, run `make pictures`"


@EVERY_LOOK
@pytest.mark.parametrize("name", GAME_NAMES)
def test_nothing_touches_on_the_fullest_tables_and_every_mark_has_room(look, name):
    load = World({"os": os}, look).load
    card, pixels = (
        load("pocketzee.widgets.card"),
        load("pocketzee.device.strips").Painter({}).pixels,
    )
    canvas = load("pocketzee.gfx.canvas").Canvas(pixels)
    for game in tables(name):
        table = load("pocketzee.widgets.table").Table(game, {}, lambda *_: "Wwwwwwww")
        hand = load("pocketzee.engine.card").Hand(game.rules, game.dice)
        for box in sorted(
            range(len(game.card.scores)), key=lambda box: -len(game.rules.boxes[box].name)
        )[:3]:
            table.cursor.go_to_box(box)
            table.draw(canvas, hand, 1, "")
            assert crowding(pixels, look.size) == []
            game.latest[game.player] = bytes([box, game.rules.boxes[box].points or 48, *game.dice])
            card.draw_standings(canvas, game, lambda *_: "Wwwwwwww")
            assert crowding(pixels, look.size) == []
        table.throw(cheer=True)
        for _ in range(5):
            table.draw(canvas, hand, 1, "")
            load("pocketzee.widgets.page").draw_notice(canvas, "Cannot save: flash full or faulty")
            assert [*marks_in(pixels)][-1].text.startswith(b"Cannot")
            table.advance()


def test_texts_that_do_touch_are_found():
    canvas = World({}, LOOKS[0]).load("pocketzee.gfx.canvas").Canvas(pixels := bytearray(99))
    canvas.text("100", canvas.text("Ones", 1, 20) - 1, 20)
    assert len(crowding(pixels, LOOKS[0].size)) == 2


@pytest.mark.parametrize("board", BOARDS)
def test_the_whole_card_and_every_total_are_in_view(board):
    player = Player.simulated(board).seat(6).start("scratchzee", "888123", "888123")
    player.fill("Eights")
    player.press("ENTER", "ENTER")
    assert all(box.name in player.screen for box in GAMES["scratchzee"].boxes)
    assert ("Eights +24" in player.screen, "1 24" in player.screen, "6 0" in player.screen) == (
        True,
    ) * 3
    assert (player.dice, player.held) == ("888123", [0])


@pytest.mark.parametrize("board", BOARDS)
def test_names_that_are_cut_short_still_differ_and_the_standings_have_them_whole(board):
    names = ["Marianne", "Mariella", "Mohammed"]
    player = Player.simulated(board).add_names(*names).seat(*names, "Regular", "Regular", "person")
    player.start("scratchzee")
    for card in player.handheld.app.saves.game.cards:
        card.scores[19] = 130
    player.press("CLEAR")
    player.wait(2000)
    shown = re.findall(r"([A-Z]\w*(?: \d)?) 130(?!})", player.screen.replace("Total", ""))
    assert len(set(shown)) == 6, player.screen
    player.fill("Chance")
    assert all(name in player.screen for name in names)


def test_grey_is_a_used_box_on_everyones_cards_too_and_a_joker_shows_in_its_box():
    player = Player.simulated("sprig").seat(2).start("official", "66666", "12346", "66666")
    for box in ("Yahtzee", "Chance", "Sixes"):
        player.fill(box)
        player.press("ENTER")
        player.wait(3000)
    player.press("MODE")
    player.choose("Everyone")
    assert player.handheld.frame().count(palette()["USED"]) < 160 * 15  # one row
    player.press("RIGHT")
    assert "Yahtzee {50+100}" in player.screen


def test_nothing_depends_on_colour_alone():
    def light(name):
        levels = palette()["COLOURS"][3 * palette()[name] :][:3]
        return Image.new("RGB", (1, 1), tuple(levels)).convert("L").getpixel((0, 0))

    assert light("HELD") + 100 < min(light("DIE"), light("HELD_PIP"))
    assert light("USED") + 25 < min(light("PAPER"), light("OFFER"))
    assert light("FELT") + 100 < light("PICK") < light("PAPER") - 60


@EVERY_LOOK
def test_the_fonts_are_the_drawn_ones_and_every_letter_reads_back(look):
    written = colour_fonts.glyphs_path(look.size).read_text()
    assert written == colour_fonts.glyphs_source(look.size), "run `make fonts`"
    canvas = World({}, look).load("pocketzee.gfx.canvas").Canvas(pixels := bytearray(999))
    letters = "".join(filter(str.isalnum, colour_fonts.fonts_of(look.size)["SMALL"])).replace(
        "Σ", ""
    )
    lines = [letters[at : at + 16] for at in range(0, len(letters), 16)]
    for row, line in enumerate(lines):
        canvas.text(line, 4, 4 + 20 * row)
    assert read_text(painted(pixels, look.size)).split() == lines


def test_each_install_has_its_own_look_only():
    oled, colour = bytecode(look=OLED), bytecode(look=LOOKS[0])
    own = {"/device/colour_lcd.mpy", "/device/strips.mpy", "/gfx/palette.mpy"}
    assert colour.keys() - oled.keys() == own
    assert not any(COLOUR in path.parents for path in sources(OLED).values())
    for name in replacements(LOOKS[0]):
        path = name.removeprefix("pocketzee").replace(".", "/") + ".mpy"
        assert colour[path] != oled.get(path)


@pytest.mark.parametrize("board", ["sprig", "picopad"])
def test_taps_find_rows_dice_boxes_and_keys(board):
    toucher = Toucher.simulated(board)
    toucher.next_dice("888123")
    assert toucher.tap("New.*", "Scratchzee").tap_die(2).held == [2]
    assert toucher.tap("Ditrio").bottom_line == "DITRIO"
    assert toucher.tap("Eights", "Eights").total == 24
    toucher.wait(2000)
    assert "SETTINGS" in toucher.tap("menu", "Settings").screen


def test_a_screen_reader_is_told_the_same():
    listener = Listener.simulated("sprig")
    listener.hears()
    assert listener.hears("ENTER") == "NEW GAME, LEFT back. On Classic: TI-83, no bonus, 1 of 7."
