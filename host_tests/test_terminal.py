import os
import select
import signal
import subprocess

import pytest

from command import POCKETZEE
from pocketzee.engine.rules import GAMES
from pocketzee_host.sim.terminal import render

termios = pytest.importorskip("termios")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (128, 34)])
def test_the_whole_picture_and_the_keys_fit(player, game, columns, rows):
    player.start(game)
    lines = render(player.handheld, columns, rows)
    assert lines == render(player.handheld, columns + 9, rows + 9)
    assert "CLEAR" in "".join(lines)


def test_flip_screen_turns_the_picture_and_leaves_its_text_readable(player):
    upright = render(player.handheld, 80, 24)
    flipped = render(player.change("Flip screen").handheld, 80, 24)
    assert flipped[:16] != upright[:16]
    assert flipped[16:] == upright[16:]


def read_until(terminal, expected):
    seen = b""
    while expected not in seen:
        assert select.select([terminal], [], [], 60)[0], seen.decode()
        seen += os.read(terminal, 65536)


@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGTERM])
def test_with_no_display_it_plays_in_the_terminal_and_leaves_it_as_found(ending):
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "TERM": "xterm", "PYTHONUTF8": "1"}
    environment |= {"COLUMNS": "80", "LINES": "24"}
    game = subprocess.Popen([POCKETZEE, "play"], stdin=theirs, stdout=theirs, env=environment)
    try:
        read_until(ours, b"{New game}")
        os.write(ours, b"\r\x1b[B\r")
        read_until(ours, b"Sum 0/63")
        os.write(ours, ending) if isinstance(ending, bytes) else game.send_signal(ending)
        read_until(ours, b"\x1b[?25h")  # the cursor is back
        game.wait(60)
        assert termios.tcgetattr(theirs) == before
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
