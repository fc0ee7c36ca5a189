"""Scripts written for a release lead to the same dice, cards and settings today."""

import os
from pathlib import Path

import pytest

from pocketzee_host.boards.board import load_board
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.sim.script import Script
from pocketzee_host.standins.world import World

SCRIPTS = sorted((Path(__file__).parent / "released").glob("*.txt"))


def digits(numbers):
    return "".join(map(str, numbers))


def describe_game(game):
    if not game:
        return ["no game"]
    turn = f"player {game.player} dice {digits(game.dice)} held {game.held} rolls {game.rolls_left}"
    return [f"{game.name} seats {digits(game.seats)} {turn} marks {digits(game.marks)}"] + [
        ",".join("" if score is None else str(score) for score in card.scores) + f"+{card.extra}"
        for card in game.cards
    ]


def describe_settings(settings):
    contrast, pause = (
        (4, 48, 127, 255)[settings.brightness],
        (30, 60, 120, 300)[settings.auto_pause],
    )
    seats = "".join("0123-"[getattr(settings, f"seat_{seat}")] for seat in (1, 2, 3, 4))
    switches = f"{settings.flip} {settings.animation} {settings.preview}"
    return f"{settings.sound} {contrast} {switches} {pause} {settings.coach} {seats}"


def describe_scores(saves):
    words = list(saves.records().initials)
    for name in ("classic", "official", "scratchzee"):
        record = saves.records().by_game[name]
        if record.games:
            best = [f"{entry.initials}{entry.score}" for entry in record.top[:3]]
            words.append(",".join([f"{name}:{record.games}", *best]))
    return " ".join(words)


def what_is_saved(handheld):
    saves = World({"os": os}, open=handheld.flash.open).load("pocketzee.saves").Saves()
    return " | ".join(
        [*describe_game(saves.game), describe_settings(saves.settings), describe_scores(saves)]
    )


def assert_it_leads_where_it_did(path, monkeypatch):
    board, game = path.stem.split(".")
    handheld = Handheld(load_board(board))
    lines = enumerate(path.read_text().splitlines(), 1)
    recorded = [(number, line[7:]) for number, line in lines if line.startswith("text # ")]
    assert len(recorded) > 40

    def check(_):
        number, state = recorded.pop(0)
        assert what_is_saved(handheld) == state, f"line {number}"

    monkeypatch.setattr(Script, "_print_text", check)
    Script(path, handheld).run(None if game == "start" else game)
    assert not recorded


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_released_script_leads_where_it_did(path, monkeypatch):
    assert_it_leads_where_it_did(path, monkeypatch)
