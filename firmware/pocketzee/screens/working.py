"""A progress bar for a job of the coach's. It goes back with the result, or with none if left."""

from ..gfx.canvas import Canvas
from ..screen import BACK_KEYS, Screen
from ..widgets.bar import draw_bar
from ..widgets.page import draw_hints, draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..tutor.job import Job, Steps

_LONGEST_S = 120  # of a job, which stops while the screen is dark


class Working(Screen):
    def enter(self, title: str, sentence: str, steps: "Steps") -> None:
        self._title = title
        self._sentence = sentence
        self._steps: Steps | None = steps
        self._job: Job | None = None  # its code loads once the bar is showing
        self.timeout_ms = 1000 * max(_LONGEST_S, self.app.saves.settings.auto_pause)

    def press(self, key: str) -> None:
        if key in BACK_KEYS:
            self.nav.back()

    def draw(self, canvas: Canvas) -> None:
        problem, percent = (self._job.problem, self._job.percent) if self._job else ("", 0)
        draw_page(canvas, self._title, problem or self._sentence, 8)
        if not problem:
            draw_bar(canvas, percent)
        draw_hints(canvas, (self.label("ENTER"), "back" if problem else "leave"))

    def work(self) -> bool:
        if self._steps:
            from ..tutor.job import Job

            self._job, self._steps = Job(self._steps), None
        return bool(self._job and self._job.work(self._show))

    def _show(self) -> None:
        if self._job and self._job.result is not None:
            self.nav.back(self._job.result)
        self.app.show()
