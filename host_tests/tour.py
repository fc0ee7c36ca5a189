"""A way through every screen, game and hint. The tests of memory take it: extend it with the UI."""

import re

from pocketzee.engine.rules import GAME_NAMES, GAMES


def visit(player, label, *keys):
    player.choose(label)
    player.press(*keys)


def ask_for_a_hint(player):
    player.press("MODE")
    player.choose("Hint")
    if "WHICH ROLL" in player.screen:
        player.choose("First")
    player.wait(400)
    assert re.search("Expect|Wins|Ties|win|tie", player.bottom_line), player.screen


def scratch(player):
    player.press("MODE")
    player.choose("Scratch")
    if "SCRATCH A BOX" in player.screen:
        player.press("DOWN", "ENTER")
    player.wait(400)


def wait_for_a_person(player):
    for _ in range(40):
        is_on_turn = "Roll" in player.screen and re.match(
            r"P\d:|[A-Z][a-z]+:|JOKER", player.bottom_line
        )
        if (is_on_turn and "hurry" not in player.bottom_line) or "{←} 1" in player.screen:
            return
        player.press("ENTER")
        player.wait(1500)
    raise AssertionError(f"no person's turn comes:\n{player.screen}")


def wait_for(player, *signs):
    for _ in range(300):
        if any(sign in player.screen for sign in signs):
            return
        assert "memory" not in player.screen, player.screen
        player.wait(100)
    raise AssertionError(f"none of {signs} shows:\n{player.screen}")


def read_a_lesson(player):
    player.press("RIGHT", "DOWN", "UP", "UP")
    wait_for(player, "% ends", "to come")


def review(player):
    player.choose("Review")
    wait_for(player, "Par")
    has_table = "Score" in player.screen
    player.press(*["ENTER"] * has_table)
    for _ in range(6):  # to someone who has made a mistake
        if "{T" in player.screen:
            player.press("ENTER")
            read_a_lesson(player)
            player.press("ENTER")
            break
        player.press("RIGHT")
    player.press(*["MODE"] * (1 + has_table))


def study(player):
    """From the start screen, and back to it."""
    player.choose("More")
    player.choose("Coach")
    visit(player, "Progress", "DOWN", "DOWN", "DOWN", "MODE")
    player.choose("Training")
    player.choose("Start")
    for _ in range(2):  # a mistake, and then a fresh position
        wait_for(player, "Your move")
        scratch(player)
        player.choose("Why")
        wait_for(player, "% ends", "to come")
        player.press("ENTER")
        player.choose("Next")
    wait_for(player, "Your move")
    player.press("MODE")
    visit(player, "Stop training", "MODE", "MODE", "MODE")


def play_a_deal(player):
    """From the start screen, and back to it."""
    player.choose("New game")
    visit(player, "Deal", "ENTER")
    if "Abandon it" in player.screen:
        player.choose("Abandon it")
    player.play_out()
    wait_for(player, "The Coach scores")
    leave_the_final_screen(player)


def leave_the_final_screen(player, lessons=True):
    """To the start screen."""
    if "More" in player.bottom_line:
        player.choose("More")
        if "Name" in player.screen:
            visit(player, "Name", "MODE", "MODE")
        visit(player, "High scores", "MODE")
    if lessons:
        review(player)
    visit(player, "Card", "RIGHT", "ENTER")
    visit(player, "Quit", "UP")


def look_around(player):
    """From the start screen, and back to it."""
    player.choose("More")
    for page in ("High scores", "Statistics", "Help"):
        visit(player, page, "RIGHT", "DOWN", "MODE")
    player.choose("People")
    player.press("ENTER")
    if "Rename" in player.screen:
        for page in ("Wins", "Statistics", "Progress", "Rename", "Remove"):
            visit(player, page, "MODE")
    player.press("MODE", "MODE")
    player.choose("Settings")
    visit(player, "Clear scores", "MODE", "MODE")
    visit(player, "Self-test", "ENTER", "ENTER")
    player.choose("New game")
    player.choose("Players")
    if "Seat 2} nobody" not in player.screen:
        visit(player, "Order", "MODE")
    player.press("MODE")
    visit(player, "Deal", "DOWN", "MODE", "MODE")
    visit(player, "Duel", "ENTER", "MODE", "MODE")


def open_a_game(player, game, real_dice=""):
    """From the start screen to the turn of seat 2. Seat 1 is the Coach's, and coach mode is on."""
    player.choose("New game")
    player.choose(GAMES[game].title)
    if "Abandon it" in player.screen:
        player.choose("Abandon it")
    player.wait(1000)
    wait_for_a_person(player)
    player.key_in(real_dice)
    ask_for_a_hint(player)


def key_in_a_hand(player):
    """From the start screen, and back to it."""
    player.use_real_dice()
    open_a_game(player, "scratchzee", "888123")
    player.press("MODE")
    visit(player, "Put a box right", "ENTER", "ENTER", "ENTER")
    player.key_in("112233")
    player.press("ENTER", "ENTER", "MODE")
    visit(player, "Quit", "UP")
    player.use_real_dice()


def switch_warnings(player):
    player.press("MODE")
    player.choose("Settings")
    visit(player, "Coach warns", "MODE")


def use_the_menu(player):
    """In a person's turn, which it ends with a scratch that is undone."""
    for item in ("Standings", "Everyone", "Who is", "High scores", "Help", "Settings"):
        player.press("MODE")
        visit(player, item, "DOWN", "MODE")
    if "2ND" in player.handheld.board["keys"]:
        player.press("2ND", "ENTER")
    switch_warnings(player)
    scratch(player)
    if "ARE YOU SURE" in player.screen:
        player.choose("Play it")
    switch_warnings(player)
    player.press("MODE")
    player.choose("Undo")
    ask_for_a_hint(player)


def tour(player, whole_games, lessons=True):
    """From the start screen, and back to it."""
    look_around(player)
    for game in GAME_NAMES:
        open_a_game(player, game)
        if whole_games or game == "scratchzee":
            use_the_menu(player)
        if whole_games:
            player.play_out()
            leave_the_final_screen(player, lessons)
        else:
            player.press("MODE")
            visit(player, "Quit", "UP")
    key_in_a_hand(player)
    if lessons:
        study(player)
    if lessons and whole_games:
        play_a_deal(player)
