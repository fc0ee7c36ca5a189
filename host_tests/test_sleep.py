import pytest

from player import Player
from pocketzee_host.boards.board import load_board
from pocketzee_host.boards.check import KEYS
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.standins.clock import TICKS_PERIOD

SCREENS = {
    "start": [],
    "choice of game": ["ENTER"],
    "game": ["ENTER", "ENTER"],
    "pause": ["ENTER", "ENTER", "2ND"],
    "menu": ["ENTER", "ENTER", "MODE"],
    "lie detector": ["ENTER", "ENTER", "UP", "LEFT", "UP", "ENTER"],
}
EVERY_SCREEN = pytest.mark.parametrize("keys", SCREENS.values(), ids=SCREENS)


def is_off(player):
    panel = player.handheld.hardware.panel
    return not panel.on and not panel.pump


def without_usb_sense():
    board = load_board()
    board["power"] = {}
    return Player(Handheld(board))


@EVERY_SCREEN
@pytest.mark.parametrize("stuck", [None, "DOWN", "CLEAR"])
def test_every_screen_falls_asleep_even_with_a_key_stuck(player, keys, stuck):
    player.press(*keys)
    if stuck:
        player.handheld.set_key(stuck, True)
    player.wait(60_500)
    assert is_off(player)
    sent = player.handheld.hardware.panel.bytes_received
    assert player.asleep_share(600_000) > 0.998
    assert player.handheld.hardware.panel.bytes_received == sent


def test_a_pause_goes_dark_after_five_seconds(player):
    player.start("classic")
    player.press("2ND")
    player.wait(4000)
    assert "PAUSED" in player.screen
    player.wait(1000)
    assert is_off(player)


@pytest.mark.parametrize("key", KEYS)
def test_the_waking_key_is_never_a_move_even_when_held(player, key):
    player.start("classic")
    before = player.handheld.frame()
    player.wait(61_000)
    player.hold(key, 1500)
    player.wait(100)
    if key != "ENTER":
        assert "PAUSED" in player.screen
        player.press("ENTER")
    assert player.handheld.frame() == before


def test_a_held_arrow_that_wakes_a_menu_does_not_run_through_it(player):
    player.press("ENTER", "2ND")
    player.hold("DOWN", 450)
    assert "{Classic}" in player.screen


def test_the_chip_sleeps_between_presses_while_the_picture_stays(player):
    player.start("classic")
    assert player.asleep_share(20_000) > 0.99
    assert player.roll == 1


@pytest.mark.parametrize("game", ["classic", "scratchzee"])
def test_no_tap_of_30_ms_is_lost_at_any_moment_after_a_roll(game):
    erases = 0
    for delay_ms in range(0, 330, 7):
        player = Player.simulated().start(game, "123456")
        chip = player.handheld.flash.chip
        for _ in range(delay_ms % 6):  # varies how near the next erase is
            player.press("ENTER", "ENTER", "ENTER", "2ND", "ENTER")
        held = player.held
        chip.journal.clear()
        player.handheld.set_key("CLEAR", True)
        player.wait(delay_ms)
        player.hold("ENTER", 30)
        player.wait(2500)
        assert player.held == ([] if held else [0])
        erases += any(data is None for _, data in chip.journal[:3])
        player.handheld.switch_off()
    assert erases


def test_a_tap_wholly_within_the_slowest_erase_counts(player):
    player.start("classic")
    hardware = player.handheld.hardware
    hardware.clock.after(1000, lambda: hardware.stall(400_000))
    player.wait(100)
    player.hold("ENTER", 30)
    player.wait(500)
    assert player.held == [0]


def test_on_a_chip_that_no_key_wakes_every_tap_counts_after_the_first_press(player):
    player.start("classic")
    player.handheld.hardware.keys_interrupt = False
    player.hold("ENTER", 60)
    player.wait(100)
    assert player.held == [0]
    for tap in range(20):
        player.wait(61_000 + tap * 7)
        player.hold("ENTER", 30)
        player.wait(300 + tap * 3)  # sooner, it would be a doubled press of the key that resumed
        player.hold("ENTER", 30)
        player.wait(100)
        assert player.held == [0] * (tap % 2)


@pytest.mark.parametrize("wrap_after_ms", [100, 1050, 1500, 1900, 30_000, 100_000])
def test_the_tick_counter_can_wrap_at_any_time(wrap_after_ms):
    player = Player.simulated(first_tick=TICKS_PERIOD - wrap_after_ms).start("classic")
    player.hold("CLEAR", 30)
    player.wait(100)
    player.press("CLEAR")
    player.hold("RIGHT", 600)
    player.wait(59_000)
    assert (player.roll, player.cursor.x) == (2, 64)
    player.wait(1000)
    assert is_off(player)
    player.wait(100_000)
    player.press("ENTER", "ENTER")
    assert player.held == [3]


@pytest.mark.parametrize("periods", [0.6, 1.2])
def test_keys_work_after_a_sleep_of_days(player, periods):
    player.start("classic")
    player.wait(61_000)
    lightsleep = player.handheld.world.modules["machine"].lightsleep
    # An hour passes in each slice, or the test would take millions of them.
    player.handheld.world.modules["machine"].lightsleep = lambda span: lightsleep(3_600_000)
    player.wait(periods * TICKS_PERIOD)
    player.handheld.world.modules["machine"].lightsleep = lightsleep
    assert is_off(player)
    player.press("ENTER", "ENTER", "CLEAR")
    assert (player.held, player.roll) == ([0], 2)
    player.wait(61_000)
    assert is_off(player)


@EVERY_SCREEN
@pytest.mark.parametrize("dark", [False, True])
def test_on_usb_the_chip_stays_awake_and_ctrl_c_gets_in(player, keys, dark):
    player.press(*keys)
    player.wait(61_000 * dark)
    player.handheld.hardware.set_usb(True)
    player.wait(1)
    assert player.asleep_share(2000) == 0
    assert is_off(player) == dark
    player.handheld.interrupt()
    assert player.handheld.at_repl


def test_unplugging_saves_the_latest_hold_and_restarts(player):
    player.handheld.hardware.set_usb(True)
    player.start("classic")
    player.press("ENTER")
    player.handheld.hardware.set_usb(False)
    player.wait(500)
    assert (player.handheld.boots, player.held) == (2, [0])
    assert player.asleep_share(5000) > 0.98


def test_without_a_sense_pin_it_stays_awake_five_seconds_and_while_a_host_is_seen():
    player = without_usb_sense()
    assert player.asleep_share(4700) == 0
    assert player.asleep_share(5000) > 0.95
    player.handheld.hardware.set_usb(True)
    player.handheld.restart()
    assert player.asleep_share(70_000) == 0
    player.handheld.hardware.set_usb(False)
    player.wait(5000)
    assert player.asleep_share(60_000) > 0.99


@pytest.mark.parametrize(
    ("millivolts", "gauge"), [(4300, "█"), (3600, "▅"), (3300, "▃"), (2900, "▁")]
)
def test_the_gauge_follows_the_battery(player, millivolts, gauge):
    player.handheld.hardware.vsys_mv = millivolts
    player.start("classic")
    player.wait(3000)
    player.press("2ND")
    assert player.screen.startswith(gauge)


def test_a_battery_that_runs_low_in_play_is_announced_once_and_again_on_waking(player):
    player.start("classic")
    player.handheld.hardware.vsys_mv = 3000
    player.press("CLEAR", "ENTER")
    assert (player.bottom_line, player.held) == ("{Battery low}", [0])
    player.wait(3000)
    player.press("CLEAR")
    assert "Battery" not in player.screen
    player.wait(61_000)
    player.press("ENTER")
    assert player.bottom_line == "{Battery low}"


def test_there_is_no_gauge_and_no_warning_on_usb_or_without_a_way_to_measure(player):
    player.handheld.hardware.set_usb(True)
    for handheld in (player.handheld, without_usb_sense().handheld):
        handheld.hardware.vsys_mv = 2900
        handheld.restart()
        assert Player(handheld).bottom_line == "{ENTER} select"
