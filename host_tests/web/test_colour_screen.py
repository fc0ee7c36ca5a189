"""The page's colour screen."""

from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from player import Player
from pocketzee_host.image.looks import palette
from pocketzee_host.sim.reader import read_text

pytestmark = pytest.mark.web


def colour_frame(page):
    address = page.evaluate("document.querySelector('canvas').toDataURL()")
    levels = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB").tobytes()
    colours = palette()["COLOURS"]
    numbers = {colours[at : at + 3]: at // 3 for at in range(0, len(colours), 3)}
    return bytes(numbers[levels[at : at + 3]] for at in range(0, len(levels), 3))


def test_it_goes_on_with_the_game_as_a_sprig_shows_it_takes_taps_and_is_remembered(visit):
    visitor = visit().start("official", "66654")
    visitor.click("Colour screen")
    tab = visitor.switched_on().handheld
    tab.frame = lambda: colour_frame(visitor.page)
    visitor.press("RIGHT", "ENTER")
    assert visitor.held == [1]
    assert visitor.tap_die(2).tap_die(2).held == [1]
    visitor.press("LEFT")
    sprig, above_the_keys = Player.simulated("sprig").start("official", "66654"), slice(160 * 117)
    sprig.press("RIGHT", "ENTER")
    assert tab.frame()[above_the_keys] == sprig.handheld.frame()[above_the_keys]
    visitor.tap("Sixes", "Sixes")
    assert "Sixes {18}" in read_text(visitor.reload().handheld.frame())
    visitor.click("OLED screen")
    del tab.frame
    assert visitor.switched_on().total == 18


def test_on_a_small_phone_the_dialogs_buttons_are_in_view(visit):
    visitor = visit(viewport={"width": 375, "height": 667})
    visitor.click("About & saves")
    for button in visitor.page.locator("#about button").all():
        box = button.bounding_box()
        assert 0 < box["y"] < 667 - 12 - box["height"]
