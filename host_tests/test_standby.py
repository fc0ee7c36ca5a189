"""A handheld with a push-button power switch cuts its own power."""

import pytest

from modules import I2C, KEYS, POWER, board_from
from player import Player
from pocketzee_host.sim.handheld import Handheld

MINUTE_MS = 60_000
FLAT_MV = 2700


@pytest.fixture
def switched(tmp_path):
    return Player(Handheld(board_from(I2C + KEYS + POWER + "off = 22", tmp_path)))


def is_on(player):
    return player.handheld.hardware.powered


def press_the_switch(player):
    player.press("UP")
    player.wait(400)


def test_after_ten_dark_minutes_it_is_off_and_the_button_brings_the_same_game_back(switched):
    switched.start("classic").press("RIGHT", "ENTER")
    table = switched.table
    switched.wait(10.9 * MINUTE_MS)
    assert is_on(switched)
    switched.wait(0.2 * MINUTE_MS)
    assert not is_on(switched)
    press_the_switch(switched)
    assert (switched.handheld.boots, switched.table) == (2, table)


def test_a_key_starts_the_ten_minutes_again_and_a_spike_does_not(switched):
    switched.wait(9 * MINUTE_MS)
    switched.press("DOWN")
    switched.wait(9 * MINUTE_MS)
    assert is_on(switched)
    switched.hold("DOWN", 0.1)
    switched.wait(2.1 * MINUTE_MS)
    assert not is_on(switched)


def test_flat_cells_are_told_and_then_it_saves_and_switches_off(switched):
    switched.start("classic").handheld.hardware.vsys_mv = FLAT_MV
    switched.press("ENTER")
    assert "BATTERIES FLAT" in switched.screen
    switched.wait(3000)
    assert not is_on(switched)
    switched.handheld.hardware.vsys_mv = 4200
    press_the_switch(switched)
    assert switched.held == [0]


def test_two_cells_are_found_flat_while_the_pico_still_runs(tmp_path):
    power = POWER.replace("3xAAA", "2xAAA") + "off = 22"
    player = Player(Handheld(board_from(I2C + KEYS + power, tmp_path)))
    player.start("classic").handheld.hardware.vsys_mv = 1830
    player.press("ENTER")
    assert "BATTERIES FLAT" in player.screen


@pytest.mark.parametrize("millivolts", [2900, 0])
def test_low_cells_or_an_impossible_reading_do_not_switch_it_off(switched, millivolts):
    switched.start("classic").handheld.hardware.vsys_mv = millivolts
    switched.press("ENTER")
    switched.wait(5000)
    assert (is_on(switched), switched.held) == (True, [0])


def test_the_crash_screen_switches_off_too(switched):
    switched.handheld.world.modules["pocketzee.gfx.canvas"]._stamp = None
    switched.press("ENTER")
    switched.wait(11.1 * MINUTE_MS)
    assert not is_on(switched)


def test_without_the_pin_or_on_usb_nothing_changes(player, switched):
    hardware = switched.handheld.hardware
    hardware.set_usb(True, has_host=False)
    for someone in (player, switched):
        someone.start("classic").handheld.hardware.vsys_mv = FLAT_MV
        someone.press("ENTER")
        assert someone.held == [0]
    pulses = []
    for _ in range(12 * 600):
        switched.wait(100)
        pulses.append(hardware.gpios[22].output)
    player.wait(12 * MINUTE_MS)
    assert not any(pulses)
    assert is_on(player)
