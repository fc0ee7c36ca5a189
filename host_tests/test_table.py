"""Several players, and undo."""

import pytest

from pocketzee.engine.rules import GAMES

NOTHING = "12246"


def can_undo(player):
    player.press("MODE")
    offered = "Undo" in player.screen
    player.press("MODE")
    return offered


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_turn_goes_round_and_each_player_sees_their_score_first(player, game, players):
    player.seat(players).start(game)
    for seat in range(1, players + 1):
        assert f"{{P{seat}}} 0" in player.screen
        points = sum(map(int, player.dice))
        player.fill("Chance")
        assert player.screen.startswith(f"PLAYER {seat} +{points} {points}\n")
        assert f"Chance {points}<" in player.screen
        assert player.bottom_line.startswith(f"{{ENTER}} Player {seat % players + 1}")
        player.press("CLEAR", "DOWN", "ENTER")
    assert "{P1}" in player.screen


def test_a_doubled_enter_does_not_skip_the_hand_over(player):
    player.seat(2).start("classic").go_to("Chance")
    player.hold("ENTER", 40)
    player.wait(100)
    player.press("ENTER")
    player.handheld.restart()
    assert "Player 2" in player.bottom_line


def test_the_hand_over_shows_a_bonus_and_a_long_total_leaves_the_badge_readable(player):
    hands = [str(min(face, 8)) * 6 + "123456" for face in range(1, 21)]
    player.seat(2).start("scratchzee", *hands)
    for box in GAMES["scratchzee"].boxes[:-1]:
        player.fill(box.name)
        assert (box.name == "Sixes") == ("+36+72" in player.screen)
        player.press("ENTER")
        player.fill_or_scratch(box.name)
        player.press("ENTER")
    player.wait(2000)
    assert "{P1} 970" in player.screen


def test_anyone_can_look_at_every_card(player):
    player.seat(3).start("scratchzee", "888811", "123456").fill("Eights")
    player.press("ENTER", "MODE")
    player.choose("Everyone's cards")
    assert player.screen.startswith("PLAYER 2 0")
    player.press("LEFT")
    assert "Eights 32" in player.screen
    player.press("DOWN")
    assert "DITRIO" in player.screen
    player.press("ENTER")
    assert player.dice == "123456"


def test_the_ranking_shows_ties(player):
    player.seat(3).start("official", NOTHING * 36, "66655", "11112", "66655")
    for box in [*GAMES["official"].boxes]:
        for _ in range(3):
            player.fill_or_scratch(box.name)
            if not player.finished:
                player.press("ENTER")
    assert player.screen.splitlines()[:4] == [
        "A TIE",
        "1= Player 1 43 top ten: AAA",
        "1= Player 3 43 top ten: CCC",
        "3. Player 2 21 top ten: BBB",
    ]


def test_in_classic_a_player_with_repeat_yahtzees_plays_on_alone(player):
    player.seat(2).start("classic", (NOTHING + "66666") * 3, NOTHING * 30)
    others = [box.name for box in GAMES["classic"].boxes if box.name != "Yahtzee"]
    for first, second in zip(["Yahtzee", *others], ["Yahtzee"] * 3 + others, strict=False):
        for box in (first, second):
            player.fill_or_scratch(box)
            if "Player" in player.bottom_line:
                player.press("ENTER")
    for box in others[-2:]:
        assert "{P2}" in player.screen
        player.fill_or_scratch(box)
    assert player.screen.startswith("PLAYER 2 WINS\n1. Player 2 280")


def test_undo_gives_back_the_dice_with_no_rolls_and_the_next_roll_stays(player):
    player.start("classic", "33355", "12346", "66666").fill("Threes")
    player.press("ENTER")
    for box in ("Fives", "Full House"):
        player.undo()
        player.handheld.restart()
        player.press("CLEAR")
        assert (player.dice, player.roll, player.total) == ("33355", 3, 0)
        player.fill(box)
        assert (player.dice, player.roll, player.held) == ("12346", 1, [])
    assert player.total == 25


def test_the_next_players_roll_survives_two_undos(player):
    player.seat(2).start("classic", "33355", "12346", "66666").fill("Threes")
    player.press("ENTER")
    for box in ("Fives", "Chance"):
        player.undo()
        assert "{P1} 0" in player.screen
        player.fill(box)
    player.press("ENTER")
    assert (player.dice, "{P2}" in player.screen) == ("12346", True)


@pytest.mark.parametrize(
    ("players", "keys", "possible"),
    [
        (1, ["ENTER", "DOWN"], True),
        (1, ["CLEAR"], False),
        (2, ["ENTER", "DOWN"], True),
        (2, ["ENTER", "ENTER"], False),
        (2, ["ENTER", "CLEAR"], False),
    ],
)
def test_undo_lasts_until_a_reroll_or_the_next_players_first_move(player, players, keys, possible):
    player.seat(players).start("classic")
    assert not can_undo(player)
    player.fill("Chance")
    player.press(*keys)
    assert can_undo(player) == possible


@pytest.mark.parametrize(
    ("game", "moves", "before", "after"),
    [
        ("classic", [("66666", "Yahtzee")], 0, 50),
        ("classic", [("66666", "Yahtzee")] * 3, 150, 250),
        ("official", [("66666", "Yahtzee"), ("66666", "Sixes"), ("22222", "Twos")], 180, 290),
        ("official", [("66666", "Sixes"), ("55555", "Fives"), ("44123", "Fours")], 55, 98),
        ("scratchzee", [("888888", "Eights"), ("777777", "Sevens"), ("666123", "Sixes")], 90, 180),
    ],
)
def test_undo_takes_only_that_entry_with_its_bonus(player, game, moves, before, after):
    player.start(game, *[dice for dice, _ in moves], "123456")
    for _, box in moves:
        player.fill(box)
    assert player.total == after
    player.undo()
    assert (player.total, can_undo(player)) == (before, False)
    player.press("ENTER")
    assert player.total == after
