"""The bytes of a saved game. docs/saves.md describes every version."""

import struct

from micropython import const

from .engine.game import HUMAN, MOST_PLAYERS, ROLLS, SEAT_NAMES, Game, Move
from .engine.rules import GAME_NAMES

VERSION = 2  # of all the files

_OPEN = const(0xFFFF)
_NOBODY = const(0xFF)


class Reader:
    """Takes numbers off a payload, and raises ValueError unless they are there and in range."""

    def __init__(self, payload: bytes) -> None:
        self._payload = payload
        self._at = 0

    def take(self, layout: str) -> "tuple[int, ...]":
        start = self._at
        self._at += struct.calcsize("<" + layout)
        expect(self._at <= len(self._payload))
        return struct.unpack_from("<" + layout, self._payload, start)

    def below(self, limit: int) -> int:
        byte = self.take("B")[0]
        expect(byte < limit)
        return byte

    def rest(self) -> bytes:
        return self._payload[self._at :]


def expect(sound: object) -> None:
    if not sound:
        raise ValueError("not a save")


def pack_game(game: Game) -> bytes:
    no_dice = [0] * len(game.dice)
    move = game.last_move or Move(_NOBODY, 0, no_dice, None, 0)
    head = [GAME_NAMES.index(game.name), len(game.cards)] + game.seats
    head += [game.player, game.rolls_left, game.held]
    dice = game.dice + (game.seen_dice or no_dice) + move.dice
    payload = bytes(head + dice + game.marks + [move.player, move.box])
    numbers = [move.score, move.extra]
    for card in game.cards:
        numbers += [card.extra] + card.scores
    words = [_OPEN if number is None else number for number in numbers]
    return payload + struct.pack("<I%dH" % len(words), game.id, *words) + game.notes


def unpack_game(payload: bytes, version: int) -> Game:
    reader = Reader(payload)
    name = GAME_NAMES[reader.below(len(GAME_NAMES))]
    game = Game(name, [HUMAN])
    if version > 1:
        players = reader.below(MOST_PLAYERS + 1)
        game = Game(name, [reader.below(len(SEAT_NAMES)) for _ in range(players)])
        game.player = reader.below(players)
    game.rolls_left = reader.below(ROLLS + 1)
    game.held = reader.below(1 << len(game.dice))
    game.dice = _take_dice(reader, game) or []
    game.id = 1
    if version > 1:
        game.seen_dice = _take_dice(reader, game)
        move_dice = _take_dice(reader, game)
        game.marks = list(reader.take("%dB" % players))
        player, box, game.id, score, extra = reader.take("BBIHH")
        if move_dice:
            expect(player < players and box < len(game.rules.boxes))
            game.last_move = Move(player, box, move_dice, _score(score), extra)
    for card in game.cards:
        card.extra = reader.take("H")[0]
        card.scores = [_score(word) for word in reader.take("%dH" % len(card.scores))]
    game.notes = reader.rest()
    expect(game.dice and (game.last_move or game.is_over() or not game.is_waiting()))
    return game


def _take_dice(reader: Reader, game: Game) -> list[int] | None:
    """Zeros are no dice."""
    dice = [reader.below(game.rules.faces + 1) for _ in range(game.rules.dice)]
    expect(all(dice) or not any(dice))
    return dice if dice[0] else None


def _score(word: int) -> int | None:
    return None if word == _OPEN else word
