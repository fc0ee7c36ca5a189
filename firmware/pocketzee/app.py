"""The one loop: take a key or a timer, update, draw, and rest."""

import gc
from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from .gfx.canvas import Canvas
from .job import Job
from .nav import (
    Nav,
    close_the_coachs_tables,
    coach,
    finish,
    has_room_to_review,
    judge,
    ledger,
    make_room_for_names,
    migration,
    play,
    setup,
    start,
    tidy_heap,
)
from .store.files import Storage
from .store.saves import Older, Saves
from .widgets.page import draw_notice, draw_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from _mpy_shed.time_mp import _TicksMs as Ticks

    from .device.hardware import Hardware
    from .job import Steps

_SKIP_MS = 2000  # of a key held at power-on
_QUIET_MS = 2000  # before holds are saved, so that no hold waits for the flash
_NOTICE_MS = 2500  # before a key takes a notice away
_REVIEW_MS = 500  # of a still picture, before the coach turns to a finished game
_RETRY_MS = 1000  # between looks for a missing display
_SPARE_MS = 120  # a wait that is longer than any frame or piece of work
_COLLECT_MS = 25  # of drawing: any new picture, or a few cursor moves
_CANNOT_SAVE = "Cannot save: flash full or faulty"
_TURNED = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}


class Timer:
    """Something for the loop to do later.

    Stop it before a long sleep: ticks wrap, and a deadline six days old looks like a new one.
    """

    def __init__(self, action: "Callable[[], object]") -> None:
        self._action = action
        self._due: Ticks | None = None

    def start(self, span_ms: int, since: "Ticks | None" = None) -> None:
        self._due = ticks_add(ticks_ms() if since is None else since, span_ms)

    def stop(self) -> None:
        self._due = None

    def ms_left(self) -> int | None:
        return None if self._due is None else max(0, ticks_diff(self._due, ticks_ms()))

    def fire(self) -> None:
        self._due = None
        self._action()


class App:
    def __init__(self, nav: Nav, hardware: "Hardware", storage: Storage) -> None:
        self.labels, self.has_piezo = hardware.labels, hardware.has_piezo
        self.gauge = hardware.gauge
        self._nav = nav
        self._hardware = hardware
        display = hardware.display
        self._canvas = Canvas(display.pixels)
        try:
            self.saves = Saves(storage)
        except Older:
            self._say("One moment", "Bringing the saves up to date")
            migration.migrate(storage)
            self.saves = Saves(storage, is_migrated=True)
        self.saves.make_room = close_the_coachs_tables
        nav.app = self
        self._dark = self._untidy = self._notice_read = self._is_failing = False
        self._drawing_ms = 0  # since the last collection: a cheap measure of the garbage made
        self._notice = ""
        self._reading = Timer(self._count_notice_as_read)
        self._idle = Timer(self._time_out)
        self._quiet = Timer(self._save)
        self._frame = Timer(self._advance)
        self._note = Timer(self._play_note)
        self._still = Timer(self._begin_review)
        self._review: Job | None = None
        self._timers = self._note, self._frame, self._reading, self._quiet, self._still, self._idle
        self._adjust_display()

    def run(self, game: str = "", deal: int = 0) -> None:
        hardware = self._hardware
        self.saves.storage.on_write = hardware.keys.note_write
        try:
            if self._is_skipped():
                return
            self.start(game, deal)
            make_room_for_names()
            while True:
                wait_ms = self.step()
                if wait_ms != 0:
                    self._rest(wait_ms)
        finally:
            hardware.sound.stop()
            hardware.power.restart_when_unplugged()

    def start(self, game: str = "", deal: int = 0) -> None:
        """Opens the saved game or the start screen, and then any `game` or `deal` that is named."""
        saves, saved = self.saves, self.saves.game
        if saved and (saved.needs_counting or not saved.is_over()):
            self.open_saved_game()
        else:
            self._nav.reset(start.Start())
        if game or deal:
            game = game or (saved.name if saved and saved.deal == deal else saves.latest_kind())
            is_open = saved and not saved.is_over() and saved.name == game
            if not (saved and is_open and deal in (0, saved.deal)):
                self._nav.arrive()
                self._nav.open(setup.Launch(game, deal))
        self._nav.arrive()
        self._idle.start(self._timeout_ms())
        self._read_battery()
        self.show()

    def open_saved_game(self) -> None:
        game = self.saves.game
        assert game
        if game.is_over():
            self._nav.reset(finish.Finish(game))
        else:
            self._nav.reset(play.Play(self.saves))

    def step(self) -> int | None:
        """Does one thing, or returns how many ms to rest. None is until a key."""
        keys = self._hardware.keys
        if self._nav.is_awaiting():
            if self._nav.make_room():
                # Just here: in a deeper call, old words on the stack could hold a part.
                gc.collect()
            self._nav.arrive()
            self.show()
            return 0
        if key := keys.take(self._nav.top.unguarded):
            if self.saves.settings.shortcuts or not keys.is_long:
                self._press(key)
            return 0
        wait_ms = keys.ms_to_repeat()
        for timer in self._timers:
            left = timer.ms_left()
            if left == 0:
                timer.fire()
                return 0
            if left is not None and (wait_ms is None or left < wait_ms):
                wait_ms = left
        if (wait_ms is None or wait_ms > _SPARE_MS) and self._use_spare_time():
            return 0
        return wait_ms

    def show(self) -> None:
        """Follows every key and timer. A screen calls it too, before it does something slow."""
        if self._nav.is_awaiting():
            return  # the loop brings that screen up
        screen, display, since = self._nav.top, self._hardware.display, ticks_ms()
        threshold = gc.threshold()
        gc.threshold(-1)  # a collection that falls due takes 30 ms, so it follows the picture
        screen.draw(self._canvas)
        self._watch_storage()
        if self._notice:
            draw_notice(self._canvas, self._notice)
        if display.fault:
            display.check()
        display.show(not self._dark)
        gc.threshold(threshold)
        self._untidy = True
        self._drawing_ms += ticks_diff(ticks_ms(), since)
        if self._notice and not display.fault and self._reading.ms_left() is None:
            self._reading.start(_NOTICE_MS)
        self._review = None
        if self.saves.settings.review_is_due and screen.has_time_for_review:
            self._still.start(_REVIEW_MS)
        else:
            self._still.stop()
        if self._dark:
            if self._still.ms_left():
                self._begin_review()
            self._hardware.keys.stop_repeating()
            self._hardware.sound.stop()
            for timer in self._timers:
                timer.stop()
        elif display.fault:
            self._frame.start(_RETRY_MS)
            self._hardware.blink()
        elif frame_ms := screen.frame_ms():
            self._frame.start(frame_ms, since)
        else:
            self._frame.stop()

    def play(self, tune: tuple[int, ...]) -> None:
        """It starts once the picture is out, which would otherwise stretch its first note."""
        if self.saves.settings.sound:
            self._hardware.sound.start(tune)
            self._note.start(0)

    def store_result(self) -> None:
        """Shows a game's end or amendment, and then saves it. A failure is told anew each time."""
        self.show()
        if self.saves.game and self.saves.game.needs_counting:
            ledger.Ledger(self.saves).count_result()
            self._nav.uncover(self._nav.top)  # which lets the ledger go
        self._is_failing = False
        self._save()

    def ignore_double(self) -> None:
        self._hardware.keys.ignore_double()

    def go_dark(self) -> None:
        self._dark = True

    def _is_skipped(self) -> bool:
        """A key held at power-on, with a computer on USB, gives the REPL in place of the game."""
        keys, power, since = self._hardware.keys, self._hardware.power, ticks_ms()
        while keys.held() and power.may_be_on_usb():
            if ticks_diff(ticks_ms(), since) >= _SKIP_MS:
                if power.has_host:
                    self._say("Game skipped", "The REPL is yours. Reset to play.")
                    print("Pocketzee: a key was held at power-on, so the game is skipped.")
                return power.has_host
            keys.take()
            power.rest(50)
        return False

    def _say(self, title: str, sentence: str) -> None:
        """At once, and with no screen."""
        draw_page(self._canvas, title, sentence)
        self._hardware.display.show(True)

    def _rest(self, span_ms: int | None) -> None:
        power = self._hardware.power
        was_on_usb = power.on_usb
        power.rest(span_ms, self._hardware.sound.is_playing())
        if power.on_usb != was_on_usb:
            self.saves.store()
            power.restart_if_unplugged()
            self._read_battery()
            self.show()

    def _press(self, key: str) -> None:
        keys, settings, self._review = self._hardware.keys, self.saves.settings, None
        display, was_dark, self._dark = self._hardware.display, self._dark, False
        # An arrow does no harm unseen, so for its sake the panel is asked only afterwards.
        seen = (key in _TURNED and not display.fault) or display.check()
        if was_dark or not seen:
            keys.stop_repeating()
            self._read_battery()
        if self._notice_read:
            self._notice = ""
        if settings.flip:
            key = _TURNED.get(key, key)  # the handheld is upside down, its arrows too
        if seen:  # a key pressed at a panel that shows nothing is no move
            self._hand_to_screen(key, was_dark)
        if settings.changed:
            self._adjust_display()
        if self._nav.make_room():
            gc.collect()  # as in `step`
        self._nav.arrive()
        self.show()
        if self._dark:
            self._save()
            return
        self._quiet.start(_QUIET_MS)
        # Counted from the press and not its repeats, so that a stuck key keeps nothing awake.
        self._idle.start(self._timeout_ms(), keys.pressed_at)

    def _hand_to_screen(self, key: str, was_dark: bool) -> None:
        screen, keys, settings = self._nav.top, self._hardware.keys, self.saves.settings
        if was_dark:
            screen.wake(key)
        elif key.isdigit():
            screen.digit(int(key))
        elif keys.is_long:
            screen.long_press(key)
        elif keys.is_repeat:
            screen.repeat(key)
        elif key == "2ND" and screen.pauses_on_2nd:
            screen.pause()
        elif key == "CLEAR" and "MODE" not in self.labels and settings.shortcuts:
            screen.press("MODE" if screen.clear_goes_back else key)
        else:
            screen.press(key)
        if not screen.arrows_repeat:
            keys.stop_repeating()
        if self._nav.top is not screen and not self._nav.is_open(screen):
            keys.ignore_double()

    def _advance(self) -> None:
        if not self._hardware.display.fault:
            self._nav.top.advance()
        self.show()

    def _use_spare_time(self) -> bool:
        """Returns whether there was anything to do."""
        if (
            self.saves.read_a_name()
            or self._nav.top.work()
            or (self._review and self._review.work())
        ):
            self._drawing_ms = _COLLECT_MS  # it makes garbage too
            return True
        if self._watch_storage():
            self.show()
        if not self._untidy:
            return False
        self._untidy = False
        if self._drawing_ms >= _COLLECT_MS:
            self._drawing_ms = 0
            tidy_heap()  # now, so that it does not fall on the next key
        display = self._hardware.display
        if self._dark:
            return True
        if self._watch_battery() or not (display.fault or display.check()):
            self.show()
        if self.gauge.is_flat and self._hardware.power.can_cut():
            self._switch_off()
        return True

    def _begin_review(self) -> None:
        """Any key or new picture abandons it, so the player's own work has the coach to itself."""

        def steps() -> "Steps":
            catch_up = judge.catch_up
            yield None
            yield from catch_up(self.saves, coach.Coach())

        self._review = Job(steps()) if has_room_to_review() else None

    def _switch_off(self) -> None:
        self.saves.store()
        self._say("Batteries flat", "Switching off. Please change them.")
        self._hardware.sound.stop()
        sleep_ms(_NOTICE_MS)
        self._time_out()
        self._hardware.power.cut()

    def _adjust_display(self) -> None:
        self._hardware.display.adjust(self.saves.settings.brightness, self.saves.settings.flip)

    def _timeout_ms(self) -> int:
        screen = self._nav.top
        return screen.timeout_ms or 1000 * max(self.saves.settings.auto_pause, screen.least_pause())

    def _play_note(self) -> None:
        if span_ms := self._hardware.sound.next_note():
            self._note.start(span_ms)

    def _time_out(self) -> None:
        self._nav.top.time_out()
        self._nav.arrive()
        self.saves.store()
        self.show()

    def _save(self) -> None:
        self.saves.store()
        if self._watch_storage():
            self.show()

    def _watch_storage(self) -> bool:
        """Returns whether it has just given a warning."""
        storage, was_failing = self.saves.storage, self._is_failing
        warning, storage.warning, self._is_failing = storage.warning, "", storage.is_failing()
        if self._is_failing and not was_failing:
            warning = _CANNOT_SAVE
        if warning:
            self._tell(warning)
        return bool(warning)

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_read = notice, False
        self._reading.stop()

    def _count_notice_as_read(self) -> None:
        self._notice_read = True

    def _read_battery(self) -> None:
        """Warns anew each time, so it is for when the player comes back."""
        self.gauge.forget()
        self._watch_battery()

    def _watch_battery(self) -> bool:
        """Returns whether it has just given a warning."""
        is_low = not self._hardware.power.on_usb and self.gauge.update()
        if is_low:
            self._tell("Battery low")
        return is_low
