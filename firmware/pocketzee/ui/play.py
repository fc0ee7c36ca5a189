"""The screen on which the game is played: what its keys do."""

from ..engine.card import IllegalMove
from ..engine.game import HUMAN, REROLL, SCRATCH, USED_HINT
from . import effects
from .cursor import BUTTON_ROW, DICE_ROW
from .screen import Screen
from .view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..coach.coach import Coach
    from ..engine.game import Game
    from .canvas import Canvas
    from .session import Session


class PlayScreen(Screen):
    def __init__(self, session: "Session", game: "Game") -> None:
        super().__init__(session)
        self.game = game
        self.view = View(session, game)
        self._coach: Coach | None = None
        self._unstudied = True

    def ahead(self) -> "tuple[str, ...]":
        game = self.game
        modules: tuple[str, ...] = ("ui.in_game", "ui.pause")
        if len(game.cards) > 1:
            modules += ("ui.cards",)
        if any(game.seats):
            modules += ("ui.computer", "coach.opponents")
        if self._coach:
            modules += ("coach.coach",)
        if self.session.settings.coach:
            modules += ("coach.review",)
        if sum([card.scores.count(None) for card in game.cards]) == 1:
            modules += ("records", "ui.finish")
        return modules

    def press(self, key: str) -> None:
        view = self.view
        # An effect leaves the cursor's place in view, so a key can cut it short and still count.
        if view.is_animating():
            view.settle()
        view.message = view.comment = ""
        if key == "ENTER":
            self._enter()
        elif key == "CLEAR":
            self.roll()
        elif key == "MODE":
            self.session.open_menu()
        else:
            view.cursor.move(key)

    def draw(self, canvas: Canvas) -> int:
        view = self.view
        is_still = not view.is_animating()
        frame_ms = view.draw(canvas)
        if is_still:
            if self._wants_to_study():
                return 1
            view.message = ""
        return frame_ms

    def advance(self) -> None:
        """In coach mode, use the player's thinking time to think too."""
        if self._wants_to_study() and self.view.is_drawn():
            self._unstudied = False
            if not self.coach().problem:
                self.coach().moves(self.game.rolls_left)

    def coach(self) -> "Coach":
        """It takes no memory until it is first wanted."""
        if not self._coach:
            from ..coach.coach import Coach

            self._coach = Coach(self.game)
        return self._coach

    def hint(self) -> None:
        if self._coach and self._coach.problem:
            self._coach = None  # memory may have come free
        coach = self.coach()
        self.session.resume()
        self.view.comment = coach.problem
        if not coach.problem:
            box, held, self.view.comment = coach.hint()
            self.point_out(box, held)
            self.game.marks[self.game.player] |= USED_HINT
            self.session.decided = True

    def point_out(self, box: int, held: int) -> None:
        """Put the cursor on the box or, for a REROLL, hold those dice."""
        if box != REROLL:
            self.view.cursor.go_to_box(box)
            return
        self.view.cursor.row = DICE_ROW
        for die in range(len(self.game.dice)):
            if (self.game.held ^ held) >> die & 1:
                self.game.toggle_hold(die)

    def start_turn(self) -> None:
        self.view.comment = ""
        self.game.start_turn()
        self.view.cursor.go_to_first_die()
        self._show_roll()

    def roll(self) -> None:
        self._judge(REROLL, self.game.held)
        try:
            self.game.roll()
        except IllegalMove as refusal:
            self.view.message, self.session.tune = str(refusal), effects.REFUSAL
        else:
            self._show_roll()

    def fill(self, box: int, scratch: bool = False) -> None:
        session, view, card = self.session, self.view, self.game.card
        total, bonus = card.total(), card.bonus()
        self._judge(box, SCRATCH if scratch else 0)
        try:
            self.game.fill(box, scratch)
        except IllegalMove as refusal:
            session.tune = effects.REFUSAL
            session.refuse(str(refusal), box if card.may_fill(box, view.hand) else None)
            return
        session.moved, session.tune = True, effects.SCORE
        if self.game.is_waiting():
            session.resume()
            return
        bonus = card.bonus() - bonus
        points = card.total() - total - bonus
        view.message = "%s %s%s" % (
            card.rules.boxes[box].name,
            "+%d" % points if points else "scratched",
            ", bonus +%d" % bonus if bonus else "",
        )
        view.cursor.go_to_first_die()
        self._show_roll(effects.SCORE)

    def undo(self) -> None:
        assert self.game.last_move
        box = self.game.last_move.box
        self.game.undo()
        if self.game.notes:
            from ..coach.review import Review

            Review(self.game).take_back()
        self._unstudied = True
        self.view.see_dice()
        self.view.cursor.go_to_box(box)
        self.session.moved = True
        self.session.resume()

    def _enter(self) -> None:
        cursor = self.view.cursor
        box = cursor.box()
        if cursor.row == BUTTON_ROW:
            key = self.view.buttons[cursor.button][0]
            cursor.row, cursor.button = DICE_ROW, 0
            self.session.press(key)
        elif box is None:
            self.game.toggle_hold(cursor.die)
            self.session.tune = effects.HOLD
        else:
            self.fill(box)

    def _show_roll(self, tune: "tuple[int, ...]" = effects.ROLL) -> None:
        session = self.session
        session.resume()
        self._unstudied = True
        self.view.show_roll()
        session.moved, session.tune = True, effects.YAHTZEE if self.view.hand.alike else tune

    def _is_coached(self) -> bool:
        return bool(self.session.settings.coach) and self.game.seats[self.game.player] == HUMAN

    def _wants_to_study(self) -> bool:
        return self._unstudied and self._is_coached()

    def _judge(self, box: int, held: int) -> None:
        game = self.game
        if self._is_coached() and not self.coach().problem:
            if box != REROLL or game.rolls_left:
                self.view.comment = self.coach().judge(box, held)
        elif game.seats[game.player] == HUMAN:
            game.notes = b""  # a review with moves left out would pass them off as luck
