"""The one loop: keys, update, save, draw, sleep."""

import gc
from time import ticks_diff, ticks_ms

from micropython import const

from .device.battery import Gauge
from .device.display import Display
from .device.keys import Keys
from .device.power import Power
from .device.sound import Sound
from .device.wiring import read_wiring
from .saves import Saves
from .settings import AUTO_PAUSE_SECONDS, CONTRASTS
from .timer import Timer
from .ui.canvas import Canvas
from .ui.screen import draw_notice, draw_page
from .ui.session import Session

_QUIET_MS = const(2000)  # before holds are saved, so that no hold waits for the flash
_NOTICE_MS = const(2500)  # before a key takes a notice away
_RETRY_MS = const(1000)  # between looks for a missing display
_TIDY_MS = const(600)  # after a roll: its animation is over, and the player is still looking
_SPARE_MS = const(120)  # a wait long enough to import the coach in
_SKIP_MS = const(2000)


class App:
    def __init__(self) -> None:
        wiring = read_wiring()
        self._led: int | None = wiring["power"].get("led")
        self._keys = Keys(wiring["keys"])
        self._power = Power(wiring["power"], self._keys)
        self._gauge = Gauge(wiring["power"].get("battery_steps_mv"))
        self._sound = Sound(wiring["sound"].get("piezo"))
        self._saves = Saves()
        self._settings = settings = self._saves.settings
        self._display = Display(wiring["display"], CONTRASTS[settings.brightness], settings.flip)
        self._canvas = Canvas(self._display.pixels)
        self._session = Session(self._saves, self._gauge, wiring["labels"], bool(wiring["sound"]))
        self._notice = ""
        self._notice_read = False
        self._prepared: object = None
        self._reading = Timer(self._count_notice_as_read)
        self._idle = Timer(self._time_out)
        self._quiet = Timer(self._save)
        self._frame = Timer(self._advance)
        self._note = Timer(self._play_note)
        self._tidy = Timer(gc.collect)  # so that it does not fall on some later key
        self._timers = (self._tidy, self._note, self._frame, self._reading, self._quiet, self._idle)

    def run(self) -> None:
        try:
            if self._is_skip_wanted():
                draw_page(self._canvas, "Game skipped", "The REPL is yours. Reset to play.")
                self._display.show(True)
                print("Pocketzee: a key was held at power-on, so the game is skipped.")
                return
            self._idle.start(self._timeout_ms())
            self._saves.store()  # in case a finished game has just been counted
            self._read_battery()
            self._show()
            gc.collect()  # starting up has filled the heap with garbage
            while True:
                self._step()
        finally:
            self._sound.stop()
            self._power.restart_when_unplugged()

    def _is_skip_wanted(self) -> bool:
        start = ticks_ms()
        while self._keys.held() and self._power.may_be_on_usb():
            if ticks_diff(ticks_ms(), start) >= _SKIP_MS:
                return self._power.on_usb
            self._keys.take()
            self._power.rest(50)
        return False

    def _step(self) -> None:
        if key := self._keys.take():
            self._press(key)
            return
        wait_ms = self._keys.ms_to_repeat()
        for timer in self._timers:
            left = timer.ms_left()
            if left == 0:
                timer.fire()
                return
            if left is not None and (wait_ms is None or left < wait_ms):
                wait_ms = left
        if (wait_ms is None or wait_ms > _SPARE_MS) and self._prepare():
            return
        was_on_usb = self._power.on_usb
        self._power.rest(wait_ms, self._sound.is_playing())
        if self._power.on_usb != was_on_usb:
            self._saves.store()
            self._power.restart_if_unplugged()
            self._read_battery()
            self._show()

    def _press(self, key: str) -> None:
        session, keys = self._session, self._keys
        seen = self._display.check()
        if session.dark or not seen:
            keys.stop_repeating()
            self._read_battery()
        if self._notice_read:
            self._notice = ""
        # A key pressed at a panel that shows nothing is no move.
        if seen:
            session.press(key)
        else:
            session.dark = False
        if session.moved or session.decided:
            keys.ignore_double()
        if self._save_move():
            self._watch_battery()
        if self._settings.changed:
            self._display.adjust(CONTRASTS[self._settings.brightness], self._settings.flip)
        self._quiet.start(_QUIET_MS)
        # Counted from the press and not its repeats, so that a stuck key keeps nothing awake.
        self._idle.start(self._timeout_ms(), keys.pressed_at)
        self._show()
        if session.dark or session.decided or session.screen.saves_at_once:
            session.decided = False
            self._save()
        self._start_tune()

    def _save_move(self) -> bool:
        """Before it is shown, so that a power cut never buys another roll."""
        moved, self._session.moved = self._session.moved, False
        if moved:
            self._saves.store()
            self._tidy.start(_TIDY_MS)
        return moved

    def _advance(self) -> None:
        if not self._display.fault:
            self._session.screen.advance()
            self._save_move()
        self._show()
        self._start_tune()

    def _start_tune(self) -> None:
        tune, self._session.tune = self._session.tune, ()
        if tune and self._settings.sound:
            self._sound.start(tune)
            self._play_note()

    def _prepare(self) -> bool:
        """Returns whether there was anything to do."""
        session = self._session
        wanted = session.screen.ahead()
        if wanted == self._prepared or session.dark or self._sound.is_playing():
            return False
        from .loader import prepare

        self._prepared = wanted if prepare(self._saves, wanted, self._keys.is_waiting) else None
        return True

    def _timeout_ms(self) -> int:
        auto_pause_ms = AUTO_PAUSE_SECONDS[self._settings.auto_pause] * 1000
        return self._session.screen.timeout_ms or auto_pause_ms

    def _play_note(self) -> None:
        if span_ms := self._sound.next_note():
            self._note.start(span_ms)

    def _time_out(self) -> None:
        self._session.screen.time_out()
        self._saves.store()
        self._show()

    def _save(self) -> None:
        self._saves.store()
        if self._saves.storage.warning:
            self._show()

    def _show(self) -> None:
        session, display = self._session, self._display
        start = ticks_ms()
        frame_ms = session.screen.draw(self._canvas)
        if self._saves.storage.warning:
            self._tell(self._saves.storage.warning)
            self._saves.storage.warning = ""
        if self._notice:
            draw_notice(self._canvas, self._notice)
        if display.fault:
            display.check()
        display.show(not session.dark)
        if self._notice and not display.fault and self._reading.ms_left() is None:
            self._reading.start(_NOTICE_MS)
        if session.dark:
            self._keys.stop_repeating()
            self._sound.stop()
            for timer in self._timers:
                timer.stop()
        elif display.fault:
            self._frame.start(_RETRY_MS)
            if self._led is not None:
                from .device.led import blink

                blink(self._led)
        elif frame_ms:
            self._frame.start(frame_ms, start)
        else:
            self._frame.stop()

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_read = notice, False
        self._reading.stop()

    def _count_notice_as_read(self) -> None:
        self._notice_read = True

    def _read_battery(self) -> None:
        """Warns anew each time, so it is for when the player comes back."""
        self._gauge.forget()
        self._watch_battery()

    def _watch_battery(self) -> None:
        if not self._power.on_usb and self._gauge.update():
            self._tell("Battery low")
