# Pocketzee starts here. `pocketzee flash` knows its own main.py by this line.
#
# This stands in for main.py while an update is under way. The game's files are then of two
# versions, so it imports none of them: it says so on the screen, and sleeps.
from binascii import a2b_base64
from time import sleep_ms

import machine
from machine import I2C, SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GIVEN: "dict[str, Any]" = {}  # the installer puts the wiring, commands and picture here
LIT_STEPS = 150  # of 200 ms
USB_FRAME_REGISTER = 0x5011_0048

display, power = GIVEN["display"], GIVEN["power"]
unit, hertz = display["unit"], display["freq"]
if display["bus"] == "spi":
    sck, mosi, idle = Pin(display["sck"]), Pin(display["mosi"]), display["clock_idle"]
    spi = SPI(unit, hertz, polarity=idle, phase=idle, sck=sck, mosi=mosi, miso=None)
    if "cs" in display:
        Pin(display["cs"], Pin.OUT, value=0)


def send(is_data: int, payload: bytes) -> None:
    """It sets the speed each time, as waking from a sleep changes the clocks."""
    if display["bus"] == "spi":
        Pin(display["dc"], Pin.OUT, value=is_data)
        spi.init(baudrate=hertz)
        spi.write(payload)
        return
    i2c = I2C(unit, sda=Pin(display["sda"]), scl=Pin(display["scl"]), freq=hertz)
    for address in (0x3C, 0x3D):
        try:
            i2c.writevto(address, (b"\x40" if is_data else b"\x00", payload))
        except OSError:
            pass


def run(steps: "list[tuple[int, bytes, int]]") -> None:
    """Each is whether it is data, its bytes, and the ms to wait afterwards."""
    for is_data, payload, wait_ms in steps:
        send(is_data, payload)
        sleep_ms(wait_ms)


def switch_light(level: int) -> None:
    if "backlight" in display:
        Pin(display["backlight"], Pin.OUT, value=level)


def send_in_colour(picture: bytes) -> None:
    """As large as the game's own pictures, in the middle of the window that is open."""
    width, height, (felt, ink) = display["width"], display["height"], GIVEN["colours"]
    across, down = 16 * display["group_columns"], 8 * display["page_rows"]
    left, top = (width - across) // 2, (height - down) // 2
    columns = [(2 * x + 1) * 64 // across for x in range(across)]  # under each pixel's middle
    for y in range(height):
        row, line = (2 * (y - top) + 1) * 32 // down, felt * width
        if 0 <= row < 64:
            page, bit = picture[row // 8 * 128 :][:128], 1 << row % 8
            dots = b"".join([ink if page[column] & bit else felt for column in columns])
            line = felt * left + dots + felt * (width - across - left)
        send(True, line)


def show() -> None:
    print("Pocketzee: an update is unfinished. Run `pocketzee flash` again.")
    picture = a2b_base64(GIVEN["picture"])
    run(GIVEN["set_up"])
    if "colours" in GIVEN:
        send_in_colour(picture)
    else:
        for page in range(8):
            send(False, bytes((0xB0 | page, GIVEN["first_column"], 0x10)))
            send(True, picture[page * 128 : (page + 1) * 128])
    run(GIVEN["on"])
    switch_light(1)


pull = Pin.PULL_DOWN if GIVEN["keys_high"] else Pin.PULL_UP
pins = [Pin(gpio, Pin.IN, pull) for gpio in GIVEN["keys"].values()]
if "usb_sense" in power:
    pins.append(Pin(power["usb_sense"], Pin.IN))  # so that plugging in wakes it like a key
if "reset" in display:
    Pin(display["reset"], Pin.OUT, value=0)
    sleep_ms(1)
    Pin(display["reset"], Pin.OUT, value=1)
    sleep_ms(GIVEN["reset_ms"])
levels: list[int] = []
frame = steps_left = 0
while True:
    before, levels = levels, [pin() for pin in pins]
    if levels != before:
        if not steps_left:
            show()
        steps_left = LIT_STEPS
    elif steps_left:
        steps_left -= 1
        if not steps_left:
            run(GIVEN["off"])
            switch_light(0)
    last_frame, frame = frame, machine.mem32[USB_FRAME_REGISTER]
    if steps_left or frame != last_frame:
        sleep_ms(200)
    else:
        machine.lightsleep(200)
