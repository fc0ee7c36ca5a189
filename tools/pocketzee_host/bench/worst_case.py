"""Every screen with the largest saves, at the fullest table, in the heap of the budget."""

from pathlib import Path

from pocketzee.engine.game import MOST_PLAYERS

from ..boards.board import DEFAULT_BOARD
from ..sim.navigate import choose
from ..sim.reader import read_text
from ..standins.unscale import is_in_colour
from . import positions, probes
from .budgets import HEAP_BYTES
from .games import LARGEST_PANEL, Figures, start, wait_for
from .stopwatch import REACTION_MS, Stopwatch


class _Tour:
    def __init__(self, uf2: Path, game: str, board: str, heap: int) -> None:
        files = positions.worst_case(game) | probes.TIMES | probes.heap_of(heap)
        self.pico, _ = start(uf2, files, board=board)
        self.watch = Stopwatch(self.pico)
        self.press = self.watch.press

    def shows(self, text: str) -> bool:
        return text in read_text(self.pico.frame())

    def visit(self, label: str, *keys: str) -> None:
        wait_for(self.pico, "{")  # a crash screen has no choices
        choose(self.watch, label)
        self.press(*keys)

    def wake(self) -> None:
        self.pico.wait(2 * REACTION_MS)  # past a doubled press
        self.pico.press("UP")

    def scratch(self) -> None:
        self.press("MODE")
        self.visit("Scratch")
        if self.shows("SCRATCH A BOX"):
            self.press("DOWN", "ENTER")

    def take_turns(self) -> None:
        """The computer's, and then most of a person's."""
        wait_for(self.pico, "last round", "LAST ROUND")
        # To a used box, and back.
        aside, back = ("UP", "DOWN") if is_in_colour(self.pico.frame()) else ("LEFT", "RIGHT")
        self.press("ENTER", "CLEAR", "CLEAR", aside, "ENTER")
        self.visit("Back", back, "MODE")  # from the Lie Detector
        self.visit("Standings", "MODE")
        self.scratch()
        self.press("MODE")
        self.visit("Undo", "2ND", "ENTER")

    def leave_the_game(self) -> None:
        self.press("MODE")
        self.visit("Hint")
        wait_for(self.pico, "Expect")
        self.press("MODE")
        self.visit("Everyone", "RIGHT", "MODE", "MODE")
        self.visit("Who is", "ENTER", "MODE", "MODE", "MODE")
        self.visit("High scores", "MODE", "MODE")
        self.visit("Help", "DOWN", "MODE", "MODE")
        self.visit("Settings", "UP", "UP", "ENTER", "MODE", "MODE", "MODE")  # and Clear scores
        self.visit("New game")
        self.visit("Players", "MODE")
        self.visit("Deal", "DOWN", "ENTER", "MODE", "MODE", "UP")
        self.visit("Quit")
        self.wake()

    def read_a_lesson(self) -> None:
        self.press("UP", "UP")
        wait_for(self.pico, "% ends", "to come")
        self.press("ENTER")

    def learn(self) -> None:
        self.visit("More")
        self.visit("Coach")
        self.visit("Review")
        wait_for(self.pico, "Par")
        self.press("ENTER", "ENTER", "DOWN")
        self.read_a_lesson()
        self.press("MODE", "MODE")
        self.visit("Training")
        self.visit("Start")
        wait_for(self.pico, "Your move")
        self.press("MODE")
        self.visit("Help", "MODE", "CLEAR")
        self.visit("Why")
        self.read_a_lesson()
        self.press("MODE", "MODE", "MODE")

    def look_around(self) -> None:
        self.visit("People", "ENTER")
        for label in ("Wins", "Statistics", "Progress", "Rename", "Remove"):
            self.visit(label, "MODE")
        self.press("MODE", "MODE", "UP", "UP")
        self.visit("High scores", "MODE")
        self.visit("Statistics", "DOWN", "MODE", "UP", "UP")
        self.visit("Self-test", "ENTER", "ENTER")
        self.visit("Duel", "ENTER", "MODE", "MODE")

    def finish_the_game(self) -> None:
        self.visit("Continue")
        for _ in range(MOST_PLAYERS - 2):
            self.scratch()
            self.press("ENTER")
        self.press("MODE")
        self.visit("Hint")
        wait_for(self.pico, "Wins", "Ties", "win", "tie")
        self.scratch()
        self.visit("More")
        self.visit("Name", "ENTER", "RIGHT", "ENTER")
        self.visit("Review")
        wait_for(self.pico, "Par")
        self.press("MODE")
        self.visit("Card", "ENTER")
        self.visit("Again")
        wait_for(self.pico, "Roll")


def measure_worst_case(
    uf2: Path, game: str, board: str = DEFAULT_BOARD, heap: int = HEAP_BYTES
) -> Figures:
    """Raises MemoryError if the heap is too small."""
    tour = _Tour(uf2, game, board, heap)
    tour.take_turns()
    key = tour.watch.slowest()
    for stage in tour.leave_the_game, tour.learn, tour.look_around, tour.finish_the_game:
        stage()
    return {
        "tight key": key,
        "tight part": tour.watch.slowest(),
        "stack": tour.pico.deepest_stack(),
    }


def measure_worst_case_in_colour(uf2: Path, game: str, board: str = LARGEST_PANEL) -> Figures:
    figures = measure_worst_case(uf2, game, board)
    return {"stack": figures.pop("stack")} | {"colour " + name: figures[name] for name in figures}
