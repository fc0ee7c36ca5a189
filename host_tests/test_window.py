import os
from unittest.mock import patch

import pytest
from PIL import Image, ImageChops

from player import Player
from pocketzee_host.sim.picture import DARK, LIT
from pocketzee_host.sim.upright import Upright
from pocketzee_host.sim.window import Window, can_open, pygame


@pytest.fixture
def window(player, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield Window(player.handheld)
    pygame.quit()


def send(window, *events):
    for kind, details in events:
        pygame.event.post(pygame.event.Event(kind, **details))
    return all(window.step(16) for _ in range(30))


def typed(key):
    return [(pygame.KEYDOWN, {"key": key}), (pygame.KEYUP, {"key": key})]


def clicked(place):
    details = {"pos": place, "button": pygame.BUTTON_LEFT}
    return [(pygame.MOUSEBUTTONDOWN, details), (pygame.MOUSEBUTTONUP, details)]


def test_keyboard_and_mouse_work_the_keys(window, player):
    send(window, *typed(pygame.K_RETURN))
    send(window, *clicked((520, 540)))
    send(window, *typed(pygame.K_RIGHT), *typed(pygame.K_RIGHT), *typed(pygame.K_RETURN))
    send(window, *typed(pygame.K_SPACE))
    assert (player.held, player.roll) == ([2], 2)
    assert not send(window, *typed(pygame.K_q))


def test_the_letters_that_a_sprigs_screen_names_can_be_typed(window):
    player = Player.simulated("sprig").start("classic")
    send(Window(player.handheld), *typed(pygame.K_d), *typed(pygame.K_k), *typed(pygame.K_l))
    assert (player.held, player.roll) == ([1], 2)


@pytest.mark.parametrize("board", ["sprig", "picopad", "picosystem"])
@pytest.mark.parametrize(("desktop", "is_enlarged"), [(768, False), (1080, True)])
def test_the_window_fits_the_desktop(window, monkeypatch, board, desktop, is_enlarged):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, desktop)])
    height = Window(Player.simulated(board).handheld).surface.height
    assert (height < desktop - 50, height > 720) == (True, is_enlarged)


def test_a_digit_holds_that_die(window, player):
    player.start("classic")
    send(window, (pygame.KEYDOWN, {"key": pygame.K_KP2, "unicode": "2"}))
    assert player.held == [1]


def test_keys_that_have_no_latin_letter_go_by_their_place(window, player):
    player.start("classic")
    french_two = {"key": ord("é"), "unicode": "é", "scancode": pygame.KSCAN_2}
    russian_m = {"key": ord("ь"), "unicode": "ь", "scancode": pygame.KSCAN_M}
    send(window, (pygame.KEYDOWN, french_two))
    assert player.held == [1]
    send(window, (pygame.KEYDOWN, russian_m), (pygame.KEYUP, russian_m))
    assert "MENU" in player.screen


@pytest.mark.parametrize("is_flipped", [False, True])
@pytest.mark.parametrize("board", ["reference", "sprig", "picopad", "waveshare-lcd-1.3"])
def test_a_click_holds_the_die_under_it_on_any_panel(window, board, is_flipped):
    player = Player.simulated(board)
    if is_flipped:
        player.handheld.app.saves.settings.flip = 1
        player.press("CLEAR")
    upright = Player(Upright(player.handheld))
    player.next_dice("12346")
    upright.start("classic")
    window = Window(player.handheld)

    def picture():
        send(window)
        return Image.frombytes(
            "RGB", window.surface.size, pygame.image.tobytes(window.surface, "RGB")
        )

    before = picture()
    player.type("4")
    left, top, right, bottom = ImageChops.difference(before, picture()).getbbox()
    assert upright.held == [3]
    send(window, *clicked(((left + right) // 2, (top + bottom) // 2)))
    assert upright.held == []


def test_a_roll_is_heard(window):
    send(window, *typed(pygame.K_RETURN))
    assert not pygame.mixer.get_busy()
    with patch("pygame.mixer.Sound", wraps=pygame.mixer.Sound) as sound:
        send(window, *typed(pygame.K_RETURN))
    assert max(sound.call_args_list[0].kwargs["buffer"]) > 0


def test_the_pixels_are_crisp(window):
    send(window)
    colours = {window.surface.get_at((x, y))[:3] for x in range(46, 574) for y in range(62, 200, 5)}
    assert colours == {DARK, LIT}


def test_a_computer_with_no_display_is_noticed(window):
    assert not can_open()


def test_a_computer_with_no_sound_card_plays_without_complaint(window, player, capfd):
    def no_card(*arguments, **options):
        os.write(2, b"ALSA lib confmisc.c:855:(parse_card) cannot find card '0'")
        raise pygame.error

    with patch("pygame.mixer.init", no_card):
        assert send(Window(player.handheld), *typed(pygame.K_RETURN))
    os.write(2, b"later errors")
    assert capfd.readouterr().err == "later errors"


def test_a_still_picture_is_sent_again_only_when_the_window_is_uncovered(window):
    send(window)
    with patch("pygame.display.flip") as flip:
        send(window)
        assert not flip.called
        send(window, (pygame.WINDOWEXPOSED, {}))
        assert flip.called
