"""Works the menus as a player would: reads the screen, and presses keys."""

import re

from pocketzee.engine.rules import GAMES

from .handheld import Handheld
from .keypad import Keypad
from .reader import read_text
from .upright import Upright

_LONGEST_MENU = 12


def choose(handheld: Keypad, label: str) -> None:
    """Take the menu item or button whose label starts like this."""
    for arrow in ["DOWN"] * _LONGEST_MENU + ["UP"] * _LONGEST_MENU:
        if "{" + label in read_text(handheld.frame()):
            handheld.press("ENTER")
            return
        handheld.press(arrow)
    raise LookupError(f"{label!r} is not on offer:\n{read_text(handheld.frame())}")


def press_key(handheld: Keypad, key: str) -> None:
    """During play. On a board without the key, takes its button on the bottom line."""
    if key in handheld.board["keys"]:
        handheld.press(key)
        return
    label = {"CLEAR": "Roll", "MODE": "Menu", "2ND": "Pause"}[key]
    for _ in range(2 * _LONGEST_MENU):  # twice round, as a notice may hide the buttons at first
        lines = read_text(handheld.frame()).splitlines() or [""]
        if key == "MODE" and lines[0].startswith("MENU"):
            return  # where there is no cursor, UP opens it
        if "{" + label in lines[-1]:
            handheld.press("ENTER")
            return
        handheld.press("RIGHT" if label in lines[-1] else "UP")
    raise LookupError(f"{label!r} is not on offer:\n{read_text(handheld.frame())}")


def open_game(handheld: Keypad, name: str) -> None:
    """From power-on to the first roll of a game, or to the saved one if it is of this kind.

    A saved game of another kind is left at the question whether to abandon it.
    """
    title, screen = GAMES[name].title, read_text(handheld.frame())
    finished = re.match(r"FINAL SCORE|A TIE|.* WINS", screen)
    resumed = screen and not finished and "POCKETZEE" not in screen  # blank: not lit yet
    if finished:
        choose(handheld, "Quit")
        handheld.press("ENTER")  # lights the start screen
    elif resumed:
        press_key(handheld, "MODE")
    choose(handheld, "New game")
    # The list opens on the saved game's kind. The pause names it too, but is not always in reach.
    if resumed and "{" + title + "}" in read_text(handheld.frame()):
        handheld.press("LEFT")
    else:
        choose(handheld, title)


def obey_game_option(handheld: Handheld, name: str) -> None:
    """`--game`, whichever way up the screen is. After a crash, the crash screen stays."""
    try:
        open_game(Upright(handheld), name)
    except LookupError:
        if not handheld.crashes:
            raise
