"""The exact solver against published figures, another solver and plain recursion."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest
import yatzy_solver

from command import in_process
from pocketzee.engine.card import Card, Hand
from pocketzee.engine.rules import FREE_JOKER, GAMES, JOKER, REPEAT, WILD, Box, Rules
from pocketzee_host import cli
from pocketzee_host.common.errors import UserError
from pocketzee_host.solver.exact import Solution
from pocketzee_host.solver.scoring import best_fill
from reference import THEIR_NAMES

pytestmark = pytest.mark.device  # Numba takes seconds to compile it
OFFICIAL, SCRATCHZEE = GAMES["official"], GAMES["scratchzee"]
FULL_HOUSE = 8


class BruteForce:
    """Tries every move on the engine's own card, and shares nothing with the solver."""

    def __init__(self, rules):
        self.rules = rules
        self.known = {}
        faces = range(1, rules.faces + 1)
        self.keeps_of = {
            hand: {keep for size in range(rules.dice + 1) for keep in combinations(hand, size)}
            for hand in combinations_with_replacement(faces, rules.dice)
        }
        rolls = [
            Counter(tuple(sorted(dice)) for dice in product(faces, repeat=size))
            for size in range(rules.dice + 1)
        ]
        self.outcomes = {
            keep: [
                (tuple(sorted(keep + dice)), ways / rules.faces ** len(dice))
                for dice, ways in rolls[rules.dice - len(keep)].items()
            ]
            for keep in set().union(*self.keeps_of.values())
        }

    def to_come(self, card):
        rules = self.rules
        key = (
            tuple(score is None for score in card.scores),
            min(card.upper_total(), rules.bonus_at),
            bool(card.scores[rules.top_box]),
        )
        if key not in self.known:
            self.known[key] = 0
            while not card.is_full():
                guess, self.known[key] = self.known[key], self.turn(card)
                if rules.all_alike != REPEAT or self.known[key] - guess < 1e-11:
                    break
        return self.known[key]

    def turn(self, card):
        worth = {hand: max(self.fills(card, list(hand))) for hand in self.keeps_of}
        for _ in range(2):
            means = {keep: self.mean(keep, worth) for keep in self.outcomes}
            worth = {hand: max(map(means.get, keeps)) for hand, keeps in self.keeps_of.items()}
        return self.mean((), worth)

    def mean(self, keep, worth):
        return sum(worth[hand] * chance for hand, chance in self.outcomes[keep])

    def fills(self, card, dice):
        hand = Hand(self.rules, dice)
        for box in range(len(card.scores)):
            for move, allowed in ((Card.score, card.offer), (Card.scratch, card.may_fill)):
                if allowed(box, hand):
                    after = Card(self.rules)
                    after.scores = card.scores[:]
                    move(after, box, dice)
                    yield after.total() - (card.total() - card.extra) + self.to_come(after)


@cache
def official():
    return Solution(OFFICIAL).solve()


def card_with(rules, scores):
    card = Card(rules)
    card.scores = list(scores)
    return card


@pytest.mark.parametrize(
    ("game", "mean"),
    [
        ("official", "254.587729"),
        ("official-free", "254.589609"),
        ("official-none", "245.870775"),
        ("yatzy", "248.439989"),
    ],
)
def test_solve_prints_the_published_mean(game, mean):
    assert in_process("solve", "--game", game).split()[-1] == mean


def test_the_game_with_no_bonus_joker_or_repeat():
    solution = Solution(Rules("Plain", "", 5, 6, OFFICIAL.boxes[6:], all_alike=0)).solve()
    assert solution.mean() == pytest.approx(229.6385, abs=5e-5)
    only_yahtzee = card_with(solution.rules, [0] * 11 + [None, 0])
    assert solution.to_come(only_yahtzee) / 50 == pytest.approx(2_783_176 / 6**10, abs=1e-12)


@pytest.mark.parametrize(
    ("rolls_left", "keep", "mean"),
    [(2, (6, 6, 6), 265.1134), (1, (3, 4), 245.1633), (1, (1, 1), 245.1411)],
)
def test_published_keeps_on_an_empty_card(rolls_left, keep, mean):
    values = official().keep_values(Card(OFFICIAL))
    assert values[rolls_left - 1, official().keeps[keep]] == pytest.approx(mean, abs=5e-5)


def test_the_published_early_full_house():
    card = Card(OFFICIAL)
    card.score(FULL_HOUSE, [1, 1, 6, 6, 6])
    assert card.total() + official().to_come(card) == pytest.approx(253.9092, abs=5e-5)


@pytest.mark.parametrize(
    ("all_alike", "bonus_at"), [(REPEAT, 0), (JOKER, 11), (FREE_JOKER, 11), (WILD, 11)]
)
def test_every_position_of_a_small_game(all_alike, bonus_at):
    lower = (Box("Run", 9, run=3), Box("Top", 20, (3,)), Box("Pair", 0, (2, 1)))
    rules = Rules("Small", "", 3, 3, lower, all_alike, bonus_at, bonus_at and 15)
    solution, brute_force = Solution(rules).solve(), BruteForce(rules)
    upper = [(None, *range(0, 4 * face, face)) for face in (1, 2, 3)]
    for scores in product(*upper, (None, 9), (None, 0, 20), (None, 0)):
        card = card_with(rules, scores)
        assert solution.to_come(card) == pytest.approx(brute_force.to_come(card), abs=1e-8)


@pytest.mark.parametrize(
    ("cards", "open_boxes"), [(3, 2), pytest.param(6, 3, marks=pytest.mark.soak)]
)
def test_late_scratchzee_positions(cards, open_boxes):
    solution = Solution(SCRATCHZEE).solve(open_lower=open_boxes - 1)
    brute_force, chance = BruteForce(SCRATCHZEE), random.Random(1)
    for _ in range(cards):
        scores = [face * chance.randint(2, 4) for face in range(1, 9)] + [0] * 12
        for box in (chance.randrange(8), *chance.sample(range(20), open_boxes - 1)):
            scores[box] = None
        card = card_with(SCRATCHZEE, scores)
        assert solution.to_come(card) == pytest.approx(brute_force.to_come(card), abs=1e-3)


@pytest.mark.parametrize("game", THEIR_NAMES)
def test_random_official_positions_agree_with_yatzy_solver(game):
    variant = yatzy_solver.Variant(THEIR_NAMES[game])
    rules = GAMES[game]
    theirs, ours, chance = (
        yatzy_solver.Solver.build(variant),
        Solution(rules).solve(),
        random.Random(1),
    )
    for _ in range(2000):
        card, state = Card(rules), yatzy_solver.Game(variant).state
        for _ in range(chance.randrange(13)):
            dice = random_dice(chance)
            hand = Hand(rules, dice)
            box = chance.choice([box for box in range(13) if card.may_fill(box, hand)])
            (card.score if card.offer(box, hand) else card.scratch)(box, dice)
            state, _ = variant.apply_score(state, dice, variant.categories[box])
        assert ours.to_come(card) == pytest.approx(theirs.state_value(state), abs=1e-8)

        dice, rolls_left = random_dice(chance), chance.randint(1, 2)
        situation = variant.start_turn(state, dice).replace("rolls 2", f"rolls {rolls_left}")
        keep_values, fills = ours.keep_values(card)[rolls_left - 1], []
        for action, value in theirs.option_values(situation):
            if action.startswith("keep"):
                keep = ours.keeps[tuple(map(int, re.findall("[1-6]", action)))]
                assert keep_values[keep] == pytest.approx(value, abs=1e-8)
            else:
                fills.append(value)
        place, hand = ours.positions.of_card(card), ours.keeps[tuple(dice)]
        best = best_fill(ours.scoring, ours.grid, ours.values, *place, hand)[0]
        assert best == pytest.approx(max(fills), abs=1e-8)


def random_dice(chance):
    """Rich in sets, so that bonuses and Jokers come up."""
    favourite, share = chance.randint(1, 6), chance.random()
    return sorted(favourite if chance.random() < share else chance.randint(1, 6) for _ in range(5))


def test_solve_says_how_to_get_numba(monkeypatch):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    with pytest.raises(UserError, match=r'pip install -e "\.\[solver\]"'):
        in_process("solve", "--game", "classic")
