"""A game in progress: the cards, whose turn it is, the dice, the holds and the rolls left."""

from .card import Card, IllegalMove
from .dice import roll_die
from .rules import GAMES

ROLLS = 3  # in a turn
MOST_PLAYERS = 4
USED_UNDO, USED_HINT = 1, 2  # a player's marks
HUMAN, ROOKIE, REGULAR = 0, 1, 2  # seats; the Coach is the last
SEAT_NAMES = ("Player", "Rookie", "Regular", "Coach")
# A move is a box and 0, a box and SCRATCH, or REROLL and the dice held.
REROLL = SCRATCH = -1


class Move:
    """A filled box, and what it takes to undo it."""

    def __init__(
        self, player: int, box: int, dice: list[int], score: int | None, extra: int
    ) -> None:
        self.player = player
        self.box = box
        self.dice = dice
        self.score = score  # the box and the card's extra points before it
        self.extra = extra


class Game:
    """Call `start_turn` whenever the game `is_waiting`, as a new one is."""

    def __init__(self, name: str, seats: list[int]) -> None:
        self.name = name
        self.rules = GAMES[name]
        self.seats = seats
        self.cards = [Card(self.rules) for _ in seats]
        self.marks = [0] * len(seats)
        self.player = 0
        self.dice = [1] * self.rules.dice
        self.held = 0  # bit n is die n
        self.rolls_left = ROLLS
        self.last_move: Move | None = None  # while it can be undone
        self.seen_dice: list[int] | None = None  # a first roll that an undo has put off
        self.id = 0  # tells it from other games
        self.notes = b""  # the coach's; empty unless it has followed the whole game

    @property
    def card(self) -> Card:
        return self.cards[self.player]

    def name_of(self, player: int) -> str:
        return "%s %d" % (SEAT_NAMES[self.seats[player]], player + 1)

    def is_waiting(self) -> bool:
        return self.rolls_left == ROLLS

    def is_over(self) -> bool:
        return self.card.is_full()  # the turn never passes to a full card while another is open

    def start_turn(self) -> None:
        self.dice = self.seen_dice or [roll_die(self.rules.faces) for _ in self.dice]
        self.seen_dice = None
        self.rolls_left = ROLLS - 1

    def roll(self) -> None:
        if not self.rolls_left:
            raise IllegalMove("No rolls left: pick a box")
        if self.held == (1 << len(self.dice)) - 1:
            raise IllegalMove("All held: nothing to roll")
        for die in range(len(self.dice)):
            if not self.held >> die & 1:
                self.dice[die] = roll_die(self.rules.faces)
        self.rolls_left -= 1
        self.last_move = None

    def toggle_hold(self, die: int) -> None:
        self.held ^= 1 << die
        if self.last_move and self.last_move.player != self.player:
            self.last_move = None

    def fill(self, box: int, scratch: bool = False) -> None:
        """Score the dice in the box, or write a zero. Rolls again unless the turn passes on."""
        card = self.card
        move = Move(self.player, box, self.dice[:], card.scores[box], card.extra)
        (card.scratch if scratch else card.score)(box, self.dice)
        self.held, self.rolls_left = 0, ROLLS
        for _ in self.cards:
            self.player = (self.player + 1) % len(self.cards)
            if not self.card.is_full():
                break
        self.last_move = None if self.is_over() else move
        if self.last_move and self.player == move.player:
            self.start_turn()

    def undo(self) -> None:
        move = self.last_move
        assert move
        if not self.is_waiting():
            self.seen_dice = self.dice
        self.player, self.dice, self.last_move = move.player, move.dice, None
        self.card.scores[move.box], self.card.extra = move.score, move.extra
        self.held = self.rolls_left = 0
        self.marks[self.player] |= USED_UNDO
