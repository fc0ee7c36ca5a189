import re

import pytest

from player import Player
from pocketzee_host.boards.board import load_board, shipped_boards
from pocketzee_host.boards.wiring import draw_wiring
from pocketzee_host.common.errors import UserError
from pocketzee_host.sim.handheld import Handheld
from suites import few_in_the_quick_suite, has_other_keys

EVERY_BOARD = pytest.mark.parametrize("board", shipped_boards())
REFERENCE = shipped_boards()["reference"].read_text()
PICOBOY = shipped_boards()["picoboy"].read_text()


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_board(str(path))

    return load


@pytest.mark.parametrize("board", few_in_the_quick_suite(shipped_boards(), has_other_keys))
def test_every_action_is_in_reach_on_every_board(board):
    player = Player.simulated(board).start("official", "12346", "3355", "33355", "12346")
    player.press("ENTER")
    player.press_key("CLEAR")
    assert (player.dice, player.held, player.roll) == ("13355", [0], 2)
    player.press_key("2ND")
    player.wait(6000)
    assert not player.handheld.hardware.panel.pump
    player.press("ENTER")
    player.fill("Threes")
    player.press_key("MODE")
    player.choose("Scratch a box")
    player.choose("Full House")
    assert (player.shown_in("Threes"), player.shown_in("Full House")) == ("{6}", "{×}")
    for box in ["Ones", "Twos", "Fours", "Fives", "Sixes", "3 of a Kind", "4 of a Kind"]:
        player.fill_or_scratch(box)
    for box in ["Small Straight", "Large Straight", "Yahtzee", "Chance"]:
        player.fill_or_scratch(box)
    assert player.finished


@pytest.mark.parametrize(
    ("board", "hints"),
    [
        ("youmaketech", "A hold B roll ↓ score ↑ menu"),
        ("picoboy", "PUSH hold ↑ roll ↓ score"),
    ],
)
def test_hints_name_the_boards_own_keys(board, hints):
    assert Player.simulated(board).start("classic").bottom_line.startswith(hints)


def test_with_five_keys_a_roll_is_two_presses_and_a_doubled_one_holds_nothing():
    player = Player.simulated("picoboy").start("classic")
    player.press("UP")
    player.hold("ENTER", 40)
    player.wait(60)
    player.press("ENTER")
    assert (player.roll, player.held) == (2, [])


@pytest.mark.parametrize("controller", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("rotation", [0, 180])
@pytest.mark.parametrize(
    "text", [REFERENCE, PICOBOY.replace("rotation = 0", "")], ids=["i2c", "spi"]
)
def test_every_kind_of_display_shows_the_same_picture(load, text, controller, rotation):
    text = re.sub("controller = .*", f'controller = "{controller}"\nrotation = {rotation}', text)
    players = [Player(Handheld(load(text))), Player.simulated()]
    for player in players:
        player.start("classic").press("DOWN", "DOWN")
    assert players[0].handheld.frame() == players[1].handheld.frame()


def test_a_module_at_the_other_address_just_works(player):
    player.handheld.hardware.panel_address = 0x3D
    player.handheld.restart()
    assert "POCKETZEE" in player.screen


@pytest.mark.parametrize(
    "content",
    [
        REFERENCE.replace("\n", "\r\n").encode("utf-8-sig"),
        re.sub(r"= (\d+)", r'= "GP\1"', REFERENCE),
        re.sub(r"= (\d+)", r'= " gpio \1"', REFERENCE),
        re.sub(r"= (\d+)", r'= "\1"', REFERENCE),
        re.sub(r'"(.*)"\n', "“\\1”\n", REFERENCE),
        "".join(
            line if "title" in line else line.swapcase() for line in REFERENCE.splitlines(True)
        ),
        REFERENCE.replace("sda", "width = 128\nheight = 64\nsda").replace(
            "UP", 'active = "Low"\nUP'
        ),
        REFERENCE.replace("sda", 'address = "0x78"\nsda'),
    ],
)
def test_a_file_as_people_save_it_is_the_same_board(load, content):
    assert load(content) == load(REFERENCE)


@pytest.mark.parametrize(
    ("text", "old", "new", "complaint"),
    [
        (REFERENCE, "UP = 6", "UP = 5", "scl and UP are both on GP5. Use another"),
        (REFERENCE, "UP = 6", "UP = 25", "UP is on GP25, which a Pico keeps for the LED"),
        (REFERENCE, "UP = 6", "UP = 30", "UP = 30 is not a pin"),
        (REFERENCE, "UP = 6", "UP = 0x" + "f" * 5000, "line 13: it is over 400 characters"),
        (REFERENCE, "UP = 6", "UP = true", "is not a pin"),
        (REFERENCE, "UP = 6", "UP = GP6", r"line 13.*in quotes"),
        (REFERENCE, "UP = 6", "UP = 6\nup = 20", "has UP twice"),
        (REFERENCE, "UP = 6", "", "lacks UP"),
        (REFERENCE, "CLEAR", "CLAER", "cannot have 'CLAER'. Did you mean CLEAR"),
        (REFERENCE, "[keys]", "[key]", "Did you mean keys"),
        (REFERENCE, "[sound]", "[[sound]]", "must be a table"),
        (REFERENCE, "sda = 4", "sda = 3", "sda cannot be on GP3. Use one of: GP0, GP2,"),
        (REFERENCE, "scl = 5", "scl = 3", "scl cannot be on GP3 with sda on GP4. Use one of: GP1,"),
        (REFERENCE, "scl = 5", "scl = 5\ndc = 2", "on i2c cannot have 'dc'"),
        (REFERENCE, "scl = 5", "scl = 5\naddress = 0x27", "Use 0x3C or 0x3D"),
        (REFERENCE, "scl = 5", "scl = 5\nrotation = 90", "Use one of: 0, 180"),
        (REFERENCE, "ssd1306", "sh1107", "'sh1107' is not supported.* ssd1309, ssd1315, sh1106"),
        (REFERENCE, "scl = 5", "scl = 5\nheight = 32", "only 128x64 screens"),
        (REFERENCE, "scl = 5", 'scl = 5\nsize = "128 x 32"', "only 128x64 screens"),
        (REFERENCE, "scl = 5", "scl = 5\nfreq = 100", "hertz, from 50000 to 400000"),
        (REFERENCE, "scl = 5", "scl = 5\nfreq = 1000000", "hertz, from 50000 to 400000"),
        (REFERENCE, "UP = 6", "rows = [1, 2]\ncols = [3]", "a key matrix is not supported"),
        (REFERENCE, "UP = 6", "UP = [1, 2]", "a key matrix is not supported"),
        (REFERENCE, "UP = 6", 'UP = 6\nactive = "up"', "Use one of: low, high"),
        (REFERENCE, "led = 25", "off = 13", "MODE and off are both on GP13"),
        (PICOBOY, "dc = 8", "", "without a DC pin are not supported"),
        (REFERENCE, "3xAAA", "9V", "Use one of: 2xAAA, 2xNiMH, 3xAAA"),
        (REFERENCE, "usb_sense = 24", "", "add usb_sense = 24"),
        (PICOBOY, "mosi = 19", "mosi = 11", "mosi cannot be on GP11 with sck on GP18"),
        (PICOBOY, "PUSH", "BUTTON", "too wide"),
        (PICOBOY, "PUSH", "WWWWW", "too wide: 29 pixels, and 26 fit"),
        (PICOBOY, "PUSH", "Ü", "plain letters"),
        (PICOBOY, 'ENTER = "PUSH"', 'MODE = "M"', r"\[labels\] cannot have 'MODE'"),
        (REFERENCE, "#", "#" * 65536, "over 16 KB"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_named_with_its_fix(load, text, old, new, complaint):
    with pytest.raises(UserError, match=f"mine.toml.*{complaint}"):
        load(text.replace(old, new, 1))


@pytest.mark.parametrize("label", ["\\\"')", "%d"])
def test_text_from_a_board_file_stays_text(load, label):
    player = Player(Handheld(load(PICOBOY.replace("PUSH", label))))
    player.start("classic").press("ENTER")
    assert player.held == [0]
    assert "hold" in player.bottom_line


@pytest.mark.parametrize("label", ["WWWW", "START", "select"])
def test_any_four_letters_fit_in_a_label_and_more_narrow_ones(load, label):
    player = Player(Handheld(load(PICOBOY.replace("PUSH", label))))
    assert player.start("classic").bottom_line.startswith(f"{label} hold")


def test_the_guides_wiring_picture_is_the_board_files():
    picture = shipped_boards()["reference"].with_suffix(".svg").read_text()
    assert picture == draw_wiring(load_board("reference")), "run `make pictures`"


@EVERY_BOARD
def test_the_self_test_shows_each_key_beeps_and_can_be_left(board):
    player = Player.simulated(board)
    hardware, labels = player.handheld.hardware, player.handheld.board["labels"]
    player.choose("More")
    player.choose("Self-test")
    has_gauge = board.startswith(("pocket", "reference", "sprig", "picopad", "picosystem"))
    assert ("Battery 4.19 V" if has_gauge else "No reading") in player.screen
    for key, label in labels.items():
        assert f"{{{label}}}" not in player.screen
        player.hold(key, 40)
        assert hardware.tone_hz == 2000 * bool(player.handheld.board["sound"])
        player.wait(200)
        assert f"{{{label}}}<" in player.screen
        assert not hardware.tone_hz
    player.press("UP", "ENTER", "ENTER")
    assert "POCKETZEE" in player.screen
