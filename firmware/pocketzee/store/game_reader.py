"""Reads a saved game, and refuses one that no play could lead to. Only the start needs it."""

from ..engine.card import Card
from ..engine.game import HUMAN, MOST_PLAYERS, ROLLS, SEAT_NAMES, Game, Move
from ..engine.rules import EXTRA_POINTS, GAME_NAMES, JOKER, REPEAT, Rules
from .formats import LAST_DEAL, MOVE, OPEN
from .reading import Newer, expect, numbers, unpack_parts


def unpack_game(payload: bytes) -> Game:
    parts = unpack_parts(payload, "GSTDMCNULK")
    name, seats = parts.get("G", b"").decode(), list(parts.get("S", b""))
    expect(name and seats)
    if name not in GAME_NAMES or len(seats) > MOST_PLAYERS or max(seats) >= len(SEAT_NAMES):
        raise Newer
    game = Game(name, list(numbers("%dH" % len(seats), parts["p"])) if "p" in parts else seats)
    expect(game.seats == seats)
    game.is_real = "K" in parts
    rules, size = game.rules, 1 + len(game.rules.boxes)
    game.id, game.player, game.rolls_left, game.held = numbers("IBBB", parts.get("T"))
    game.dice = _dice(rules, parts.get("D", b""))
    game.marks = list(numbers("%dB" % len(seats), parts.get("M")))
    words = numbers("%dH" % (size * len(seats)), parts.get("C"))
    for player, card in enumerate(game.cards):
        card.extra = words[player * size]
        card.scores = [_score(word) for word in words[player * size + 1 : (player + 1) * size]]
    if "N" in parts:
        game.seen_dice = _dice(rules, parts["N"])
    if "U" in parts:
        player, box, score, extra = numbers("BBHH", parts["U"][:6])
        game.last_move = Move(player, box, _dice(rules, parts["U"][6:]), _score(score), extra)
    if "L" in parts:
        game.deal = numbers("I", parts["L"])[0]
        expect(0 < game.deal <= LAST_DEAL and seats == [HUMAN] and not game.is_real)
    if "l" in parts:
        latest, size = parts["l"], 2 + rules.dice
        game.latest = [latest[at : at + size] for at in range(0, len(latest), size)]
        expect(len(latest) == size * len(seats) and max(game.latest)[0] < len(rules.boxes))
    if "m" in parts:  # the review checks the moves themselves
        game.filed, game.moves = numbers("H", parts["m"][:2])[0], parts["m"][2:]
        expect(game.filed % MOVE == len(game.moves) % MOVE == 0)
    game.old_notes = parts.get("r", b"")
    _check(game)
    return game


def _dice(rules: Rules, part: bytes) -> list[int]:
    expect(len(part) == rules.dice and min(part) > 0 and max(part) <= rules.faces)
    return list(part)


def _score(word: int) -> int | None:
    return None if word == OPEN else word


def _check(game: Game) -> None:
    expect(game.player < len(game.cards) and game.rolls_left <= ROLLS)
    expect(game.held < (1 if game.is_waiting() else 1 << len(game.dice)))
    turns = [_turns_taken(card) for card in game.cards]
    for player, card in enumerate(game.cards):
        due = turns[game.player] + (player < game.player)
        # A full card has dropped out, and the turn rests on one only at the end.
        expect(card.is_full() if game.is_over() else turns[player] <= due)
        expect(card.is_full() or turns[player] == due)
    move = game.last_move
    if not move:
        expect(game.is_over() or not game.is_waiting() or (game.is_real and not any(turns)))
        return
    expect(move.player < len(game.cards) and move.box < len(game.rules.boxes))
    before = Card(game.rules)
    before.scores, before.extra = game.cards[move.player].scores[:], move.extra
    before.scores[move.box] = move.score
    expect(_turns_taken(before) == turns[move.player] - 1 and not game.is_over())


def _turns_taken(card: Card) -> int:
    """Raises ValueError if the card holds a score that no hand could earn."""
    rules, turns = card.rules, 0
    for box, score in enumerate(card.scores):
        turns += score is not None
        if not score:
            continue
        spec = rules.boxes[box]
        if spec.face:
            expect(score % spec.face == 0 and score <= spec.face * rules.dice)
        elif box == rules.top_box and rules.all_alike == REPEAT:
            expect(score % EXTRA_POINTS == spec.points)
            turns += score // EXTRA_POINTS
        elif spec.points:
            expect(score == spec.points)
        else:
            dice = sum(spec.groups) if spec.pays_groups else rules.dice
            expect(dice <= score <= dice * rules.faces)
    if card.extra:
        expect(rules.all_alike == JOKER and card.scores[rules.top_box])
        expect(card.extra % EXTRA_POINTS == 0 and card.extra < turns * EXTRA_POINTS)
    return turns
