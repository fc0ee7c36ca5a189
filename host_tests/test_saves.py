import inspect
import sys

import pytest

from command import in_process
from player import Player
from pocketzee_host.boards.board import load_board
from pocketzee_host.common.errors import UserError
from pocketzee_host.image.filesystem import Flash
from pocketzee_host.sim.persistent import PersistentHandheld
from power_cuts import EVERY_SHARE, PowerCutter
from samples import SAMPLES, fill_the_flash, sealed
from suites import quick_and_long


def mid_turn(player, game):
    player.start(game)
    player.fill("Chance")
    player.fill_or_scratch("Large Straight")
    player.press("RIGHT", "ENTER", "CLEAR")
    player.wait(2000)
    return player


@pytest.fixture(
    scope="module",
    params=[
        "2/game",
        "2/scores",
        "2/settings",
        "3/game",
        "3/classic",
        "3/settings",
        "4-family/game",
        "4-family/settings",
        "4-family/scores-classic",
    ],
)
def save(request):
    path = SAMPLES / f"{request.param}.sav"
    return path.name, path.read_bytes()


@pytest.mark.parametrize("game", ["classic", "official"])
def test_a_restart_comes_back_to_the_same_game(player, game):
    table = mid_turn(player, game).table
    player.handheld.restart()
    assert player.table == table


def test_both_pages_of_scratchzee_come_back(player):
    player.start("scratchzee", "888812", "123456", "776655")
    player.fill("Eights")
    player.fill("Large Straight")
    player.handheld.restart()
    assert (player.dice, player.shown_in("Large Straight")) == ("776655", "{70}")
    player.go_to("Ones")
    assert player.shown_in("Eights") == "{32}"


def test_after_a_finished_game_it_starts_afresh_on_that_kind(player):
    player.start("official").play_out(rolls=1)
    player.handheld.restart()
    player.press("ENTER")
    assert "{Official}" in player.screen


@pytest.mark.parametrize("animation", [True, False])
@pytest.mark.parametrize("keys", [["CLEAR"], ["CLEAR", "CLEAR"], ["DOWN", "ENTER"]])
def test_pulling_the_battery_as_soon_as_anything_tells_of_the_dice_buys_no_roll(animation, keys):
    """Two handhelds roll different dice. The power goes the moment that they can be told apart."""
    rolls, players = ["66666", "23456"], [Player.simulated(), Player.simulated()]
    for player, roll in zip(players, rolls, strict=True):
        player.change("Animation", 1 + animation).start("classic", "12346")
        player.next_dice("12346" * (keys[:-1] == ["CLEAR"]) + roll)
        player.press(*keys[:-1])
        player.handheld.set_key(keys[-1], True)
    while len({(one.handheld.frame(), one.handheld.hardware.tone_hz) for one in players}) == 1:
        for player in players:
            player.wait(0.1)
    for player, roll in zip(players, rolls, strict=True):
        player.handheld.restart()
        assert player.dice == roll


@pytest.mark.parametrize(
    ("keys", "wait_ms", "held"), [([], 1000, []), ([], 1800, [0]), (["2ND"], 0, [0])]
)
def test_holds_are_saved_after_two_quiet_seconds_or_by_a_pause(player, keys, wait_ms, held):
    player.start("classic")
    player.press("ENTER", *keys)
    player.wait(wait_ms)
    player.handheld.restart()
    assert player.held == held


def test_a_heap_with_no_gap_for_the_whole_save_writes_it_in_pieces(player):
    refusals = []

    class Unjoinable(list):
        def __iter__(self):
            if inspect.stack()[1].function == "_put_game":
                refusals.append(self)
                raise MemoryError
            return super().__iter__()

    files = player.start("official").handheld.world.modules["pocketzee.store.files"]
    sealed = files.sealed
    files.sealed = lambda pieces: Unjoinable(sealed(pieces))
    player.press("CLEAR")
    player.wait(1000)
    assert (len(refusals), Player.with_saves(player.saves).roll) == (1, 2)


def test_nothing_is_written_unless_something_changed(player):
    player.start("classic")
    player.handheld.restart()
    player.handheld.flash.chip.journal.clear()  # a new image's first start moves littlefs on
    player.press("ENTER", "ENTER", "DOWN", "MODE", "MODE", "2ND", "ENTER")
    player.wait(120_000)
    assert not player.handheld.flash.chip.journal


@quick_and_long(
    "game, players, shares",
    [("classic", 1, (0.5, 1))],
    [("official", 3, EVERY_SHARE), ("scratchzee", 1, EVERY_SHARE)],
)
def test_a_cut_at_any_write_or_erase_leaves_the_state_before_or_after(game, players, shares):
    """So a finished game counts exactly once."""
    player = PowerCutter(Player.simulated().handheld, shares)
    player.seat(players).start(game).fill("Chance")
    player.undo()
    player.play_out()
    player.choose("Again")
    assert player.cuts > 200


def test_ctrl_c_at_any_line_of_a_save_leaves_the_state_before_or_after():
    outcomes = set()
    for line in range(1, 200):
        player = Player.simulated().start("classic", "12346", "66661")
        lines_left = line

        def trace(frame, event, _):
            nonlocal lines_left
            if not frame.f_code.co_filename.endswith("store/files.py"):
                return None
            lines_left -= event == "line"
            if lines_left == 0:
                raise KeyboardInterrupt
            return trace

        sys.settrace(trace)
        try:
            player.press("CLEAR")
        finally:
            sys.settrace(None)
        if not player.handheld.at_repl:
            break
        player.handheld.restart()
        outcomes.add((player.dice, player.roll, player.bottom_line[:5]))
    assert 10 < line < 199
    assert outcomes == {("12346", 1, "ENTER"), ("66661", 2, "CLEAR")}


def after_reading_everything(name, content):
    player = Player.with_saves({name: content})
    if name == "scores-classic.sav":
        player.press("RIGHT", "ENTER", "ENTER")
    return player


def assert_set_aside(name, content, notice="{Damaged save set aside}"):
    player = after_reading_everything(name, content)
    assert (player.bottom_line, player.saves) == (notice, {f"{name}.1": content})
    player.handheld.switch_off()


def test_a_save_with_a_wrong_checksum_is_set_aside(save):
    name, content = save
    assert_set_aside(name, content[:-1] + bytes([content[-1] ^ 1]))


@pytest.mark.device
def test_a_save_with_any_byte_flipped_or_cut_at_any_length_is_set_aside(save):
    name, content = save
    for at in range(len(content)):
        assert_set_aside(name, content[:at])
        for flip in (0x01, 0xFF):
            assert_set_aside(name, content[:at] + bytes([content[at] ^ flip]) + content[at + 1 :])
    assert_set_aside(name, content + b"\0")


@pytest.mark.device
def test_a_save_with_a_good_checksum_and_impossible_content_never_crashes(save):
    name, version, payload = save[0], save[1][2], save[1][3:-4]
    assert_set_aside(name, sealed(0, payload))
    assert_set_aside(name, sealed(version, b"\xfe" * len(payload)))
    for at in range(len(payload)):
        for changed in (b"", b"\0" + payload[at + 1 :], b"\xfe" + payload[at + 1 :]):
            player = after_reading_everything(name, sealed(version, payload[:at] + changed))
            player.press("ENTER", "DOWN", "ENTER", "CLEAR", "MODE", "DOWN", "DOWN", "ENTER")
            assert not player.handheld.crashes
            player.handheld.switch_off()


def test_a_newer_versions_save_is_set_aside(save):
    assert_set_aside(save[0], sealed(99, save[1][3:-4]), "{Newer version's save set aside}")


def test_what_was_set_aside_is_never_overwritten_and_the_player_can_play():
    player = Player.with_saves({"game.sav": b"second", "game.sav.1": b"first"}).start("classic")
    player.handheld.restart()
    assert player.roll == 1
    assert (player.saves["game.sav.1"], player.saves["game.sav.2"]) == (b"first", b"second")


@pytest.mark.parametrize(
    "fault", [fill_the_flash, lambda flash: setattr(flash.chip, "failing", True)]
)
def test_a_full_or_failing_flash_gives_one_warning_and_the_game_goes_on(player, fault):
    player.handheld.flash.on_busy = lambda span_us: None
    fault(player.handheld.flash)
    player.start("classic")
    assert player.bottom_line == "{Cannot save: flash full or faulty}"
    player.wait(3000)
    player.press("CLEAR")
    assert (player.roll, player.bottom_line[:5]) == (2, "CLEAR")
    player.play_out(rolls=1)


def test_a_flash_that_fails_in_two_folders_and_recovers_has_lost_nothing():
    files = {"/one/old": b"first", "/two/old": b"second"}
    flash = Flash.holding(files, 32)
    flash.chip.failing = True
    for path in ("/one/new", "/two/new"):
        with pytest.raises(OSError, match="NAMETOOLONG"):  # littlefs found no room for the name
            flash.put(path, b"lost")
    flash.chip.failing = False
    flash.put("/one/new", b"third")
    assert Flash(flash.image()).files() == files | {"/one/new": b"third"}


def test_a_warning_that_comes_as_the_screen_goes_dark_waits_to_be_read(player):
    player.start("classic")
    player.handheld.flash.chip.failing = True
    player.press("ENTER", "MODE", "UP", "ENTER")
    player.wait(10_000)
    player.press("ENTER")
    assert "Cannot save" in player.bottom_line


def test_the_simulator_keeps_its_saves_between_runs_holds_included(data_folder):
    with PersistentHandheld(load_board(), data_folder) as first:
        Player(first).start("scratchzee").press("RIGHT", "ENTER")
    assert Player(PersistentHandheld(load_board(), data_folder)).table == Player(first).table


def test_the_simulator_sets_a_damaged_file_aside_whole(data_folder):
    data_folder.mkdir()
    (data_folder / "game.sav").write_bytes(bytes(500_000))
    with PersistentHandheld(load_board(), data_folder) as handheld:
        Player(handheld).start("classic")
    assert (data_folder / "game.sav.1").stat().st_size == 500_000
    assert (data_folder / "game.sav").stat().st_size < 200


@pytest.mark.parametrize(("mended", "keys"), [(False, []), (True, []), (True, ["CLEAR"])])
def test_the_simulator_says_not_saved_only_if_it_is_so(data_folder, capsys, mended, keys):
    data_folder.write_text("in the folder's way")
    with PersistentHandheld(load_board(), data_folder) as first:
        Player(first).start("classic")
        if mended:
            data_folder.unlink()
        first.press(*keys)
    assert ("The game was not saved" in capsys.readouterr().err) != mended
    if mended:
        assert Player(PersistentHandheld(load_board(), data_folder)).table == Player(first).table


def test_the_simulator_tells_at_the_start_that_it_cannot_save(data_folder):
    data_folder.write_text("in the folder's way")
    with pytest.raises(UserError, match=r"Cannot save in .*data: .*POCKETZEE_DATA"):
        in_process("play", "--terminal")
