"""Shows whether a newly built handheld's display, keys, battery and piezo work."""

from . import glyphs
from .canvas import HEIGHT, WIDTH, Canvas, text_width
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session

BEEP = (2000, 80)
_ROWS = (("UP", "DOWN", "LEFT", "RIGHT"), ("ENTER", "CLEAR", "2ND", "MODE"))


def draw_pattern(canvas: Canvas) -> None:
    """A border on the outermost pixels, which shows any shift, and a band of checks."""
    canvas.fill_rect(0, 0, WIDTH, HEIGHT, 1)
    canvas.fill_rect(1, 1, WIDTH - 2, HEIGHT - 2, 0)
    for x in range(68, WIDTH - 4, 4):
        canvas.fill_rect(x, 3 + (x & 4), 4, 4, 1)
    canvas.text("SELF-TEST", 3, 3, glyphs.LARGE)


class SelfTest(Screen):
    pauses = False

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._pressed: list[str] = []

    def press(self, key: str) -> None:
        if key == "ENTER" and self._pressed[-1:] == [key]:
            self.session.go_back()
            return
        self._pressed = [other for other in self._pressed if other != key] + [key]
        self.session.tune = BEEP

    def draw(self, canvas: Canvas) -> int:
        session = self.session
        draw_pattern(canvas)
        for line, keys in enumerate(_ROWS):
            x, y = 3, 17 + 12 * line
            for key in keys:
                if key in session.labels:
                    label = session.labels[key]
                    if key in self._pressed:
                        canvas.chip(label, x, y)
                    else:
                        canvas.text(label, x + 1, y)
                    if self._pressed[-1:] == [key]:
                        canvas.text(glyphs.CURSOR, x + text_width(label) + 3, y)
                    x += text_width(label) + 8
        millivolts = session.gauge.millivolts
        power = "Battery %d.%02d V" % divmod(millivolts // 10, 100) if millivolts else "No reading"
        canvas.text(power, 4, 41)
        sound = "Keys beep" if session.settings.sound else "Sound off"
        canvas.right(sound if session.has_piezo else "No piezo", WIDTH - 4, 41)
        canvas.centre("%s twice: leave" % session.label("ENTER"), 53)
        return 0
