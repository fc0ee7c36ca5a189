"""Keeps solved games in the cache folder, under a fingerprint of their rules."""

import binascii
import io
import json
import sys
from contextlib import suppress

import numpy as np
from rich.console import Console
from rich.progress import Progress

from pocketzee.engine.rules import EXTRA_POINTS, GAMES, Rules

from ..common.errors import UserError
from ..common.files import write_whole
from ..common.paths import cache_folder
from .exact import Solution
from .scoring import build_scoring


def fingerprint(rules: Rules) -> int:
    """Changes with anything that changes a score, and not with a name."""
    scoring = build_scoring(rules)
    sizes = [rules.dice, rules.faces, rules.all_alike, rules.bonus_at, rules.bonus, EXTRA_POINTS]
    payments = [scoring.points.tolist(), scoring.joker_points.tolist()]
    return binascii.crc32(json.dumps([sizes, payments]).encode())


def solve_with_progress(name: str) -> Solution:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(f"Solving {name}", total=1)
        return Solution(GAMES[name]).solve(lambda done: progress.update(task, completed=done))


def solved(name: str) -> Solution:
    path = cache_folder() / f"{name}-{fingerprint(GAMES[name]):08x}.npy"
    solution = Solution(GAMES[name])
    with suppress(OSError, ValueError, EOFError):  # a missing or damaged file is made again
        values = np.load(path)
        if values.shape == solution.values.shape:
            solution.values = values
            return solution
    solution = solve_with_progress(name)
    content = io.BytesIO()
    np.save(content, solution.values)
    try:
        write_whole(path, content.getvalue(), make_folder=True)
    except UserError as error:
        print(f"{error} The game will be solved again next time.", file=sys.stderr)
    return solution
