"""What the build and the rule for memory may not change."""

import gc
import weakref
from unittest.mock import Mock

import pytest

from pocketzee_host.image.build import bytecode, sources
from pocketzee_host.image.constants import Constants
from pocketzee_host.image.looks import OLED, Look
from pocketzee_host.image.strip import strip_types
from pocketzee_host.standins.world import World


@pytest.mark.parametrize("item", ["Help", "Settings", "New game"])
def test_a_parts_code_is_freed_when_it_is_left(player, item):
    player.start("classic").press("MODE")
    player.choose(item)
    code = weakref.ref(type(player.handheld.app._nav.top))
    player.press("MODE")
    gc.collect()
    assert code() is None


def test_scores_that_cannot_be_saved_stay_in_memory(player):
    player.start("classic").handheld.flash.chip.failing = True
    player.play_out()
    player.wait(3000)
    player.choose("Again")
    player.handheld.flash.chip.failing = False
    player.press("CLEAR")
    player.wait(2500)
    assert "scores-classic.sav" in player.saves


def test_the_build_drops_what_only_types_need_and_keeps_the_line_numbers():
    source = """\
from .a import (
    Both,
    Typed,
)
from .b import Default, OnlyTyped as Alias
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
_SIZE = 3
def f(x: Typed, y: Alias = Default) -> Both:
    z: Typed = Both()
"""
    kept = ["from .a import Both", "", "", "", "from .b import Default", "", "", ""]
    assert strip_types(source).splitlines() == kept + source.splitlines()[8:]


def test_the_build_keeps_what_runs_in_place_of_a_type():
    source = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nelse:\n    a = 3\n"
    names = {}
    exec(strip_types(source), names)
    assert names["a"] == 3
    assert strip_types(source).splitlines()[4] == "    a = 3"


def test_the_build_puts_values_in_place_of_constants_and_keeps_the_line_numbers(tmp_path):
    texts = {
        "sizes": """\
import sys
WIDTH, LEFT = 320, -3
END = WIDTH - 2
NAMED = "é"
PLACE = len(sys.platform)
LONG = "a text of more than twenty-four letters"
""",
        "user": """\
from . import sizes
from .sizes import END, LEFT, LONG, PLACE
def f():
    return "é", END - LEFT, sizes.NAMED, PLACE, LONG, LONG
""",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    constants = Constants({f"p.{name}": tmp_path / name for name in texts})
    kept = texts["sizes"].splitlines()
    assert constants.folded("p.sizes").splitlines() == [kept[0], "", "", *kept[3:]]
    assert strip_types(constants.folded("p.user")).splitlines()[1::2] == [
        "from .sizes import LONG, PLACE",
        '    return "é", (318) - (-3), sizes.NAMED, PLACE, LONG, LONG',
    ]


@pytest.mark.parametrize("look", [OLED, Look((320, 240), True)])
def test_every_such_value_is_the_one_that_the_simulator_has(look):
    modules = {name: path for name, path in sources(look).items() if name.startswith("pocketzee.")}
    constants, world = (
        Constants(modules),
        World(dict.fromkeys(("machine", "os", "time"), Mock()), look),
    )
    found = [(name, *one) for name in modules for one in constants.of(name).items()]
    assert len(found) > 300
    assert [one for one in found if getattr(world.load(one[0]), one[1]) != one[2]] == []


@pytest.mark.parametrize("look", [OLED, Look((160, 128), True)])
def test_no_module_has_an_empty_table_of_objects_which_would_pin_its_neighbour(look):
    for path, code in bytecode(look=look).items():
        # After the header comes the count of names, in one byte or two, and then that of objects.
        assert code[6 if code[4] & 0x80 else 5] > 0 or path.startswith("/lib/"), path
