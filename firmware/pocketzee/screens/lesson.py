"""A position and a move made in it: first on the table, and below that among the best moves."""

from ..gfx.canvas import Canvas
from ..gfx.glyphs import DOWN
from ..screen import BACK_KEYS, Screen
from ..shortcuts import likeliest_box
from ..widgets.lesson import LINES, Diagram, draw_moves
from ..widgets.page import step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tutor.candidates import Candidate
    from ..tutor.desk import Desk
    from ..tutor.job import Job, Steps

_TABLE = -1


class Lesson(Screen):
    def enter(
        self, desk: "Desk", made: tuple[int, int], shown: tuple[int, int], remark: str
    ) -> None:
        """The table has the `shown` move on it."""
        self._desk = desk
        self._made = made
        box = likeliest_box(desk.game.name, desk.game.card, desk.hand)
        self._diagram = Diagram(desk.game, shown, box, "%s  %s why" % (remark, DOWN))
        self._place = _TABLE
        self._candidates: list[Candidate] = []
        self._job: Job | None = None

    def press(self, key: str) -> None:
        if key in BACK_KEYS:
            self._job = None  # its code makes room for whatever comes next
            self.nav.back()
        elif key in ("UP", "DOWN"):
            places = 1 + max(1, len(self._candidates))
            self._place = (self._place + 1 + step_of(key)) % places - 1
        elif key in ("LEFT", "RIGHT") and self._place == _TABLE:
            self._diagram.turn_page()

    def draw(self, canvas: Canvas) -> None:
        if self._place == _TABLE:
            self._diagram.draw(canvas, self._desk.hand)
        else:
            status = (self._job and self._job.problem) or "Thinking..."
            draw_moves(canvas, self._desk.game, self._candidates, self._place, status)

    def work(self) -> bool:
        if not self._job:
            from ..tutor.job import Job

            self._job = Job(self._explain())
        return self._job.work(self.app.show)

    def _explain(self) -> "Steps":
        from ..tutor.job import load

        yield from load("coach.words coach.endings tutor.candidates")
        from ..tutor.candidates import explain

        yield from explain(self._desk, self._made, self._candidates, LINES)
