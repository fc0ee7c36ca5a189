import pytest

from emulated import Witness, installed_pico, run_over_usb, wait_for
from player import Player
from pocketzee.engine.rules import GAMES
from pocketzee_host.bench.emulator import EmulatedPico
from pocketzee_host.boards.board import load_board
from pocketzee_host.boards.models import PICO
from pocketzee_host.image.build import bundle, bytecode, compile_module, tables
from pocketzee_host.image.filesystem import Flash
from pocketzee_host.installer.layout import BUNDLE_FILE
from usb_cable import UsbCable

pytestmark = pytest.mark.device


def test_pause_wake_and_restart(uf2):
    pico = installed_pico(uf2)
    player = Player(pico)
    wait_for(player, "New game")
    player.start("official")
    # A whole tap while a flash erase holds interrupts off.
    pico.on_erase = lambda: (
        pico.after(5, lambda: pico.set_key("RIGHT", True)),
        pico.after(35, lambda: pico.set_key("RIGHT", False)),
        setattr(pico, "on_erase", lambda: None),
    )
    erases = pico.erases
    for _ in range(17):
        player.press("ENTER")
        player.wait(2000)
        if pico.erases > erases:
            break
    assert player.cursor.x == 30  # beside the second die
    player.press("ENTER", "CLEAR")
    table = player.table

    player.press("2ND")
    player.wait(5000)
    assert (pico.panel.on, pico.panel.pump) == (False, False)
    player.press("CLEAR")
    assert "PAUSED" in player.screen
    player.press("ENTER")
    assert player.table == table

    pico.restart()
    wait_for(player, "Roll")
    assert player.table == table


def test_mpremote_gets_in_from_a_dark_screen_and_unplugging_restarts(uf2):
    pico = installed_pico(uf2)
    cable = UsbCable(pico)
    player = Player(pico)
    wait_for(player, "New game")
    player.start("classic")
    player.wait(600)  # for the dice to land
    table = player.table
    player.press("MODE", "UP", "ENTER")
    assert player.dark
    cable.type(b"\r\x03")
    player.wait(100)
    assert cable.console.endswith(b">>> ")
    pico.set_usb_power(False)
    wait_for(player, "Roll")
    assert player.table == table


def test_one_ctrl_c_gets_in_even_while_a_module_is_looked_for(uf2):
    pico = installed_pico(uf2)
    cable = UsbCable(pico)
    wait_for(Player(pico), "New game")
    search = b"while 1:\\n try: import pocketzee.absent\\n except ImportError: pass"
    cable.type(b"\x03")
    pico.wait(100)
    for delay_ms in range(30, 60):
        cable.type(b"exec('%s')\r" % search)
        pico.wait(delay_ms)
        cable.type(b"\x03")
        pico.wait(20)
        assert cable.console.endswith(b"KeyboardInterrupt: \r\n>>> ")


def test_a_broken_install_shows_the_crash_screen_and_sleeps(uf2):
    broken = bundle(
        bytecode() | {"/screens/start.mpy": compile_module("1 // 0", "pocketzee.screens.start")}
    )
    pico = installed_pico(uf2, extra_files={BUNDLE_FILE: broken})
    player = Player(pico)
    wait_for(player, "ZeroDivisionError")
    assert "screens.start, in< module>" in player.screen  # the reader takes < for the cursor
    assert b"ZeroDivisionError" in pico.files()["/pocketzee-saves/crash.log"]
    player.wait(62_000)
    assert not pico.panel.pump


def test_two_players_hand_over_undo_and_hear_the_piezo(uf2):
    pico = installed_pico(uf2)
    player = Player(pico)
    wait_for(player, "New game")
    player.seat(2).start("classic")
    player.wait(600)  # for the dice to land
    dice = player.dice
    player.fill("Chance")
    assert player.bottom_line.startswith("{ENTER} Player 2")
    player.undo()
    player.wait(200)
    assert (player.dice, player.roll, player.total) == (dice, 3, 0)
    player.hold("CLEAR", 60)
    assert pico.is_sounding()
    player.wait(300)
    assert not pico.is_sounding()


def play_a_whole_game(pico, game):
    player = Witness(pico)
    wait_for(player, "New game")
    player.start(game)
    player.press("ENTER", "CLEAR", "CLEAR")
    for box in GAMES[game].boxes:
        player.fill_or_scratch(box.name)
    assert player.finished
    player.assert_the_simulator_agrees()


def test_flash_installs_the_game_and_a_whole_game_is_played(uf2):
    # The tables are there already: copying them over the emulated USB would take half an hour.
    pico = EmulatedPico(load_board(), uf2, Flash.holding(tables(), PICO.blocks))
    cable = UsbCable(pico)
    pico.wait(300)
    run_over_usb(cable, "flash")
    wait_for(Player(pico), "New game")
    pico.set_usb_power(False)
    pico.restart()
    play_a_whole_game(pico, "official")


@pytest.mark.soak
@pytest.mark.parametrize("game", ["classic", "scratchzee"])
def test_a_whole_game(uf2, game):
    play_a_whole_game(installed_pico(uf2), game)
