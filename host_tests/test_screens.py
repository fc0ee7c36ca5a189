from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from pocketzee_host.art import fonts
from pocketzee_host.boards.board import load_board
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.sim.script import Script

SCREENS = Path(__file__).parent.parent / "docs" / "screens"
SCRIPTS = sorted(SCREENS.glob("*.txt"))


def pixels(path):
    with Image.open(path) as picture:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(picture)]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_golden_screens(script, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Script(script, Handheld(load_board())).run(None)
    drawn = list(tmp_path.iterdir())
    changed = [path.name for path in drawn if pixels(path) != pixels(SCREENS / path.name)]
    assert drawn
    assert not changed, f"see {tmp_path}; if the change is meant, run `make pictures`"


def test_every_picture_comes_from_a_script():
    words = {word for script in SCRIPTS for word in script.read_text().split()}
    assert {path.name for path in SCREENS.iterdir() if path not in SCRIPTS} <= words


def test_the_firmwares_fonts_are_the_drawn_ones():
    assert fonts.GLYPHS_FILE.read_text() == fonts.glyphs_source(), "run `make fonts`"


@pytest.mark.parametrize("font", fonts.drawings())
def test_no_two_characters_look_alike(font):
    def ink(rows):
        return {(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}

    glyphs = {name: ink(rows) for name, rows in fonts.drawings()[font].items() if name.isalnum()}
    alike = [a + b for a, b in combinations(glyphs, 2) if len(glyphs[a] ^ glyphs[b]) < 2]
    assert not alike
