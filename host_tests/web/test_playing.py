"""The page plays as the handheld does."""

from base64 import b64encode

import pytest

from browsing import Visitor
from opening import open_deal
from player import Player
from pocketzee.engine.rules import GAME_NAMES
from pocketzee_host.boards.board import load_board
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.sim.keyboard import KEYBOARD
from pocketzee_host.sim.keypad import Keypad
from pocketzee_host.sim.reader import read_text
from pocketzee_host.standins.world import World

pytestmark = pytest.mark.web
PHONES = {"small": (320, 520), "upright": (390, 664), "on its side": (844, 340)}
PHONES |= {"small on its side": (568, 270), "tablet": (768, 950), "split": (412, 400)}
PHONES |= {"half a phone": (360, 340), "old on its side": (533, 320)}
AS_BROWSERS_SAY = {"return": "Enter", "enter": "NumpadEnter", "space": "Space"}


class Recorder(Keypad):
    """CPython's handheld, which notes each press and the picture that it comes to rest at."""

    def __init__(self):
        self.handheld = Handheld(load_board(), seed=3)
        self.handheld.hardware.set_usb(True)  # the page has no battery gauge either
        self.board = self.handheld.board
        self.presses = []

    def frame(self):
        return self.handheld.frame()

    def press(self, *keys):
        for key in keys:
            self.handheld.press(key)
            self.handheld.wait(2000)
            self.presses.append((key, self.frame()))

    set_key = wait = None  # only whole presses can be played again


def phone(size):
    viewport = dict(zip(("width", "height"), PHONES[size], strict=True))
    return {"viewport": viewport, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_whole_game_of_hints_and_its_review_give_the_same_frames_as_cpython(visit, game):
    recorder = Recorder()
    player = Player(recorder).start(game)
    player.follow_the_hints()
    player.choose("Review")
    assert "Skill" in player.screen
    visitor = visit()
    visitor.handheld.load_dice(recorder.handheld.rolled)
    for number, (key, frame) in enumerate(recorder.presses):
        visitor.page.keyboard.press(visitor.handheld.keyboard[key])
        visitor.wait(2400)
        assert visitor.handheld.frame() == frame, f"press {number}:\n{read_text(frame)}"


def test_every_key_of_the_simulators_keyboard_works(visit):
    visitor = visit()
    for key, names in KEYBOARD.items():
        for name in names:
            is_arrow = name == key.lower() and key != "ENTER"
            typed = "Arrow" * is_arrow + (name.title() if len(name) > 1 else name)
            visitor.page.keyboard.down(AS_BROWSERS_SAY.get(name, typed))
            assert visitor.page.locator(".down").get_attribute("data-key") == key
            visitor.page.keyboard.up(AS_BROWSERS_SAY.get(name, typed))


def test_the_mouse_makes_long_presses_and_repeats(visit):
    visitor = visit().start("official", "62636")

    def hold(key, milliseconds):
        visitor.page.hover(f"[data-key={key}]")
        visitor.page.mouse.down()
        visitor.wait(milliseconds)
        visitor.page.mouse.move(0, 0)
        visitor.page.mouse.up()
        visitor.wait(1000)

    hold("ENTER", 500)
    assert visitor.held == [0, 2, 4]
    hold("RIGHT", 600)
    assert "[3]<" in visitor.screen


def test_digits_hold_that_die(visit):
    visitor = visit("?game=classic")
    for digit in "1232":
        visitor.page.keyboard.press(digit)
    visitor.wait(400)
    assert visitor.held == [0, 2]


def test_a_key_is_let_go_when_the_window_loses_the_keyboard(visit):
    visitor = visit().start("official", "12346")
    visitor.page.keyboard.down("ArrowRight")
    visitor.page.evaluate("dispatchEvent(new Event('blur'))")
    visitor.wait(2000)
    assert "[2]<" in visitor.screen


@pytest.mark.parametrize("size", PHONES)
def test_it_fits_a_phone_with_whole_pixels_and_keys_for_thumbs(visit, size):
    page, (width, height) = visit(**phone(size)).page, PHONES[size]
    boxes = [part.bounding_box() for part in page.locator("canvas, #note p, main button").all()]
    assert len(boxes) == 12
    for at, box in enumerate(boxes):
        right, bottom = box["x"] + box["width"], box["y"] + box["height"]
        assert min(box["x"], box["y"], width - right, height - bottom) >= 0
        for other in boxes[:at]:
            across = min(right, other["x"] + other["width"]) - max(box["x"], other["x"])
            down = min(bottom, other["y"] + other["height"]) - max(box["y"], other["y"])
            assert min(across, down) < 0.1
    for key in page.locator("[data-key]").all():
        assert min(key.bounding_box()["width"], key.bounding_box()["height"]) >= 44
    at = {key: page.locator(f"[data-key='{key}']").bounding_box() for key in KEYBOARD}
    assert at["2ND"]["x"] < at["MODE"]["x"] < at["LEFT"]["x"] <= at["CLEAR"]["x"] < at["ENTER"]["x"]
    assert at["MODE"]["y"] == at["UP"]["y"] < at["DOWN"]["y"] < at["CLEAR"]["y"] <= at["ENTER"]["y"]
    scale = page.locator("canvas").bounding_box()["width"] * 3 / 128
    assert scale == pytest.approx(round(scale), abs=0.001)
    assert round(scale) >= 5


def test_thumbs_play_and_neither_scroll_nor_zoom(visit):
    visitor = visit(**phone("upright"))
    page = visitor.page
    for key in ("ENTER", "ENTER", "CLEAR"):
        page.tap(f"[data-key={key}]")
        visitor.wait(400)
    assert visitor.roll == 2
    fingers = page.context.new_cdp_session(page)
    for step in range(10):
        spread = [{"id": way + 1, "x": 190, "y": 330 + way * (10 + 15 * step)} for way in (-1, 1)]
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": spread}
        fingers.send("Input.dispatchTouchEvent", touch)
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("[visualViewport.scale, visualViewport.pageTop]") == [1, 0]


def test_a_finger_holds_a_die_and_fills_a_box(visit):
    visitor = visit(**phone("upright"))
    visitor.handheld.load_dice([2, 2, 3, 3, 3])

    def tap(pattern):
        scale = visitor.page.locator("canvas").bounding_box()["width"] / 128
        x, y = visitor.place_of(pattern)
        visitor.page.tap("canvas", position={"x": x * scale, "y": y * scale})
        visitor.wait(600)

    for pattern in ("New game", "Official", r"\[3]"):
        tap(pattern)
    assert visitor.held == [2]
    tap("House")
    tap("House")
    assert visitor.reload().total == 25


def test_the_mouse_holds_a_group_spells_a_name_and_wakes_the_screen(visit):
    visitor = visit().tap("New game", "Players")
    visitor.choose("Add a name")
    assert "Zoé" in visitor.tap("Z", "O", "É", "OK").screen
    visitor.tap("back", "back").start("official", "62636")
    assert visitor.tap_die(2, 500).held == [0, 2, 4]
    visitor.wait(600_000)
    assert visitor.touch(5, 5).held == [0, 2, 4]
    visitor.press("CLEAR")
    assert visitor.roll == 2


def test_keys_that_have_no_latin_letter_go_by_their_place(visit):
    visitor = visit("?game=classic")

    def strike(key, code):
        for kind in ("keydown", "keyup"):
            visitor.page.dispatch_event("body", kind, {"key": key, "code": code})
        visitor.wait(400)
        return visitor

    assert strike("é", "Digit2").held == [1]
    assert "MENU" in strike("ь", "KeyM").screen
    assert "MENU" in strike("b", "KeyM").screen
    assert "MENU" not in strike("m", "Semicolon").screen


def test_flip_screen_is_neither_offered_nor_obeyed_and_stays_in_the_saves(visit):
    player = Player.simulated().change("Flip screen")
    player.wait(3000)
    visitor = visit().put_in_storage(player.saves)
    visitor.choose("More")
    visitor.choose("Settings")
    assert "Animation" in visitor.screen
    assert "Flip" not in visitor.screen
    visitor.press("ENTER")
    assert Player.with_saves(visitor.saves).handheld.hardware.panel.upside_down


def test_a_phone_stays_awake_for_real_dice_until_the_handheld_sleeps(visit):
    count = """window.locks = 0;
        if (navigator.wakeLock)
          navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""
    assert visit(before=count).start("official").page.evaluate("locks") == 0
    visitor = visit(before=count).use_real_dice().start("official")
    visitor.wait(240_000)
    assert visitor.page.evaluate("locks") == 1
    visitor.wait(120_000)
    assert visitor.page.evaluate("locks") == 0


def test_the_piezo_plays_its_notes_unless_sound_is_off(visit):
    listen = """window.notes = [];
        const set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (...given) {
          notes.push(given[0]);
          return set.apply(this, given);
        };"""
    visitor = visit(before=listen).start("official")
    visitor.press("ENTER")
    assert visitor.page.evaluate("notes")[-2] == World({}).load("pocketzee.screen").HOLD[0]
    silent = visit(before=listen).change("Sound").start("official")
    silent.press("ENTER")
    assert silent.page.evaluate("notes") == []


def test_left_alone_it_goes_dark_and_no_timer_is_left(visit):
    visitor = visit().start("official", "12346")
    visitor.wait(600_000)
    assert visitor.dark
    assert visitor.reads("Asleep")
    assert visitor.handheld.timers == 0
    visitor.press("ENTER")
    assert visitor.dice == "12346"


def test_it_plays_on_the_real_clock_too(browser, host):
    host.has_virtual_clock = False
    visitor = Visitor(browser().new_page())
    visitor.page.goto(host.address + "?game=official&deal=7")
    player = Player.simulated()
    open_deal(player.handheld, "official", 7)
    at_rest = b64encode(player.handheld.frame()).decode()
    assert visitor.page.wait_for_function("wanted => frame() === wanted", arg=at_rest)


def test_the_keys_rest_while_the_about_box_is_open_and_work_after_it(visit):
    visitor = visit()
    visitor.click("About & saves")
    assert visitor.reads("install Pocketzee on it")
    visitor.press("ENTER")  # its Play button
    assert "POCKETZEE" in visitor.screen
    visitor.press("ENTER")
    assert "NEW GAME" in visitor.screen


def test_a_crash_is_told_and_the_game_can_be_left_behind(visit):
    visitor = visit().start("official", "12346")
    game = visitor.saves["game.sav"]
    visitor.page.evaluate("worker.postMessage({kind: 'key', name: 'no such key', isDown: true})")
    assert visitor.reads("KeyError")
    visitor.click("Restart without the game")
    assert "POCKETZEE" in visitor.switched_on().screen
    assert visitor.saves == {"game.sav.1": game}
