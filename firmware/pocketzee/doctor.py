"""The self-test for a handheld whose screen is blank. `pocketzee doctor` runs it over USB."""

from time import sleep_ms, ticks_diff, ticks_ms

from .device.battery import read_vsys_mv
from .device.display import Display
from .device.i2c import I2CBus
from .device.keys import Keys
from .device.sound import Sound
from .device.wiring import read_wiring
from .gfx.canvas import Canvas
from .widgets.diagnosis import BEEP, draw_pattern


def examine(seconds: int) -> None:
    wiring = read_wiring()
    display = Display(wiring["display"])  # says why, if it finds none
    if not display.fault:
        draw_pattern(Canvas(display.pixels))
        display.show(True)
        bus = display.bus
        answer = (
            "answers at 0x%X" % bus.address if isinstance(bus, I2CBus) else "cannot answer on SPI"
        )
        print("Display: %s. It should now show a border and checks." % answer)
    if "battery_steps_mv" in wiring["power"]:
        print("Power: VSYS is %d mV. On USB that is the cable, not the cells." % read_vsys_mv())
    else:
        print("Power: this board does not measure its battery.")
    sound = Sound(wiring["sound"].get("piezo"))
    sound.start(BEEP)
    while span_ms := sound.next_note():
        sleep_ms(span_ms)
    print("Sound: %s" % ("you should have heard a beep." if wiring["sound"] else "no piezo."))
    _try_keys(wiring["keys"], seconds)


def _try_keys(gpios: dict[str, int], seconds: int) -> None:
    keys = Keys(gpios)
    for key in keys.held():
        print("Key %s on GP%d is down already: stuck, or wired wrong." % (key, gpios[key]))
    print("Keys: press each one in the next %d seconds." % seconds)
    unseen = set(gpios)
    start = ticks_ms()
    while unseen and ticks_diff(ticks_ms(), start) < seconds * 1000:
        if pressed := keys.take():
            keys.stop_repeating()
            unseen.discard(pressed)
            print("  %s on GP%d" % (pressed, gpios[pressed]))
        sleep_ms(10)
    missing = ", ".join(["%s (GP%d)" % (key, gpios[key]) for key in sorted(unseen)])
    print("Keys not seen: %s." % missing if unseen else "Every key works.")
