import json
import platform
import re
import subprocess
from binascii import crc32
from pathlib import Path

import pytest

import pocketzee_host
from player import Player
from pocketzee.engine.rules import GAMES
from pocketzee_host.boards.board import load_board
from pocketzee_host.image.build import bytecode, device_files
from pocketzee_host.image.filesystem import Flash
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.sim.reader import read_text

# Objects are twice the size on a 64-bit computer, and the stand-ins need room too.
HEAP = "200K"
HEAP_FOR_EVERYTHING = "280K"


class Recorder(Handheld):
    """Notes what is done to it, and takes a frame every 100 ms, in animations too."""

    def __init__(self):
        self.steps, self.frames = [], []
        super().__init__(load_board(), seed=3)

    def _run(self):
        self.hardware.stall = lambda span_us: None  # the desktop's files take no virtual time
        super()._run()

    def set_key(self, key, down):
        self.steps.append([key, down])
        super().set_key(key, down)

    def wait(self, milliseconds):
        while milliseconds > 0:
            span = min(milliseconds, 100)
            super().wait(span)
            self.steps += [span * 1000, "frame"]
            self.frames.append(self.frame())
            milliseconds -= span


def run_on_micropython(micropython, script, folder, heap, *arguments):
    if platform.machine() not in ("x86_64", "AMD64"):
        pytest.skip("the desktop MicroPython has viper only on x86-64")
    files = device_files(load_board()) | bytecode("x64")
    (folder / "flash").write_bytes(Flash.holding(files, 352).image())
    script = Path(__file__).parent / "on_micropython" / script
    tools = Path(pocketzee_host.__file__).parent.parent
    command = [micropython, "-X", f"heapsize={heap}", script, folder / "flash", tools, *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=1500)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    return result.stdout.splitlines()


def assert_same_frames(micropython, recorder, folder, heap):
    recording = folder / "recording"
    recording.write_text("\n".join(map(json.dumps, [recorder.rolled, *recorder.steps])))
    replayed = run_on_micropython(micropython, "replay.py", folder, heap, recording)
    for theirs, ours in zip(replayed, recorder.frames, strict=True):
        pages = [ours[start : start + 128] for start in range(0, 1024, 128)]
        assert theirs == "".join(f"{crc32(page):08x}" for page in pages), read_text(ours)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_gives_the_same_frames_under_micropython(game, micropython, tmp_path):
    player = Player(Recorder()).start(game, "5" * GAMES[game].dice)
    player.wait(2000)
    player.press("MODE", "DOWN", "MODE", "2ND", "ENTER")
    player.play_out()
    assert_same_frames(micropython, player.handheld, tmp_path, HEAP)


def test_so_do_the_coach_and_every_screen_around_the_game(micropython, tmp_path):
    player = Player(Recorder()).change("Coach mode").seat("person", "Regular").start("classic")
    player.press("MODE")
    player.choose("Hint")
    player.play_out()
    for button in ("Name", "Coach", "Card"):
        player.choose(button)
        player.press("DOWN", "ENTER")
    player.choose("Quit")
    player.press("UP")
    player.choose("More")
    for _ in range(5):
        player.press("ENTER", "DOWN", "RIGHT", "UP", "MODE", "DOWN")
    assert_same_frames(micropython, player.handheld, tmp_path, HEAP_FOR_EVERYTHING)


@pytest.mark.device
def test_the_heap_does_not_grow_over_1000_games_and_the_coach_still_loads(micropython, tmp_path):
    *games, hint = run_on_micropython(micropython, "marathon.py", tmp_path, HEAP_FOR_EVERYTHING)
    assert len(games) == 1000
    for name in GAMES:
        live = [int(line.split()[1]) for line in games if line.startswith(name)]
        print(name, live[::30])
        # By 50 games of a kind its lists of scores are full.
        assert max(live[-100:]) <= max(live[50:150])
    assert re.fullmatch(r"scratchzee .* Expect [0-9.]+", hint)
