"""The self-test for a handheld whose screen is blank. `pocketzee doctor` runs it over USB."""

from time import sleep_ms, ticks_diff, ticks_ms

from .device.hardware import Hardware, read_wiring
from .device.keys import Keys
from .device.spi import SPIBus
from .gfx.canvas import Canvas
from .widgets.diagnosis import BEEP, draw_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def examine(seconds: int) -> None:
    wiring, hardware = read_wiring(), Hardware()  # the display says why, if it finds none
    display, gauge, sound = hardware.display, hardware.gauge, hardware.sound
    if not display.fault:
        draw_pattern(Canvas(display.pixels))
        display.show(True)
        _describe_display(display, wiring["display"]["controller"])
    gauge.update()
    if "battery_sense" in wiring["power"]:
        print("Power: the battery has %d mV." % gauge.millivolts)
    elif gauge.millivolts:
        print("Power: VSYS is %d mV. On USB that is the cable, not the cells." % gauge.millivolts)
    elif "battery_steps_mv" in wiring["power"]:
        print("Power: GP29 does not read like VSYS, as on some clones, so there is no gauge.")
    else:
        print("Power: this board does not measure its battery.")
    sound.start(BEEP)
    while span_ms := sound.next_note():
        sleep_ms(span_ms)
    print("Sound: %s" % ("you should have heard a beep." if wiring["sound"] else "no piezo."))
    _try_keys(hardware.keys, wiring["keys"], seconds)


def _describe_display(display: "Any", named: str) -> None:
    bus = display.bus
    place = "is on SPI" if isinstance(bus, SPIBus) else "answers at 0x%X" % bus.address
    if display.found:
        print("Display: an %s %s." % (display.found.upper(), place))
    elif named.startswith(("st", "ili")):
        print("Display: an %s cannot be read, so look at it." % named.upper())
        print("  If it stays dark, check that this is the right board, and its backlight pin.")
        print("  If it is shifted, turned or a negative, see [display] in docs/boards.md.")
    else:
        other = "sh1106" if named == "ssd1306" else "ssd1306"
        print(
            "Display: it %s and cannot be read, so it is taken for an %s." % (place, named.upper())
        )
        print('  If it is dark, noisy or shifted, try controller = "%s" in the board file.' % other)
    print("  It should now show a border and checks.")


def _try_keys(keys: Keys, gpios: dict[str, int], seconds: int) -> None:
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
