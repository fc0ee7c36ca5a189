"""What is in memory when: an import takes too long to follow a key, and the heap is small."""

import random
import traceback

import pytest

from player import Player
from pocketzee.engine.rules import GAMES
from pocketzee_host.bench import positions
from pocketzee_host.image.strip import strip_types


def loaded(player):
    modules = player.handheld.world.modules
    return {name for name in modules if name.startswith("pocketzee")} - {"pocketzee.coach"}  # empty


@pytest.mark.parametrize("seed", range(6))
def test_no_key_waits_for_an_import(seed):
    game = list(GAMES)[seed % len(GAMES)]
    saves = positions.last_round(game) if seed < len(GAMES) else {}
    player = Player.with_saves({path.split("/")[-1]: data for path, data in saves.items()})
    world, chance, late = player.handheld.world, random.Random(seed), set()
    load, press = world.load, world.load("pocketzee.app").App._press.__code__

    def load_and_note(name):
        if name not in world.modules:
            late.update(name for frame, _ in traceback.walk_stack(None) if frame.f_code is press)
        return load(name)

    world.load = load_and_note
    for _ in range(1500):
        player.press(chance.choice(["ENTER", "DOWN"] * 3 + ["UP", "RIGHT", "MODE", "CLEAR", "2ND"]))
    assert not player.handheld.crashes
    assert not late


def test_a_look_at_every_menu_item_leaves_nothing_behind(player):
    player.start("classic").handheld.restart()
    at_the_table = loaded(player)
    player.press("MODE", "DOWN")
    assert "{Hint}" in player.screen
    for item in ("Help", "Settings", "New game"):
        player.choose(item)
        player.press("MODE", "MODE")
    player.press("MODE")
    assert "Roll" in player.screen
    assert loaded(player) == at_the_table


def test_scores_that_cannot_be_saved_stay_in_memory(player):
    player.start("classic").handheld.flash.chip.failing = True
    player.play_out()
    player.wait(3000)
    player.choose("Play again")
    assert "pocketzee.records" in loaded(player)
    player.handheld.flash.chip.failing = False
    player.press("CLEAR")
    assert "scores.sav" in player.saves


def test_a_second_game_takes_no_more_than_the_first(player):
    player.start("classic")
    first = loaded(player)
    player.press("MODE")
    player.choose("Hint")
    player.play_out()
    player.choose("Play again")
    assert loaded(player) == first


def test_the_build_drops_what_only_types_need_and_keeps_the_line_numbers():
    source = """\
from micropython import const
from .a import (
    Both,
    Typed,
)
from .b import Default, OnlyTyped as Alias
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
_SIZE = const(3)
def f(x: Typed, y: Alias = Default) -> Both:
    z: Typed = Both()
"""
    kept = ["", "from .a import Both", "", "", "", "from .b import Default", "", "", ""]
    assert strip_types(source).splitlines() == kept + source.splitlines()[9:]
