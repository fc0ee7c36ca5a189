"""A way through every screen, game and hint. The tests of memory take it: extend it with the UI."""

from pocketzee.engine.rules import GAMES


def visit(player, label, *keys):
    player.choose(label)
    player.press(*keys)


def ask_for_a_hint(player):
    player.press("MODE")
    player.choose("Hint")
    player.wait(400)
    assert "Expect" in player.bottom_line, player.screen


def scratch(player):
    player.press("MODE")
    player.choose("Scratch")
    if "SCRATCH A BOX" in player.screen:
        player.press("DOWN", "ENTER")
    player.wait(400)


def wait_for_a_person(player):
    for _ in range(40):
        if "Roll" in player.screen and "hurry" not in player.screen and "{P1}" not in player.screen:
            return
        player.press("ENTER")
        player.wait(1500)
    raise AssertionError(f"no person's turn comes:\n{player.screen}")


def leave_the_final_screen(player):
    """To the start screen."""
    if "Name" in player.bottom_line:
        visit(player, "Name", "DOWN")
        while "letter" in player.bottom_line:
            player.press("ENTER")
    visit(player, "Review", "RIGHT")
    assert "Par" in player.screen
    player.press("ENTER")
    visit(player, "Card", "RIGHT", "ENTER")
    visit(player, "Quit", "UP")


def look_around(player):
    """From the start screen, and back to it."""
    player.choose("More")
    for page in ("High scores", "Statistics", "Help"):
        visit(player, page, "RIGHT", "DOWN", "MODE")
    player.choose("Settings")
    visit(player, "Clear scores", "MODE", "MODE")
    visit(player, "Self-test", "ENTER", "ENTER")
    player.choose("New game")
    visit(player, "Players", "MODE", "MODE")


def open_a_game(player, game):
    """From the start screen to the turn of seat 2. Seat 1 is the Coach's, and coach mode is on."""
    player.choose("New game")
    player.choose(GAMES[game].title)
    if "Abandon it" in player.screen:
        player.choose("Abandon it")
    player.wait(1000)
    wait_for_a_person(player)
    ask_for_a_hint(player)


def use_the_menu(player):
    """In a person's turn, which it ends with a scratch that is undone."""
    for item in ("Everyone", "Help", "Settings"):
        player.press("MODE")
        visit(player, item, "DOWN", "MODE")
    player.press("2ND", "ENTER")
    scratch(player)
    player.press("MODE")
    player.choose("Undo")
    ask_for_a_hint(player)


def tour(player, whole_games):
    """From the start screen, and back to it."""
    look_around(player)
    for game in GAMES:
        open_a_game(player, game)
        if whole_games or game == "scratchzee":
            use_the_menu(player)
        if whole_games:
            player.play_out()
            leave_the_final_screen(player)
        else:
            player.press("MODE")
            visit(player, "Quit", "UP")
