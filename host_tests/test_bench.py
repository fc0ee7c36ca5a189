"""The budgets, on the emulated RP2040. Its counts of cycles and bytes repeat exactly."""

import pytest

from pocketzee_host.bench import games, worst_case
from pocketzee_host.bench.budgets import LABELS, budgets
from pocketzee_host.bench.report import print_report


@pytest.mark.device
@pytest.mark.parametrize(
    ("measure", "game"),
    [
        (games.measure_response, "official"),
        (games.measure_response, "scratchzee"),
        (games.measure_colour, "scratchzee"),
        (games.measure_real_dice, "scratchzee"),
        (games.measure_plain_rolls, "scratchzee"),
        (games.measure_parts, "scratchzee"),
        (games.measure_keys_in_a_review, "scratchzee"),
        (games.measure_start, "scratchzee"),
        (games.measure_hint, "official"),
        (games.measure_hint, "scratchzee"),
        (games.measure_battery, "scratchzee"),
        (games.measure_plain_battery, "scratchzee"),
        pytest.param(games.measure_whole_game, "scratchzee", marks=pytest.mark.soak),
    ],
)
def test_the_handheld_keeps_its_budgets(uf2, measure, game):
    figures = measure(uf2, game)
    for name in figures.keys() - {"lit", "result"}:  # these two have no budget
        assert 0 < figures[name] <= budgets(game)[name], name


@pytest.mark.device
def test_nothing_happens_between_keys(uf2):
    assert games.measure_idle(uf2, "scratchzee") == {"idle": 0}


@pytest.mark.device
def test_the_worst_case_fits_in_the_heap_and_the_stack_and_its_turns_are_quick(uf2):
    figures = worst_case.measure_worst_case(uf2, "scratchzee")
    for name in "stack", "tight key":
        assert 0 < figures[name] <= budgets("scratchzee")[name], name


@pytest.mark.device
@pytest.mark.parametrize(
    "board",
    [games.LARGEST_PANEL]
    + [pytest.param(one, marks=pytest.mark.soak) for one in ("sprig", "waveshare-lcd-1.3")],
)
def test_the_worst_case_fits_in_the_heap_in_colour_too(uf2, board):
    figures = worst_case.measure_worst_case_in_colour(uf2, "scratchzee", board)
    assert 0 < figures["stack"] <= budgets("scratchzee")["stack"]


def test_the_report_marks_each_budget_that_is_missed(capsys):
    figures = dict.fromkeys(LABELS, 0) | {"move": 11, "hint": 400, "landing": 80}
    print_report({"classic": figures, "scratchzee": figures | {"move": 12.1}})
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert [line for line in lines if "missed" in line] == [
        "| Cursor move or hold, ms | 12 | 11 | 12.1 (missed) |",
        "| First hint: the answer, ms | 300 or 500 | 400 (missed) | 400 |",
    ]
