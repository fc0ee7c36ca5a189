"""Colour modules that need more than the usual said of them."""

import pytest

from modules import KEYS, board_from
from player import Player
from pocketzee_host.boards.board import recall_board
from pocketzee_host.common.errors import UserError
from pocketzee_host.sim.handheld import Handheld

BUS = '[display]\nbus = "spi"\nsck = 18\nmosi = 19\ndc = 16\nbacklight = 20\n'
SMALL = BUS + 'controller = "st7735"\n'
SQUARE = SMALL + "width = 128\nheight = 128\n"


@pytest.mark.parametrize(
    ("glass", "strapping"),
    [
        (SQUARE + "y_offset = 32\nrotation = 180\n", (128, 160)),
        (SQUARE, (128, 160)),
        (SQUARE + "x_offset = 2\ny_offset = 3\n", (132, 132)),
        (SQUARE + 'x_offset = 2\ny_offset = 1\nmemory = "132 X 162"\n', (132, 162)),
        (SMALL + "width = 160\nheight = 80\ny_offset = 24\nrotation = 90\n", (128, 160)),
        (
            SMALL + "width = 160\nheight = 80\nx_offset = 1\ny_offset = 26\nrotation = 90\n",
            (132, 162),
        ),
    ],
)
def test_a_flipped_picture_stays_on_the_glass_however_an_st7735_is_strapped(
    tmp_path, glass, strapping
):
    board = board_from(glass + KEYS, tmp_path)
    board["display"]["memory"] = strapping  # which only the model of the controller reads
    player = Player(Handheld(board))
    player.wait(500)
    upright = player.handheld.hardware.panel.picture()
    for label in ("More", "Settings", "Flip screen"):
        player.choose(label)
    player.wait(3000)
    player.handheld.restart()
    player.wait(500)
    assert player.handheld.hardware.panel.picture().rotate(180).tobytes() == upright.tobytes()
    assert player.handheld.hardware.panel.strays == 0


@pytest.mark.parametrize(
    ("rotation", "orientation"), [(0, 0x48), (90, 0x28), (180, 0x88), (270, 0xE8)]
)
def test_an_ili9341_plays_each_way_round(tmp_path, rotation, orientation):
    width, height = (320, 240) if rotation % 180 else (240, 320)
    display = (
        f'controller = "ILI9341V"\nwidth = {width}\nheight = {height}\nrotation = {rotation}\n'
    )
    board = board_from(BUS + display + KEYS, tmp_path)
    assert board["display"]["orientation"] == orientation  # as other drivers send it
    player = Player(Handheld(board)).start("classic", "12346")
    assert (player.dice, player.handheld.hardware.panel.strays) == ("12346", 0)


def test_a_light_that_is_on_while_its_pin_is_low(tmp_path):
    player = Player(Handheld(board_from(SQUARE + 'backlight_active = "LOW"\n' + KEYS, tmp_path)))
    pin = player.handheld.hardware.gpios[20]
    player.wait(500)
    assert (pin.output, player.dark) == (0, False)
    player.wait(70_000)
    assert (pin.output, player.dark) == (1, True)


def test_held_pins_stay_so_in_sleep_and_through_an_update(tmp_path):
    board = board_from(SQUARE + KEYS + '[pins]\nhigh = [0, "GP1"]\nlow = 21\n', tmp_path)
    handheld = Handheld(recall_board(board))
    handheld.wait(70_000)
    assert [handheld.hardware.gpios[pin].output for pin in (0, 1, 21)] == [1, 1, 0]
    with pytest.raises(UserError, match="backlight and high are both on GP20"):
        board_from(SQUARE + KEYS + "[pins]\nhigh = [20]\n", tmp_path)


@pytest.mark.parametrize(("board", "duty"), [("picopad", 0.05), ("reference", 0.5)])
def test_a_picopads_speaker_gets_its_makers_duty(board, duty):
    hardware = Player.simulated(board).start("classic").handheld.hardware
    assert hardware.duty / 65536 == pytest.approx(duty, abs=0.001)


def test_a_picopads_leds_stay_dark():
    gpios = Player.simulated("picopad").handheld.hardware.gpios
    assert (gpios[13].output, gpios[22].output) == (1, 1)


@pytest.mark.parametrize(("millivolts", "is_low"), [(3550, False), (3450, True)])
def test_a_picosystem_measures_its_cell_on_its_own_pin_with_no_diode(millivolts, is_low):
    player = Player.simulated("picosystem")
    player.handheld.hardware.vsys_mv = millivolts
    assert ("Battery low" in player.start("classic").screen) == is_low


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('battery_sense = 26\nbattery = "LiPo"', "pico = false"),
        ('battery_sense = 22\nbattery = "LiPo"\n[board]\npico = false', "GP26 to GP29"),
        ("battery_sense = 26\n[board]\npico = false", "LiPo"),
    ],
)
def test_a_battery_pin_that_could_not_work_is_refused(tmp_path, rest, cause):
    with pytest.raises(UserError, match=cause):
        board_from(SQUARE + KEYS + "[power]\nusb_sense = 24\n" + rest, tmp_path)
