"""Hints, coach mode and computer players, on the handheld."""

import re
from statistics import mean

import pytest

from player import Player
from pocketzee.engine.rules import GAMES
from pocketzee_host.image.build import tables
from pocketzee_host.solver.strengths import play_games
from pocketzee_host.solver.tables import make_hands

EVERY_GAME = pytest.mark.parametrize("game", GAMES)


def hint(player):
    player.press("MODE")
    player.choose("Hint")
    return player.bottom_line


def expected(line):
    return float(line.split()[-1])


def test_the_hint_holds_the_best_dice_and_names_the_score_to_expect(player):
    player.start("official", "16616", "34")
    player.press("ENTER")
    line = hint(player)
    assert (line[:10], player.held) == ("Hold these", [1, 2, 4])
    assert expected(line) == pytest.approx(265.1, abs=0.3)
    player.wait(5000)
    assert player.bottom_line == line
    player.press("CLEAR")
    assert player.dice == "36646"


@pytest.mark.parametrize(
    ("rolls", "words", "box"),
    [(["23456"], "Fill this", "LARGE STRAIGHT"), (["22356"] * 3, "Fill this", "TWOS")],
)
def test_the_hint_points_at_a_box(player, rolls, words, box):
    player.start("classic", *rolls).press(*["CLEAR"] * (len(rolls) - 1))
    assert words in hint(player)
    player.press("LEFT", "RIGHT")
    assert player.cursor.y > 16
    assert player.bottom_line.startswith(box)


def test_the_hint_knows_a_forced_joker_and_when_to_scratch(player):
    player.start("official", "22222", "44444", "12346", *["22346"] * 6).fill("Yahtzee")
    hint(player)
    player.press("ENTER")
    assert player.shown_in("Fours") == "{20}"
    for box in ("Chance", "Twos"):
        player.fill(box)
    player.press("CLEAR", "CLEAR")
    assert hint(player).startswith("Scratch this")


def test_a_game_that_used_a_hint_is_marked_even_after_a_power_cut(player):
    hint(player.start("classic"))
    player.handheld.restart()
    player.play_out()
    player.handheld.restart()
    player.choose("More")
    player.choose("High scores")
    assert "hints" in player.screen


def test_the_coach_is_not_loaded_until_it_is_used(player):
    player.start("scratchzee").play_out()
    assert not [name for name in player.handheld.world.modules if "coach" in name]


@pytest.mark.parametrize("kind", ["hands", "values"])
@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (None, "missing"),
        (lambda table: table[:-9], "damaged"),
        (lambda table: b"", "damaged"),
        (lambda table: table[:999] + bytes([table[999] ^ 1]) + table[1000:], "damaged"),
    ],
)
def test_without_a_sound_table_the_hint_says_why_and_everyone_still_plays(player, kind, harm, why):
    path = f"/pocketzee/coach/classic-{kind}.bin"
    table = player.handheld.tables.pop(path)
    if harm:
        player.handheld.tables[path] = harm(table)
    player.change("Coach mode").seat("person", "Coach").start("classic")
    assert hint(player) == f"Table {why}: flash again"
    player.play_out()


def test_a_computer_that_lacks_its_table_says_so(player):
    del player.handheld.tables["/pocketzee/coach/official-values.bin"]
    hand_over_to(player, "Coach").press("ENTER")
    player.wait(600)
    assert player.bottom_line == "Table missing: flash again"


def test_coach_mode_speaks_after_a_costly_move_only(player):
    player.change("Coach mode").start("official", "11666", "12346", "55555", "12346")
    player.fill("Full House")
    loss, better = player.bottom_line.split(" better: ")
    assert (float(loss), better) == (pytest.approx(265.1134 - 253.9092, abs=0.3), "keep 6 6 6")
    player.press(*["ENTER", "RIGHT"] * 4)
    player.next_dice("5")
    player.press("CLEAR")
    assert "better" not in player.bottom_line


def follow_the_hints(player):
    while not player.finished:
        advice = hint(player)
        player.press("CLEAR" if advice.startswith("Hold") else "ENTER")
        if advice.startswith("Scratch"):
            player.choose("Scratch") if "write 0" in player.screen else pytest.fail(player.screen)


def review(player):
    total = player.total
    player.choose("Review")
    par, skill, luck = map(
        int, re.search(r"Par (\S+) Skill (\S+) Luck (\S+)", player.screen).groups()
    )
    assert par + skill + luck == total
    return par, skill, player.screen.splitlines()[2:-1]


def test_one_mistake_is_all_that_the_review_finds_and_an_undone_one_is_forgiven(player):
    player.change("Coach mode").start("official", "11666").fill("Ones")
    player.undo()
    player.handheld.restart()
    player.fill("Full House")
    player.handheld.restart()
    follow_the_hints(player)
    par, skill, lessons = review(player)
    assert (par, skill, len(lessons)) == (255, -11, 1)
    assert lessons[0].startswith("T1 keep 6 6 6 +11.")


@EVERY_GAME
def test_the_review_shows_the_three_costliest_moves(player, game):
    player.change("Coach mode").start(game).play_out()
    _, skill, lessons = review(player)
    losses = [float(lesson.split("+")[1]) for lesson in lessons]
    assert len(losses) == 3
    assert losses == sorted(losses, reverse=True)
    assert sum(losses) < -skill


def test_there_is_no_review_of_a_game_that_the_coach_saw_only_part_of(player):
    player.start("classic").fill("Chance")
    switch_coach_mode(player)
    player.play_out()
    assert "Review" not in player.bottom_line


def hand_over_to(player, who, game="official", *rolls):
    player.seat("person", who).start(game, "12346" + "7" * (game == "scratchzee"), *rolls)
    player.fill("Chance")
    assert f"{{ENTER}} {who} 2" in player.bottom_line
    player.press("ENTER")
    return player


def test_the_computers_turn_starts_on_the_hand_over_press_and_can_be_followed(player):
    hand_over_to(player, "Coach", "official", "16616", "62", "6")
    seen = []
    while "Roll" in player.screen:
        step = (player.dice, player.held, player.bottom_line)
        if "3Kind -" in player.screen or re.search(r"3Kind \d", player.screen):
            seen += [step] * (step not in seen)
        player.wait(200)
    hints = "ENTER hurry MODE menu"
    assert seen[:3] == [
        ("16616", [], hints),
        ("16616", [1, 2, 4], hints),
        ("66626", [1, 2, 4], hints),
    ]
    assert seen[-1][2] == "YAHTZEE +50"
    assert player.screen.startswith("COACH 2 +50 50")


@EVERY_GAME
@pytest.mark.parametrize("who", ["Rookie", "Regular", "Coach"])
def test_keys_hurrying_pauses_and_power_cuts_do_not_change_the_computers_turn(game, who):
    def outcome(meddle):
        player = hand_over_to(Player.simulated(), who, game)
        meddle(player)
        player.wait(10_000)
        assert player.screen.startswith(f"{who.upper()} 2")
        return player.screen, player.handheld.rolled

    def cut_and_pause(player):
        player.wait(900)
        player.handheld.restart()
        player.press("2ND")
        player.wait(90_000)
        player.press("ENTER")

    undisturbed = outcome(lambda player: None)
    assert outcome(lambda player: player.press("CLEAR", "DOWN", "RIGHT", "CLEAR")) == undisturbed
    assert outcome(lambda player: player.press("ENTER")) == undisturbed
    assert outcome(cut_and_pause) == undisturbed


def test_a_hurried_turn_is_over_in_a_second(player):
    hand_over_to(player, "Rookie", "classic", "11246", "335", "335").press("ENTER")
    player.wait(600)
    assert player.screen.startswith("ROOKIE 2")


def test_a_doubled_hurry_does_not_skip_what_the_computer_scored(player):
    hand_over_to(player, "Rookie", "classic", "23456").hold("ENTER", 40)
    player.wait(200)
    player.press("ENTER")
    assert player.screen.startswith("ROOKIE 2 +40")
    assert "pocketzee.coach.advisor" not in player.handheld.world.modules


def test_the_menu_cannot_move_for_the_computer_or_undo_its_box(player):
    hand_over_to(player, "Coach", "official", "16616")
    for wait_ms in (1000, 10_000):
        player.wait(wait_ms)
        player.press("MODE")
        assert player.screen.startswith("MENU")
        assert not re.search("Hint|Scratch|Undo", player.screen)
        player.press("MODE")


def test_a_computer_can_take_the_first_seat_and_sets_no_high_score(player):
    player.seat("Coach", "person").start("classic").play_out()
    assert player.screen.startswith("COACH 1 WINS")
    player.handheld.restart()
    player.choose("More")
    player.choose("High scores")
    assert re.findall(r"[A-Z]{3} \d+", player.screen)[0].startswith("BBB")
    assert "2. " not in player.screen


@EVERY_GAME
def test_the_tables_of_hands_are_the_rules(game):
    assert tables()[f"/pocketzee/coach/{game}-hands.bin"] == make_hands(GAMES[game]), (
        "run `make tables`"
    )


def test_all_tables_fit_in_512_kib():
    assert len(tables()) == 2 * len(GAMES)
    assert sum(map(len, tables().values())) <= 512 * 1024


@pytest.mark.device
def test_the_three_computer_players_differ_clearly():
    rookie, regular, coach = (mean(play_games("official", seat, 300)) for seat in (1, 2, 3))
    assert rookie + 15 < regular < coach - 15


def test_a_hint_that_is_followed_after_an_undo_draws_no_criticism(player):
    player.change("Coach mode").start("classic", "11666").fill("Ones")
    player.undo()
    assert hint(player).startswith("Fill this")
    player.press("ENTER")
    assert player.bottom_line == "Full House +25"


def test_after_an_undo_a_comment_names_only_a_move_that_could_be_made(player):
    player.change("Coach mode").start("classic", "11666").fill("Ones")
    player.undo()
    player.fill("Chance")
    assert player.bottom_line.endswith("better: Full House")


def switch_coach_mode(player):
    player.press("MODE")
    player.choose("Settings")
    player.choose("Coach mode")
    player.press("LEFT")


def test_refused_moves_while_coach_mode_is_off_for_a_moment_leave_the_review(player):
    player.change("Coach mode").start("classic", "12246" * 3).press("CLEAR", "CLEAR")
    switch_coach_mode(player)
    player.fill("Yahtzee")
    player.press("ENTER", "CLEAR")
    assert player.bottom_line.startswith("No rolls left")
    switch_coach_mode(player)
    player.play_out()
    assert "Review" in player.bottom_line


def run_out_of_memory_in(player, module, method):
    """Until the list that it returns is emptied."""
    world, shortage = player.handheld.world, [True]
    load, (owner, name) = world.load, method.split(".")

    def load_and_starve(wanted):
        is_new, loaded = wanted not in world.modules, load(wanted)
        if is_new and wanted == f"pocketzee.coach.{module}":
            whole = getattr(getattr(loaded, owner), name)

            def starved(*arguments):
                if shortage:
                    raise MemoryError
                return whole(*arguments)

            setattr(getattr(loaded, owner), name, starved)
        return loaded

    world.load = load_and_starve
    return shortage


SHORTAGES = pytest.mark.parametrize(
    ("module", "method"),
    [
        ("lattice", "Lattice.__init__"),
        ("advisor", "Advisor._fills"),
        ("advisor", "Advisor._rerolls"),
    ],
)


@SHORTAGES
def test_a_hint_that_runs_out_of_memory_says_so_and_can_be_asked_again(player, module, method):
    shortage = run_out_of_memory_in(player.start("official", "11666"), module, method)
    assert hint(player) == "The coach is out of memory"
    shortage.clear()
    assert hint(player).startswith("Hold these")


@SHORTAGES
def test_coach_mode_and_computers_play_on_without_memory(player, module, method):
    run_out_of_memory_in(player, module, method)
    player.change("Coach mode").seat("person", "Coach").start("classic").play_out()
    assert "Review" not in player.bottom_line


def test_memory_that_is_short_only_while_the_coach_thinks_ahead_leaves_the_review(player):
    shortage = run_out_of_memory_in(player, "advisor", "Advisor._rerolls")
    player.change("Coach mode").start("classic").wait(1000)
    shortage.clear()
    player.play_out()
    assert "Review" in player.bottom_line
