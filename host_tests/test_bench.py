"""The budgets, on the emulated RP2040. Its counts of cycles and bytes repeat exactly."""

import pytest

from pocketzee_host.bench import games, lessons
from pocketzee_host.bench.budgets import LABELS, USUAL_WAY_FACTOR, budgets
from pocketzee_host.bench.report import print_report

# These three are over their budgets, as docs/performance.md explains. This keeps them from growing.
HEAP_KB = 84.5
PLAIN_KEY_MS = 115
LESSON_HEAP_KB = 153


@pytest.mark.device
@pytest.mark.parametrize(
    ("measure", "game"),
    [
        (games.measure_whole_game, "scratchzee"),
        (games.measure_other_screens, "scratchzee"),
        (games.measure_colour, "scratchzee"),
        (games.measure_real_dice, "scratchzee"),
        (games.measure_start, "scratchzee"),
        (games.measure_hint, "official"),
        (games.measure_hint, "scratchzee"),
        (games.measure_battery, "scratchzee"),
        (games.measure_plain_battery, "scratchzee"),
    ],
)
def test_the_handheld_keeps_its_budgets(uf2, measure, game):
    figures = measure(uf2, game)
    for name in figures.keys() - {"lit", "result"}:  # these two have no budget
        assert 0 < figures[name] <= budgets(game)[name], name


@pytest.mark.device
def test_a_key_is_answered_at_once(uf2):
    figures = games.measure_response(uf2, "scratchzee")
    for name in ("move", "key", "behind a save", "wake"):
        assert 0 < figures[name] <= budgets("scratchzee")[name], name
    usual = games.measure_the_usual_way(uf2, "scratchzee")["usual move"]
    assert usual >= USUAL_WAY_FACTOR * figures["move"]


@pytest.mark.device
def test_the_heap_stays_small_and_nothing_happens_between_keys(uf2):
    figures = games.measure_heap(uf2, "scratchzee")
    assert figures["idle"] == 0
    assert figures["heap"] <= HEAP_KB


@pytest.mark.device
def test_without_animation_a_roll_waits_for_no_more_than_its_save(uf2):
    assert games.measure_plain_rolls(uf2, "scratchzee")["plain key"] <= PLAIN_KEY_MS


@pytest.mark.device
def test_the_review_training_and_deals_answer_keys_in_time(uf2):
    figures = lessons.measure_lessons(uf2, "scratchzee")
    assert 0 < figures["key"] <= budgets("scratchzee")["key"]
    assert figures["lesson heap"] <= LESSON_HEAP_KB


def test_the_report_marks_each_budget_that_is_missed(capsys):
    figures = dict.fromkeys(LABELS, 0) | {"move": 11, "usual move": 30, "hint": 400, "landing": 80}
    print_report({"classic": figures, "scratchzee": figures | {"usual move": 40}})
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert [line for line in lines if "missed" in line] == [
        "| The same done the usual way, ms | 3 times ours | 30 (missed) | 40 |",
        "| First hint: the answer, ms | 300 or 500 | 400 (missed) | 400 |",
    ]
