"""Shows whether a newly built handheld's display, keys, battery and piezo work."""

from ..gfx.canvas import Canvas
from ..screen import Screen
from ..widgets.diagnosis import BEEP, draw_self_test


class SelfTest(Screen):
    closes = pauses = False

    def enter(self) -> None:
        self._pressed: list[str] = []

    def press(self, key: str) -> None:
        if key == "ENTER" and self._pressed[-1:] == [key]:
            self.nav.back()
            return
        self._pressed = [other for other in self._pressed if other != key] + [key]
        self.app.play(BEEP)

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        millivolts = app.gauge.millivolts
        power = "Battery %d.%02d V" % divmod(millivolts // 10, 100) if millivolts else "No reading"
        sound = "Keys beep" if app.saves.settings.sound else "Sound off"
        draw_self_test(
            canvas, app.labels, self._pressed, power, sound if app.has_piezo else "No piezo"
        )
