"""A game being played: its dice, its coach and its save slot. Every change to it is made here."""

import sys
from os import urandom

from .engine.game import HUMAN, ROLL, ROOKIE, SCORE, SCRATCH, USED_HINT, Game
from .engine.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .coach.coach import Coach
    from .store.saves import Saves
    from .store.settings import Settings

# Each after those that it imports, so that a key waits for one at most.
_COACH_MODULES = "files lattice values advisor review coach"


def fair_die(faces: int) -> int:
    # Bytes past the last whole multiple of `faces` would favour the low faces.
    limit = 256 - 256 % faces
    while True:
        byte: int = urandom(1)[0]
        if byte < limit:
            return byte % faces + 1


def new_match(saves: "Saves", name: str, seats: list[int]) -> "Match":
    """It takes the saved game's place."""
    saves.game = game = Game(name, seats)
    game.id = int.from_bytes(urandom(4), "little") >> 2  # stays a small int
    if saves.settings.coach:
        game.review = b""
    return saved_match(saves)


def saved_match(saves: "Saves") -> "Match":
    assert saves.game
    return Match(saves.game, saves.settings, fair_die, saves.store)


class Match:
    """A roll, a box and an undo are saved before they return, so a power cut buys no other roll."""

    def __init__(
        self,
        game: Game,
        settings: "Settings",
        roll_die: "Callable[[int], int]",
        save: "Callable[[], object]",
    ) -> None:
        self.game = game
        self.hand = Hand(game.rules, game.dice)  # a new object after every change but a hold
        self.problem = ""  # why the coach has no advice
        self.save = save
        self._settings = settings
        self._roll_die = roll_die
        self._coach: Coach | None = None  # takes no memory until it is first wanted

    def start_turn(self) -> None:
        self.game.start_turn(self._roll_die)
        self._commit()

    def hold(self, held: int) -> None:
        """Holds can be changed again at no cost, so they wait for the next save."""
        self.game.hold(held)

    def refusal(self, action: int, target: int) -> str:
        """Why the move may not be made, or nothing if it may."""
        card, hand = self.game.card, self.hand
        if action == ROLL:
            return self.game.roll_refusal()
        if action == SCORE:
            return "" if card.offer(target, hand) else card.refusal(target, hand)
        return "" if card.may_fill(target, hand) else card.obstacle(target, hand)

    def play(self, action: int, target: int) -> str:
        """Makes a move that has no refusal. Returns the coach's comment, if it has one."""
        game, player = self.game, self.game.player
        comment = self._judge(action, target)
        if action == ROLL:
            game.roll(self._roll_die)
        else:
            game.fill(target, action == SCRATCH)
            if game.player == player and not game.is_over():
                game.start_turn(self._roll_die)
        self._commit()
        return comment

    def undo(self) -> None:
        self.game.undo()
        if self.game.review:
            from .coach.review import Review

            Review(self.game).take_back()
        self._commit()

    def hint(self) -> "tuple[int, int, str] | None":
        """The best move, and a line that says so. None if the coach has a `problem`."""
        if self.problem:
            self._coach = None  # so that it looks for its tables again
        coach = self.coach()
        if not coach:
            return None
        self.game.marks[self.game.player] |= USED_HINT
        return coach.hint()

    def computer_move(self) -> "tuple[int, int]":
        """The Rookie needs no table, so it also stands in when the coach has a problem."""
        if self._needs_coach() and (coach := self.coach()):
            return coach.best()[1:]
        from .coach.rookie import rookie_move

        return rookie_move(self.game)

    def study(self) -> bool:
        """Uses the player's thinking time to think too. Returns whether there is more to do."""
        return self._needs_coach() and self._think(False)

    def coach(self) -> "Coach | None":
        """Ready to speak of the present position. None if it has a `problem`."""
        if not self._coach:
            self.problem = ""  # memory may have come free
        while self._think(True):
            pass
        return None if self.problem else self._coach

    def _needs_coach(self) -> bool:
        seat = self.game.seat
        return bool(self._settings.coach) if seat == HUMAN else seat != ROOKIE

    def _think(self, to_the_end: bool) -> bool:
        if self.problem:
            return False
        try:
            if self._coach:
                return self._coach.think(to_the_end)
            for name in _COACH_MODULES.split():
                if "pocketzee.coach." + name not in sys.modules:
                    __import__("pocketzee.coach." + name)
                    return True
            from .coach.coach import Coach

            self._coach = Coach(self.game)
            self.problem = self._coach.problem
        except MemoryError:
            self._coach, self.problem = None, "The coach is out of memory"
        return True

    def _judge(self, action: int, target: int) -> str:
        if self.game.seat != HUMAN:
            # Why it has played like a Rookie.
            return self.problem if action != ROLL and self._needs_coach() else ""
        if self._needs_coach() and (coach := self.coach()):
            return coach.judge(action, target)
        self.game.review = None  # one with moves left out would pass them off as luck
        return ""

    def _commit(self) -> None:
        self.hand = Hand(self.game.rules, self.game.dice)
        self.save()
