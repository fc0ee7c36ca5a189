"""The screen on which the game is played. It stays at the bottom of the stack until the end."""

from ..engine.game import HUMAN, ROLL, SCORE, SCRATCH
from ..gfx.canvas import Canvas
from ..gfx.glyphs import DOWN
from ..screen import HINT, SCRATCH_BOX, START_TURN, UNDO, Screen
from ..widgets import effects
from ..widgets.cursor import BUTTON_ROW, DICE_ROW
from ..widgets.table import Table


class Play(Screen):
    def enter(self) -> None:
        game, label = self.match.game, self.label
        self._table = Table(game, self.app.labels)
        self._hints = (
            (label("ENTER"), "hold"),
            (label("CLEAR"), "roll"),
            (DOWN, "score"),
            (label("MODE"), "menu"),
        )
        self._land()
        is_new = game.is_waiting() and not (game.last_move or game.is_over())
        self.resume(START_TURN if is_new else 0)

    def resume(self, request: int = 0, box: int = 0) -> None:
        self._table.settle()
        if request == SCRATCH_BOX:
            self._move(SCRATCH, box)
            return
        if request == START_TURN:
            self._start_turn()
        elif request == UNDO:
            self._undo()
        elif request == HINT:
            self._hint()
        self._follow_game()

    def press(self, key: str) -> None:
        table = self._table
        # An effect leaves the cursor's place in view, so a key can cut it short and still count.
        table.settle()
        table.comment = ""
        if key == "ENTER":
            self._enter_here()
        elif key == "CLEAR":
            self._move_by_key(ROLL, self.match.game.held)
        elif key == "MODE":
            self.nav.open("game_menu", table.cursor.box())
        else:
            table.cursor.move(key)

    def draw(self, canvas: Canvas) -> None:
        match = self.match
        # There is room for about three, so the first gives way as the rolls are used up.
        hints = self._hints[max(0, 2 - match.game.rolls_left) :]
        self._table.draw(canvas, match.hand, self.app.saves.settings.preview, hints)

    def frame_ms(self) -> int:
        return self._table.frame_ms()

    def advance(self) -> None:
        self._table.advance()

    def work(self) -> bool:
        return self.match.study()

    def _follow_game(self) -> None:
        """Opens whatever the game has come to, unless that is a person's turn."""
        game, table = self.match.game, self._table
        if game.is_over():
            self.nav.reset("finish")
        elif game.is_waiting():
            self.nav.cover("hand_over", table.comment)
            table.comment = ""
        elif game.seat != HUMAN:
            self.nav.cover("computer_turn", table, self._point_out, self._move)

    def _enter_here(self) -> None:
        cursor = self._table.cursor
        box = cursor.box()
        if cursor.row == BUTTON_ROW:
            key = self._table.buttons[cursor.button][0]
            cursor.row, cursor.button = DICE_ROW, 0
            if key == "2ND":
                self.pause()
            else:
                self.press(key)
        elif box is None:
            self.match.hold(self.match.game.held ^ 1 << cursor.die)
            self.app.play(effects.HOLD)
        else:
            self._move_by_key(SCORE, box)

    def _move_by_key(self, action: int, target: int) -> None:
        if self._move(action, target):
            self.app.ignore_double()

    def _move(self, action: int, target: int) -> bool:
        """Returns whether the rules allowed it."""
        match, table, card = self.match, self._table, self.match.game.card
        if why := match.refusal(action, target):
            self.app.play(effects.REFUSAL)
            if action == ROLL:
                table.message = why
            else:
                self.nav.open("lie_detector", why, target)
            return False
        total, bonus = card.total(), card.bonus()
        self._lift_dice(target if action == ROLL else 0)
        table.comment = match.play(action, target)
        if action == ROLL:
            self._throw_dice(effects.THROW)
            return True
        if match.game.is_waiting():
            self.app.play(effects.FILL)
        else:
            bonus = card.bonus() - bonus
            points = card.total() - total - bonus
            table.message = "%s %s%s" % (
                card.rules.boxes[target].name,
                "+%d" % points if points else "scratched",
                ", bonus +%d" % bonus if bonus else "",
            )
            table.cursor.go_to_first_die()
            self._throw_dice(effects.FILL)
        self._follow_game()
        return True

    def _start_turn(self) -> None:
        self._table.cursor.go_to_first_die()
        self._lift_dice(0)
        self.match.start_turn()
        self._throw_dice(effects.THROW)

    def _undo(self) -> None:
        move = self.match.game.last_move
        assert move
        self._lift_dice(0)
        self.match.undo()
        self._table.cursor.go_to_box(move.box)

    def _hint(self) -> None:
        match, table = self.match, self._table
        table.comment = "Thinking..."
        self.app.show()
        hint = match.hint()
        table.comment = hint[2] if hint else match.problem
        if hint:
            self._point_out(hint[0], hint[1])
            self.app.show()
            match.save()  # with the hint's mark

    def _point_out(self, action: int, target: int) -> None:
        if action == ROLL:
            self._table.cursor.row = DICE_ROW
            self.match.hold(target)
        else:
            self._table.cursor.go_to_box(target)

    def _lift_dice(self, staying: int) -> None:
        """A move's first frame. It gives nothing away, so it need not wait for the save."""
        if self.app.saves.settings.animation and self.nav.stack[-1] is self:  # a key is waiting
            self._table.lift(staying)
            self.app.show()
            self._table.settle()

    def _throw_dice(self, tune: tuple[int, ...]) -> None:
        rules, is_alike = self.match.game.rules, bool(self.match.hand.alike)
        self._land()
        if self.app.saves.settings.animation:
            self._table.throw(is_alike)
        elif is_alike:
            self._table.message = rules.boxes[rules.top_box].name + "!"
        self.app.play(effects.YAHTZEE if is_alike else tune)

    def _land(self) -> None:
        """With no roll left, the cursor goes to the box that pays most."""
        card, hand = self.match.game.card, self.match.hand
        if self.match.game.rolls_left:
            return
        best = best_rank = -1
        for box, spec in enumerate(card.rules.boxes):
            offer = card.offer(box, hand)
            if not (offer or card.may_fill(box, hand)):
                continue
            if not self.app.saves.settings.preview:
                rank = 0  # the first box will do, as any other would give the score away
            elif spec.face or spec.groups or spec.run:
                rank = 1 + offer if offer else 0
            else:
                rank = 1  # Chance is left for when no other box pays
            if rank > best_rank:
                best, best_rank = box, rank
        self._table.cursor.go_to_box(best)
