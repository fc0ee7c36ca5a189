import os
import select
import signal
import subprocess

import pytest

from command import POCKETZEE
from player import Player
from pocketzee.engine.rules import GAMES
from pocketzee_host.boards.board import load_board
from pocketzee_host.sim.fingers import Fingers
from pocketzee_host.sim.kept import KeptHandheld
from pocketzee_host.sim.terminal import render

termios = pytest.importorskip("termios")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (128, 34)])
def test_the_whole_picture_and_the_keys_fit(player, game, columns, rows):
    player.start(game)
    lines = render(player.handheld, columns, rows)
    assert lines == render(player.handheld, columns + 9, rows + 9)
    assert "CLEAR" in "".join(lines)


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (128, 34)])
def test_a_dark_screen_says_that_it_is_asleep(player, columns, rows):
    player.press("2ND")
    assert "Asleep. Press a key." in render(player.handheld, columns, rows)


def test_flip_screen_turns_the_picture_and_leaves_its_text_readable(player):
    upright = render(player.handheld, 80, 24)
    flipped = render(player.change("Flip screen").handheld, 80, 24)
    assert flipped[:16] != upright[:16]
    assert flipped[16:] == upright[16:]


@pytest.mark.parametrize("gap_ms", [0, 15, 33, 80])
def test_pasted_typed_or_repeating_arrows_all_count_and_stop_when_the_keys_do(player, gap_ms):
    player.start("classic")
    fingers = Fingers(player.handheld)
    for _ in range(63):
        fingers.tap("RIGHT")
        fingers.wait(gap_ms)
    for _ in range(100):
        fingers.wait(15)
        assert player.screen.split("<")[0].count("[") == 63 % 5 + 1


def read_until(terminal, expected):
    seen = b""
    while expected not in seen:
        assert select.select([terminal], [], [], 60)[0], seen.decode()
        seen += os.read(terminal, 65536)


@pytest.fixture
def session():
    """`pocketzee play` with no display: the process, and our end of its terminal."""
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "TERM": "xterm", "PYTHONUTF8": "1"}
    environment |= {"COLUMNS": "80", "LINES": "24"}
    game = subprocess.Popen([POCKETZEE, "play"], stdin=theirs, stdout=theirs, env=environment)
    try:
        read_until(ours, b"{New game}")
        os.write(ours, b"\r\x1b[B\r")
        read_until(ours, b"Sum 0/63")
        yield game, ours
        assert termios.tcgetattr(theirs) == before
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGTERM])
def test_with_no_display_it_plays_in_the_terminal_and_leaves_it_as_found(session, ending):
    game, ours = session
    os.write(ours, ending) if isinstance(ending, bytes) else game.send_signal(ending)
    read_until(ours, b"\x1b[?25h")  # the cursor is back
    game.wait(60)


def test_a_long_paste_counts_to_its_last_key(session, data_folder):
    game, ours = session
    os.write(ours, b"\x1b[C" * 403 + b"\rq")
    read_until(ours, b"\x1b[?25h")
    game.wait(60)
    player = Player(KeptHandheld(load_board(), data_folder))
    assert (player.held, player.roll) == ([403 % 5], 1)
