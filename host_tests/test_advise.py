"""`pocketzee advise`, as someone with real dice types it."""

import re
import subprocess
import sys

import pytest

from command import in_process, pocketzee
from pocketzee.engine.rules import GAMES
from pocketzee_host.common.errors import UserError

ALL_BUT_CHANCE = ",".join(f"{box.name}=0" for box in GAMES["official"].boxes[:-1])


def moves(*arguments, game="official"):
    """The final mean of each move, best first."""
    lines = in_process("advise", "--game", game, *arguments).splitlines()[2:]
    return {move: float(mean) for move, mean, _ in (re.split("  +", line) for line in lines)}


def test_the_published_positions():
    first = moves("11666")
    assert next(iter(first)) == "Hold 6 6 6"
    assert first["Hold 6 6 6"] == pytest.approx(265.1134, abs=0.05)
    assert first["Score 25 in Full House"] == pytest.approx(253.9092, abs=0.05)
    assert list(moves("11346", "--roll", 2))[:2] == ["Hold 3 4", "Hold 1 1"]


@pytest.mark.parametrize("dice", [["1 1 6 6 6"], ["1,1,6,6,6"], list("11666"), ["6, 1, 6, 1, 6"]])
def test_a_hand_may_be_typed_in_any_way(dice):
    assert moves(*dice) == moves("11666")


@pytest.mark.parametrize(
    "filled",
    [
        ["--filled", "SIXES=18,Three-of-a-Kind=0"],
        ["--filled", "sixes = 18, 3 of a kind = 0,"],
        ["--filled", "3_of_a_kind=0", "--filled", "sixes=18"],
    ],
)
def test_a_box_may_be_named_in_any_way(filled):
    assert moves("11666", *filled) == moves("11666", "--filled", "Sixes=18,3 of a Kind=0")


def test_the_last_roll_of_a_game_has_a_certain_score():
    assert moves("23456", "--roll", 3, "--filled", ALL_BUT_CHANCE) == {
        "Score 20 in Chance": 20,
        "Scratch Chance": 0,
    }


def test_the_short_list_has_the_best_box_and_all_has_every_move():
    assert any(move.startswith("Score") for move in moves("11346"))
    assert len(moves("12346", "--all")) == 31 + 7 + 13


def test_a_joker_is_forced_and_earlier_ones_count():
    plain = moves("44444", "--roll", 3, "--filled", "yahtzee=50,ones=5")
    assert list(plain) == ["Score 20 in Fours, +100", "Scratch Fours, +100"]
    richer = moves("44444", "--roll", 3, "--filled", "yahtzee=150,ones=5")
    assert richer == pytest.approx({move: mean + 100 for move, mean in plain.items()})


def test_classic_repeats_and_scratchzee_has_six_dice():
    repeat = moves("22222", "--filled", "yahtzee=250", game="classic")
    assert next(iter(repeat)) == "Score 100 in Yahtzee"
    assert next(iter(moves("888888", game="scratchzee"))) == "Score 130 in Scratchzee"


@pytest.mark.parametrize(
    ("dice", "filled", "reason"),
    [
        ("1166", "", "has 5 dice, not 4"),
        ("11667", "", "No die shows 7"),
        ("11660", "", "No die shows 0"),
        ("1166x", "", "one digit for each die"),
        ("1166²", "", "one digit for each die"),
        ("", "", "one digit for each die"),
        ("11666", "sixes", "not BOX=SCORE"),
        ("11666", "sixes=-6", "not BOX=SCORE"),
        ("11666", "sixs=6", "Did you mean Sixes"),
        ("11666", "0=1", "no box '0'"),
        ("11666", "sixes=6,SIXES=12", "Sixes is given twice"),
        ("11666", "twos=3", "0, 2, 4, 6, 8 or 10"),
        ("11666", "chance=31", "0 or 5 to 30"),
        ("11666", "full house=20", "0 or 25"),
        ("11666", "yahtzee=100", "100 more for each later one"),
        ("11666", "yahtzee=150", "fills another box"),
        ("11666", ALL_BUT_CHANCE + ",chance=5", "game is over"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(dice, filled, reason):
    with pytest.raises(UserError, match=reason):
        moves(dice, "--filled", filled)


def test_a_refusal_is_one_line_and_a_failure():
    result = pocketzee("advise", "--game", "scratchzee", "11666")
    assert (result.returncode, result.stderr) == (1, "A hand has 6 dice, not 5.\n")


def test_advice_needs_no_solver_extra():
    script = (
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None;"
        "from pocketzee_host.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "advise", "--game", "classic", "11666"]
    assert "Hold 6 6 6" in subprocess.check_output(command, text=True, timeout=60)


@pytest.mark.parametrize(
    ("game", "labels", "name"),
    [
        ("official", "3Kind,3 OAK,3oak,3K", "3 of a Kind"),
        ("official", "SStrt,SmStr", "Small Straight"),
        ("classic", "LStrt,LgStr", "Large Straight"),
        ("classic", "⚂", "Threes"),
        ("scratchzee", "House,FHouse,HO", "Full House"),
        ("scratchzee", "5Kind,5 OAK", "Five of a Kind"),
        ("scratchzee", "Szee,Scratch", "Scratchzee"),
        ("scratchzee", "3Pair", "Three Pair"),
        ("scratchzee", "Fuller", "Fuller House"),
    ],
)
def test_a_box_may_be_named_as_the_handheld_labels_it(game, labels, name):
    def advice(box):
        dice = "123456"[: 5 + (game == "scratchzee")]
        return in_process("advise", dice, "--game", game, "--filled", f"{box}=0")

    assert {advice(label) for label in labels.split(",")} == {advice(name)}
