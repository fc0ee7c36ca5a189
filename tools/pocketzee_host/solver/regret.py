"""Measures what the handheld's coach loses: it plays, and the exact values judge each choice.

The regrets of a game add up, on average, to the best mean less the coach's mean. They leave out
the luck of the dice, so they need far fewer games than comparing scores would.
"""

import random
import statistics
from typing import Annotated, Any

import typer

from pocketzee.engine.card import Card
from pocketzee.engine.game import ROLL, ROLLS, SCRATCH

from ..common.options import GameName
from ..common.output import run_command
from .advice import held_faces
from .cache import solved
from .device_coach import load_advisor
from .exact import Solution
from .scoring import best_fill


def game_regret(solution: Solution, advisor: Any, chance: random.Random) -> float:
    card, regret = Card(solution.rules), 0.0
    while not card.is_full():
        regret += _turn_regret(solution, advisor, card, chance)
    return regret


def _turn_regret(solution: Solution, advisor: Any, card: Card, chance: random.Random) -> float:
    rules, regret = solution.rules, 0.0
    keep_values, place = solution.keep_values(card), solution.positions.of_card(card)
    kept: list[int] = []
    for rolls_left in reversed(range(ROLLS)):
        dice = sorted(kept + chance.choices(range(1, rules.faces + 1), k=rules.dice - len(kept)))
        hand = solution.keeps[tuple(dice)]
        best = best_fill(solution.scoring, solution.grid, solution.values, *place, hand)[0]
        if rolls_left:
            keeps = [
                solution.keeps[held_faces(dice, held)] for held in range((1 << rules.dice) - 1)
            ]
            hold_values = keep_values[rolls_left - 1, keeps].tolist()
            best = max(best, *hold_values)
        _, action, target = advisor.rank(card, dice, rolls_left)[0]
        if action != ROLL:
            break
        regret += best - hold_values[target]
        kept = list(held_faces(dice, target))
    before = card.total()
    (card.scratch if action == SCRATCH else card.score)(target, dice)
    return regret + best - (card.total() - before + solution.to_come(card))


def measure(name: str, solution: Solution, games: int, seed: int) -> tuple[float, float]:
    """The mean points lost in a game, and the standard error of that mean."""
    advisor, chance = load_advisor(name), random.Random(seed)
    regrets = [game_regret(solution, advisor, chance) for _ in range(games)]
    return statistics.fmean(regrets), statistics.stdev(regrets) / games**0.5


def main(game: GameName, games: Annotated[int, typer.Option(min=2)] = 1000, seed: int = 1) -> None:
    lost, error = measure(game, solved(game), games, seed)
    print(f"{game}: {lost:.5f} +- {error:.5f} points lost a game, over {games} games")


if __name__ == "__main__":
    run_command(lambda: typer.run(main))
