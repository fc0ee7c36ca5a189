"""Writes payloads made of named parts, the game among them. docs/saves.md describes them."""

import struct

from ..engine.game import FIRST_ID, Game

VERSION = 3  # of all the files
OPEN = 0xFFFF  # the score of an open box
MOVE = 4  # bytes, in the record of moves
LAST_DEAL = 999_999


def pack_parts(parts: dict[str, bytes]) -> bytes:
    return b"".join(
        [struct.pack("<BH", ord(tag), len(parts[tag])) + parts[tag] for tag in sorted(parts)]
    )


def pack_game(game: Game) -> bytes:
    words: list[int] = []
    for card in game.cards:
        words += [card.extra] + [OPEN if score is None else score for score in card.scores]
    parts = {
        "G": game.name.encode(),
        "S": bytes(game.seats),
        "T": struct.pack("<IBBB", game.id, game.player, game.rolls_left, game.held),
        "D": bytes(game.dice),
        "M": bytes(game.marks),
        "C": struct.pack("<%dH" % len(words), *words),
    }
    if game.seen_dice:
        parts["N"] = bytes(game.seen_dice)
    if move := game.last_move:
        score = OPEN if move.score is None else move.score
        parts["U"] = struct.pack("<BBHH", move.player, move.box, score, move.extra)
        parts["U"] += bytes(move.dice)
    if game.deal:
        parts["L"] = struct.pack("<I", game.deal)
    if game.is_real:
        parts["K"] = b""
    if max(game.who) >= FIRST_ID:
        parts["p"] = struct.pack("<%dH" % len(game.who), *game.who)
    if len(game.cards) > 1:
        parts["l"] = b"".join(game.latest)
    if game.moves:
        parts["m"] = struct.pack("<H", game.filed) + game.moves
    if game.old_notes:
        parts["r"] = game.old_notes
    return pack_parts(parts)
