"""Hours of play in the heap of the budget. test_bench.py has the worst case on the emulator."""

import pytest

import tour
from desktop import Recorder, assert_same_frames
from player import Player
from pocketzee_host.bench import games, probes
from pocketzee_host.bench.budgets import HEAP_BYTES
from pocketzee_host.image.build import sources

STARTED_BYTES = 123_000  # on the device, at the start screen
# On a 64-bit computer the parts were measured to take 1.6 to 1.7 times as much.
DESKTOP_FREE_BYTES = (HEAP_BYTES - STARTED_BYTES) * 8 // 5
HOUR_MS = 3_600_000


def at_a_full_table(player):
    player.change("Coach mode").add_names("Ann", "Ben", "Cy")
    return player.seat("Coach", "person", "Rookie", "Ann", "Ben", "Cy")


@pytest.mark.device
def test_the_device_has_as_much_room_after_its_start_as_these_tests_assume(uf2):
    pico, _ = games.start(uf2, probes.IN_USE, "New game")
    pico.wait(1000)  # for what it loads in spare time
    assert pico.ask(probes.ALLOCATED_PIN) <= STARTED_BYTES


@pytest.mark.device
def test_the_tour_passes_every_screen(player):
    world, seen = player.handheld.world, {*player.handheld.world.modules}
    load = world.load
    world.load = lambda name: seen.add(name) or load(name)
    tour.tour(at_a_full_table(player), whole_games=True)
    assert {name for name in sources() if ".screens." in name} - seen == set()


@pytest.mark.soak
def test_three_hours_of_it_with_as_little_room_under_the_desktop_micropython(micropython, tmp_path):
    """The emulator is too slow for this."""
    player = at_a_full_table(Player(Recorder(frame_ms=1000)))
    while player.handheld.hardware.clock.now_us < 3 * HOUR_MS * 1000:
        tour.tour(player, whole_games=True, lessons=False)
        tour.tour(player, whole_games=False, lessons=False)
    assert_same_frames(micropython, player.handheld, tmp_path, "1M", DESKTOP_FREE_BYTES)


@pytest.mark.device
def test_whole_games_with_their_reviews_training_and_a_deal_there_too(micropython, tmp_path):
    """Once round. Unlike the Pico's, this MicroPython leaks a block for each viper function that
    it loads, and hours of lessons would pepper its heap with them."""
    player = at_a_full_table(Player(Recorder(frame_ms=1000)))
    tour.tour(player, whole_games=True)
    tour.tour(player, whole_games=False)
    assert_same_frames(micropython, player.handheld, tmp_path, "1M", DESKTOP_FREE_BYTES)
