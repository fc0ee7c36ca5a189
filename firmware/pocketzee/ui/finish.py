"""Auto Finish: the score or the ranking after the last box, and the initials for a high score."""

from ..engine.game import HUMAN
from ..records import LETTERS, Entry
from . import glyphs
from .canvas import WIDTH, Canvas
from .choices import ChoiceScreen
from .screen import Screen, draw_hints, draw_page, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choice
    from .play import PlayScreen
    from .session import Session


def _sum(points: int, bonus: int) -> str:
    return "%d+%d" % (points, bonus) if bonus else str(points)


class FinishScreen(ChoiceScreen):
    """A high score is on the list already, under the seat's last initials."""

    saves_at_once = True

    def __init__(self, session: "Session", play: "PlayScreen", entries: dict[int, Entry]) -> None:
        self._play = play
        self._game = game = play.game
        self._entries = entries
        choices: list[Choice] = [
            ("Play again", lambda: session.start_game(game.name, game.seats)),
            ("Card", self._show_cards, "ui.cards"),
            ("Quit", session.quit, "ui.start"),
        ]
        if game.notes and HUMAN in game.seats:
            review = ("Coach", self._show_review, "ui.review")
            choices[:2] = [("Again", choices[0][1]), review, choices[1]]
        if entries:
            choices.insert(1, ("Name", lambda: self.ask_for_initials(0)))
        super().__init__(session, choices)

    def ask_for_initials(self, first_player: int) -> None:
        """Of the next player with a high score, or come back here if there is none."""
        self.reopen()
        if players := [player for player in self._entries if player >= first_player]:
            player = min(players)
            self.session.screen = InitialsScreen(self, player, self._entries[player])

    def draw(self, canvas: Canvas) -> int:
        canvas.clear()
        (self._draw_ranking if len(self._game.cards) > 1 else self._draw_score)(canvas)
        self.draw_buttons(canvas, 54)
        return 0

    def _show_review(self) -> None:
        from .review import ReviewScreen

        self.session.screen = ReviewScreen(self.session, self._play, self.reopen)

    def _show_cards(self) -> None:
        from .cards import CardViewer

        self.session.screen = CardViewer(self.session, self._game, self.reopen)

    def _draw_score(self, canvas: Canvas) -> None:
        card = self._game.card
        canvas.centre("FINAL SCORE", 0, glyphs.LARGE)
        canvas.centre(str(card.total()), 13, glyphs.HEADLINE)
        upper, bonus = card.upper_total(), card.bonus()
        lower = card.total() - upper - bonus - card.extra
        canvas.centre("Upper %s  Lower %s" % (_sum(upper, bonus), _sum(lower, card.extra)), 31)
        if self._entries:
            canvas.centre("High score, " + self._place(0), 41)

    def _draw_ranking(self, canvas: Canvas) -> None:
        totals = [card.total() for card in self._game.cards]
        order = sorted(range(len(totals)), key=lambda player: (-totals[player], player))
        tie = totals.count(max(totals)) > 1
        canvas.centre(
            "A TIE" if tie else self._game.name_of(order[0]).upper() + " WINS", 0, glyphs.LARGE
        )
        for line, player in enumerate(order):
            y = 14 + 9 * line
            rank = 1 + sum(total > totals[player] for total in totals)
            canvas.text("%d%s" % (rank, "=" if totals.count(totals[player]) > 1 else "."), 0, y)
            canvas.text(self._game.name_of(player), 12, y)
            canvas.right(str(totals[player]), 70, y)
            if player in self._entries:
                canvas.right(self._place(player), WIDTH, y)

    def _place(self, player: int) -> str:
        entry = self._entries[player]
        top = self.session.saves.records().by_game[self._game.name].top
        return "no. %d %s" % (top.index(entry) + 1, entry.initials)


class InitialsScreen(Screen):
    def __init__(self, finish: FinishScreen, player: int, entry: Entry) -> None:
        super().__init__(finish.session)
        self._finish = finish
        self._player = player
        self._entry = entry
        self._place = 0

    def press(self, key: str) -> None:
        step = step_of(key)
        if key in ("LEFT", "RIGHT"):
            self._place = (self._place + step) % 3
        elif key in ("UP", "DOWN"):
            letters = list(self._entry.initials)
            letter = LETTERS.index(letters[self._place]) + step
            letters[self._place] = LETTERS[letter % len(LETTERS)]
            self.session.saves.records().sign(self._player, self._entry, "".join(letters))
        elif key != "CLEAR":
            self._finish.ask_for_initials(self._player + 1)

    def draw(self, canvas: Canvas) -> int:
        who = "Player %d, %d points" % (self._player + 1, self._entry.score)
        draw_page(canvas, "High score", who, 2)
        for place, letter in enumerate(self._entry.initials):
            x = 45 + 16 * place
            if place == self._place:
                canvas.fill_rect(x - 3, 31, 12, 15, 1)
            canvas.text(letter, x, 34, glyphs.LARGE)
        enter = self.session.label("ENTER")
        draw_hints(canvas, (glyphs.DOWN, "letter"), (glyphs.RIGHT, "next"), (enter, "done"))
        return 0
