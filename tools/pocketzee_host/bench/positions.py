"""The saved games that the bench starts from, written by the firmware's own code."""

import random
from types import SimpleNamespace
from typing import Any

from pocketzee.engine.game import HUMAN, MOST_PLAYERS, SEAT_NAMES
from pocketzee.engine.hand import Hand
from pocketzee.engine.rules import GAME_NAMES

from ..image.filesystem import Flash
from ..sim.handheld import BLOCKS
from ..standins.world import World

Files = dict[str, bytes]

_COACH = len(SEAT_NAMES) - 1
_GAMES_PLAYED = 16  # of each kind: enough to fill the lists of scores


class _Saves:
    def __init__(self, **settings: int) -> None:
        self._flash = flash = Flash.holding({}, BLOCKS)
        chance = random.Random(0)
        os = SimpleNamespace(urandom=chance.randbytes, mkdir=flash.mkdir, rename=flash.rename)
        self.firmware = World({"os": os}, open=flash.open).load("pocketzee.saves").Saves()
        vars(self.firmware.settings).update(settings, changed=True)

    def start(self, name: str, seats: list[int], turns: int = 0) -> Any:
        """After so many turns, or all there are, in each of which the first roll is taken."""
        game = self.firmware.new_game(name, seats)
        for _ in range(turns):
            if game.is_over():
                break
            if game.is_waiting():
                game.start_turn()
            hand, card = Hand(game.rules, game.dice), game.card
            box = next(box for box in range(len(card.scores)) if card.may_fill(box, hand))
            game.fill(box, not card.offer(box, hand))
        if game.is_waiting():
            game.start_turn()
        return game

    def files(self) -> Files:
        self.firmware.store()
        return self._flash.files()


def first_turn(name: str, players: int = 1, **settings: int) -> Files:
    saves = _Saves(**settings)
    saves.start(name, [HUMAN] * players)
    return saves.files()


def dearest_hint(name: str) -> Files:
    """All dice differ, and only the top box is filled, which brings in Jokers and repeats."""
    saves = _Saves()
    game = saves.start(name, [HUMAN])
    game.card.score(game.rules.top_box, [1] * game.rules.dice)
    game.dice = [*range(1, game.rules.dice), game.rules.faces]
    return saves.files()


def last_round(name: str) -> Files:
    """The most to draw and to hold: coach mode, four seats and full lists of scores.

    The first seat is a computer's, and it is about to move. With no animation, a roll's first
    picture is its fullest.
    """
    saves = _Saves(coach=1, animation=0)
    for played in GAME_NAMES * _GAMES_PLAYED:
        saves.firmware.records().count(saves.start(played, [HUMAN], turns=100))
    boxes = len(saves.start(name, [HUMAN]).rules.boxes)
    game = saves.start(name, [_COACH] + [HUMAN] * (MOST_PLAYERS - 1), MOST_PLAYERS * (boxes - 1))
    game.cards[1].scores[0] = 999  # sure of a high score
    return saves.files()
