"""A game being played: its dice, its coach and its save slot. Every change to it is made here."""

from .coach.files import FULL_FORESIGHT
from .dice import Deal, fair_die
from .engine.game import HAS_A_GAP, HUMAN, ROLL, Game
from .job import Job
from .nav import amendments, coach, novices
from .position import Position
from .store.games import CASUAL, COACH, REGULAR, VETERAN
from .store.moves import file_moves, is_due_for_filing, record_move, record_undo
from .store.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .engine.game import RollDie
    from .job import Steps

# Of those who use the coach's tables. Too little makes a player grab points, as people do.
_FORESIGHT = {HUMAN: FULL_FORESIGHT, COACH: FULL_FORESIGHT, VETERAN: 6, REGULAR: 0}


class Match(Position):
    """A roll, a box and an undo are saved before they return, so a power cut buys no other roll."""

    def __init__(self, saves: Saves, game: Game) -> None:
        super().__init__(game)
        self.problem = ""  # why the coach has no advice
        self._saves = saves
        self._settings = saves.settings
        self._storage = saves.storage
        self._roll_die: RollDie = Deal(game).roll_die if game.deal else fair_die
        self._is_thought_through = False

    def save(self) -> None:
        self._saves.store()

    def start_turn(self) -> None:
        self.game.start_turn(self._roll_die)
        self._commit()

    def key_in(self, dice: list[int], rolls_left: int = 0) -> None:
        """Real dice count as a turn's last roll, unless the player says otherwise for a hint."""
        game = self.game
        if game.is_waiting():
            game.seen_dice = None
        game.dice, game.rolls_left, game.held = dice, rolls_left, 0
        self._commit()

    def warning(self, action: int, target: int) -> str:
        """About a person's costly move that has no refusal, if the settings ask for one."""
        is_due = self._settings.warn and self._is_judged() and self._consult()
        return coach.COACH.warning(action, target) if is_due else ""

    def play(self, action: int, target: int) -> str:
        """Makes a move that has no refusal. Returns the coach's comment, if it has one."""
        game, player = self.game, self.game.player
        comment = ""
        if self._needs_coach():
            if game.seat == HUMAN and self._consult():
                comment = coach.COACH.comment(action, target) if self._settings.coach else ""
            elif action != ROLL:
                comment = self.problem  # why it is silent, or has played like a Rookie
        if not game.is_real or action != ROLL:  # to review, or to put right
            record_move(game, action, target)
        game.make_move(action, target, self._roll_die)
        if game.marks[player] & HAS_A_GAP and action != ROLL:
            amendments.History(self._storage, game, player).fill_the_gap()
        game.needs_counting |= game.is_over()
        if game.is_waiting() and game.player == player and not (game.is_over() or game.is_keyed()):
            game.start_turn(self._roll_die)
        self._commit()
        return comment

    def undo(self) -> None:
        self.game.undo()
        record_undo(self.game)
        self._commit()

    def hint(self) -> tuple[int, int, str] | None:
        """The best move, and a line that says so. None if the coach has a `problem`."""
        self.problem = ""  # so that it looks for its tables again
        return coach.COACH.hint() if self._consult() else None

    def computer_move(self) -> tuple[int, int]:
        """The Rookie needs no table, so it also stands in when the coach has a problem."""
        if self._needs_coach() and self._consult():
            return coach.COACH.best()
        return (novices.casual_move if self.game.seat == CASUAL else novices.rookie_move)(self.game)

    def work(self) -> bool:
        """A step of filing or of the coach's thinking ahead. Returns whether there was one."""
        if is_due_for_filing(self.game) and not self._storage.is_failing():
            file_moves(self._storage, self.game)
            return True
        if self._is_thought_through or self.problem or not self._needs_coach():
            return False
        job = Job(self._think())  # the coach itself knows where it was
        job.work()
        self._is_thought_through = job.is_over
        return True

    def _consult(self) -> bool:
        """Returns whether the coach is now ready to speak of the position."""
        if not self.problem:
            job = Job(self._think())
            while job.work():
                pass
            self.problem = job.problem
        return not self.problem

    def _think(self) -> "Steps":
        game, goal = self.game, 0
        others = [card for card in game.cards if card is not game.card]
        if others and game.seat in (HUMAN, COACH) and all(card.is_full() for card in others):
            goal = max([card.total() for card in others]) + 1
        yield from coach.COACH.think(game, _FORESIGHT[game.seat], goal)

    def _is_judged(self) -> bool:
        """A person's move is, unless the dice are real: then the rolls before it are unknown."""
        return self.game.seat == HUMAN and not self.game.is_real

    def _needs_coach(self) -> bool:
        if self.game.is_waiting():
            return False
        if self._is_judged():
            return bool(self._settings.coach or self._settings.warn)
        return self.game.seat != HUMAN and self.game.seat in _FORESIGHT

    def _commit(self) -> None:
        self.look()
        self._is_thought_through = False
        self.save()
