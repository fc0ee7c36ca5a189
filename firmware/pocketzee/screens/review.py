"""The last finished game: skill, luck, and the costly moves, each of which opens as a lesson."""

from ..gfx.glyphs import RIGHT
from ..screen import ChoiceScreen
from ..tutor.job import load
from ..widgets.choices import Menu
from ..widgets.page import step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tutor.job import Steps
    from ..tutor.study import Study
    from ..widgets.choices import Rows


class Review(ChoiceScreen):
    choices: Menu
    _study: "Study"
    _is_waiting: bool

    def enter(self) -> None:
        self._place = 0  # among the people who played
        self._wait_for(self._begin())

    def resume(self, report: "tuple[str, list[tuple[str, str, int | None]]] | None" = None) -> None:
        was_waiting, self._is_waiting = self._is_waiting, False
        if not was_waiting:
            return
        if not report:
            self.nav.back()
            return
        (summary, mistakes), study = report, self._study
        rows: Rows = [
            (label, self._open, number, label + " " + cost) for label, cost, number in mistakes
        ]
        rows.append(("Back" if rows else "Back: no costly move", self.nav.back))
        player = study.people[self._place]
        total = study.game.cards[player].total()
        aside = "%d  %s next" % (total, RIGHT) if len(study.people) > 1 else "%d points" % total
        self.choices = Menu(study.game.name_of(player), rows, aside, lines=4)
        self.choices.heading, self.choices.values = summary, [row[1] for row in mistakes]

    def press(self, key: str) -> None:
        people = self._study.people
        if key not in ("LEFT", "RIGHT"):
            super().press(key)
        elif len(people) > 1:
            self._place = (self._place + step_of(key)) % len(people)
            self._wait_for(self._study.report(people[self._place]))
        elif key == "LEFT" and self.app.saves.settings.shortcuts:
            self.nav.back()

    def _wait_for(self, steps: "Steps") -> None:
        self._is_waiting = True
        self.nav.open("working", "Review", "Going through the moves", steps)

    def _begin(self) -> "Steps":
        yield from load("store.reading store.game_reader store.moves")
        from ..store.moves import read_last_game

        last = self.app.saves.open("review", read_last_game)
        if not last:
            raise RuntimeError("Finish a game, and it can be reviewed here")
        yield from load("store.progress coach.words tutor.desk tutor.study")
        from ..tutor.study import Study

        self._study = study = Study(self.app.saves, last)
        return (yield from study.report(study.people[0]))

    def _open(self, number: int | None, words: str) -> None:
        if number is None:
            self.choices.heading = "Played before moves were kept"
        else:
            move = self._study.set_up(number)
            self.nav.open("lesson", self._study.desk, move, move, "You: " + words.split(" ", 1)[1])
