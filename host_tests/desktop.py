"""Replays a simulated game under the `micropython` program."""

import json
import os
import platform
import re
import subprocess
from binascii import crc32
from functools import cache
from pathlib import Path

import pytest

from pocketzee_host import standins
from pocketzee_host.boards.board import load_board
from pocketzee_host.image.build import code_files, compile_module, device_files
from pocketzee_host.image.filesystem import Flash
from pocketzee_host.image.strip import strip_types
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.sim.reader import read_text


class Recorder(Handheld):
    """Notes what is done to it, and takes a frame every so often, in animations too."""

    def __init__(self, frame_ms=100):
        self._frame_ms = frame_ms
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
            span = min(milliseconds, self._frame_ms)
            super().wait(span)
            self.steps += [span * 1000, "frame"]
            self.frames.append(self.frame())
            milliseconds -= span


@cache
def rig():
    """Our scripts and the stand-ins, compiled, since they share the firmware's heap."""
    sources = {path.stem: path for path in Path(__file__).with_name("on_micropython").glob("*.py")}
    for name in ("clock", "hardware", "machine", "panel"):
        sources[f"standins/{name}"] = Path(standins.__file__).with_name(f"{name}.py")
    return {
        f"{name}.mpy": compile_module(strip_types(path.read_text("utf-8")), path.name, "x64")
        for name, path in sources.items()
    }


def run_on_micropython(micropython, script, folder, heap, *arguments):
    """It is told no path of this computer, whose length would move everything in the heap."""
    if platform.machine() not in ("x86_64", "AMD64"):
        pytest.skip("the desktop MicroPython has viper only on x86-64")
    files = device_files(load_board()) | code_files("x64")
    (folder / "flash").write_bytes(Flash.holding(files, 352).image())
    (folder / "standins").mkdir(exist_ok=True)
    for name, code in rig().items():
        (folder / name).write_bytes(code)
    command = [micropython, "-X", f"heapsize={heap}", "-m", script, *arguments]
    env = os.environ | {"MICROPYPATH": ""}
    result = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=1500
    )
    said = re.sub(r"(?m)^\w{64}\n", "", result.stdout)[-2000:] + result.stderr
    assert result.returncode == 0, f"exit status {result.returncode}\n{said}"
    return result.stdout.splitlines()


def assert_same_frames(micropython, recorder, folder, heap, free_bytes=0):
    """`free_bytes` is all that the firmware is left with once it has started, if given."""
    (folder / "dice").write_bytes(bytes(recorder.rolled))
    (folder / "steps").write_text("\n".join(map(json.dumps, recorder.steps)))
    replayed = run_on_micropython(micropython, "replay", folder, heap, str(free_bytes))
    for theirs, ours in zip(replayed, recorder.frames, strict=True):
        pages = [ours[start : start + 128] for start in range(0, 1024, 128)]
        assert theirs == "".join(f"{crc32(page):08x}" for page in pages), read_text(ours)
