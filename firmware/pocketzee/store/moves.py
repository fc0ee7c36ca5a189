"""The record of moves, beyond the latest that are saved with the game. See docs/saves.md."""

import struct

from ..engine.game import HUMAN, Game
from .files import Storage
from .formats import MOVE, pack_game, pack_parts
from .reading import expect, load, numbers, unpack_parts

MOVES_FILE = "moves.sav"
FINDING = 3  # bytes: what a move cost, in tenths of a point (2), and its kind of decision
_MOST_BYTES = 1600  # only a long run of repeats makes more moves, and the oldest then go


def read_filed(payload: bytes, version: int) -> tuple[int, int, bytes]:
    """The game's id, how many bytes it has filed in all, and the last of those."""
    parts = unpack_parts(payload, "IM")
    game_id, filed = numbers("IH", parts.get("I"))
    moves = parts.get("M", b"")
    expect(filed % MOVE == len(moves) % MOVE == 0)
    return game_id, filed, moves


def all_moves(storage: Storage, game: Game) -> bytes:
    """If the file is lost, the record just starts later."""
    found = load(storage, MOVES_FILE, read_filed) if game.filed else None
    storage.stored.pop(MOVES_FILE, None)
    game_id, filed, moves = found or (0, 0, b"")
    # After a power cut the file may be ahead of the game.
    is_ours = game_id == game.id and 0 <= filed - game.filed <= len(moves)
    earlier = moves[: len(moves) - filed + game.filed] if is_ours else b""
    return (earlier + game.moves)[-_MOST_BYTES:]


def file_moves(storage: Storage, game: Game) -> None:
    """All but the last, which may yet be undone."""
    filed = game.filed + len(game.moves) - MOVE
    parts = {"I": struct.pack("<IH", game.id, filed), "M": all_moves(storage, game)[:-MOVE]}
    if storage.store(MOVES_FILE, pack_parts(parts)):
        game.filed, game.moves = filed, game.moves[-MOVE:]
        del storage.stored[MOVES_FILE]


class LastGame:
    """The last one finished, with its moves and what the review has found of them so far."""

    def __init__(self, game: Game, moves: bytes, findings: bytes = b"") -> None:
        self.game = game
        self.moves = moves
        self.findings = findings

    def pack(self) -> bytes:
        game = self.game
        latest, game.moves = game.moves, b""
        parts = {"G": pack_game(game), "M": self.moves, "f": self.findings}
        game.moves = latest
        return pack_parts(parts)


def read_last_game(payload: bytes, version: int) -> LastGame:
    from .game_reader import unpack_game

    parts = unpack_parts(payload, "GM")
    game, moves, findings = (
        unpack_game(parts.get("G", b"")),
        parts.get("M", b""),
        parts.get("f", b""),
    )
    expect(game.is_over() and HUMAN in game.seats and moves)
    expect(len(moves) % MOVE == len(findings) % FINDING == 0)
    expect(len(findings) // FINDING <= len(moves) // MOVE)
    return LastGame(game, moves, findings)
