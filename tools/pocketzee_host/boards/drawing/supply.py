"""The row above the Pico: cells, switch and diode, and what a board has for USB sense and LED."""

from ..board import Board
from .pico import ground, named
from .sheet import GREY, INK, METAL, WHITE, Net, Sheet

_PLUS = "#e8590c"
_CELLS = {
    "2xAAA": "Two AAA cells",
    "2xNiMH": "Two NiMH cells",
    "3xAAA": "Three AAA cells",
    "3xNiMH": "Three NiMH cells",
    "LiPo": "Protected LiPo cell",
}
_ON_THE_PICO = (None, 24, 25)  # USB sense and the LED need no wire there


def draw_supply(sheet: Sheet, board: Board, y: int) -> None:
    power = board["power"]
    switched, live = Net("switched", _PLUS), Net("cells", _PLUS)
    _diode(sheet, 150, y)
    if "off" in power:
        _push_switch(sheet, named(f"GP{power['off']}", "#5d6bd8"), 370, y)
        sheet.wire(switched, (200, y), (290, y))
        sheet.wire(live, (450, y), (520, y))
    else:
        _slide_switch(sheet, 370, y)
        sheet.wire(switched, (200, y), (260, y), (260, y + 44), (340, y + 44), (340, y + 26))
        sheet.wire(live, (370, y + 26), (370, y + 44), (470, y + 44), (470, y), (520, y))
    _cells(sheet, board["tables"]["power"].get("battery"), 620, y)
    if power.get("usb_sense") not in _ON_THE_PICO:
        _divider(sheet, named(f"GP{power['usb_sense']}", "#4f8a8b"), 890, y)
    if power.get("led") not in _ON_THE_PICO:
        _led(sheet, named(f"GP{power['led']}", "#5a9e1b"), 1010, y)


def _diode(sheet: Sheet, x: int, y: int) -> None:
    vsys = named("VSYS", _PLUS)
    sheet.lead(vsys, (x - 80, y))
    sheet.wire(vsys, (x - 80, y), (x - 50, y))
    sheet.box(x, y, 100, 4, METAL)
    sheet.box(x, y, 64, 28, INK, rx=5)
    sheet.box(x - 20, y, 10, 28, "#dfe3e8", rx=0)
    sheet.terminal("diode, banded end", (x - 50, y))
    sheet.terminal("diode, plain end", (x + 50, y))
    sheet.text(x, y - 62, "Schottky diode")
    sheet.text(x, y - 40, f"band toward VSYS, pin {vsys.pin}", GREY)


def _slide_switch(sheet: Sheet, x: int, y: int) -> None:
    for leg in (x - 30, x, x + 30):
        sheet.box(leg, y + 16, 6, 20, METAL)
    sheet.box(x - 15, y - 24, 24, 20, INK)
    sheet.box(x, y - 2, 92, 32, "#8d969f")
    sheet.terminal("switch, outer leg", (x - 30, y + 26))
    sheet.terminal("switch, middle leg", (x, y + 26))
    sheet.text(x, y - 62, "Slide switch")


def _push_switch(sheet: Sheet, off: Net, x: int, y: int) -> None:
    sheet.box(x, y, 160, 84, "#1d7044", rx=6)
    sheet.box(x, y - 14, 36, 36, METAL)
    sheet.disc(x, y - 14, 12, INK)
    for name, point, label in (
        ("VOUT", (x - 80, y), (x - 50, y)),
        ("VIN", (x + 80, y), (x + 56, y)),
        ("GND", (x - 20, y + 42), (x - 20, y + 26)),
        ("OFF", (x + 20, y + 42), (x + 20, y + 26)),
    ):
        sheet.terminal(f"switch {name}", point, "#e6c875", 7)
        sheet.text(*label, name, WHITE, 13, font_weight="bold")
    sheet.lead(ground(38), (x - 20, y + 42))
    sheet.lead(off, (x + 20, y + 42))
    sheet.text(x + 30, y + 56, f"pin {off.pin}", off.colour, text_anchor="start")
    sheet.text(x, y - 62, "Push-button power switch")


def _cells(sheet: Sheet, battery: str | None, x: int, y: int) -> None:
    sheet.box(x, y, 200, 88, "#343b43", rx=8)
    if battery == "LiPo":
        sheet.box(x, y, 180, 72, "#dfe3e8")
        sheet.text(x, y, "3.7 V")
    else:
        # In a holder the cells lie head to tail.
        is_pair = bool(battery and battery.startswith("2"))
        for row, head in ((-14, -1), (14, 1)) if is_pair else ((-27, -1), (0, 1), (27, -1)):
            sheet.box(x + 84 * head, y + row, 10, 9, METAL)
            sheet.box(x, y + row, 166, 22, "#dfe3e8")
            sheet.box(x + 61 * head, y + row, 44, 22, "#d29a4a")
            sheet.text(x + 61 * head, y + row, "+")
    sheet.terminal("cells +", (x - 100, y))
    sheet.terminal("cells −", (x + 100, y))
    sheet.text(x - 116, y - 18, "+", _PLUS, 22, font_weight="bold")
    sheet.text(x + 116, y - 18, "−", INK, 22, font_weight="bold")
    sheet.wire(ground(38), (x + 100, y), (x + 130, y))
    sheet.lead(ground(38), (x + 130, y))
    sheet.text(x, y - 62, _CELLS[battery] if battery else "Three AAA cells, or USB alone")


def _divider(sheet: Sheet, sense: Net, x: int, y: int) -> None:
    """5 V becomes 3 V. More than 8.2 kΩ would not pull an early RP2350's pin low."""
    vbus = named("VBUS", "#b0306a")
    for ohms, middle, left, right in (
        ("5.6 kΩ", x - 40, vbus, sense),
        ("8.2 kΩ", x + 40, sense, ground(28)),
    ):
        _resistor(sheet, ohms, middle, y)
        sheet.wire(left, (middle - 40, y), (middle - 26, y))
        sheet.wire(right, (middle + 26, y), (middle + 40, y))
    for net, at in ((vbus, x - 80), (sense, x), (ground(28), x + 80)):
        sheet.lead(net, (at, y))
    sheet.text(x, y - 62, "USB sense")


def _led(sheet: Sheet, signal: Net, x: int, y: int) -> None:
    sheet.lead(signal, (x, y))
    sheet.wire(signal, (x, y), (x + 14, y))
    _resistor(sheet, "1 kΩ", x + 40, y)
    sheet.wire(Net("LED", signal.colour), (x + 66, y), (x + 96, y))
    sheet.disc(x + 118, y, 18, "#ef4b4b")
    sheet.terminal("LED, long leg", (x + 96, y))
    sheet.terminal("LED, short leg", (x + 140, y))
    sheet.lead(ground(23), (x + 140, y))
    sheet.text(x + 80, y - 62, "LED, long leg to resistor")


def _resistor(sheet: Sheet, ohms: str, x: int, y: int) -> None:
    sheet.box(x, y, 44, 18, "#d9bf8c", rx=7)
    sheet.terminal(f"{ohms}, left", (x - 26, y))
    sheet.terminal(f"{ohms}, right", (x + 26, y))
    sheet.text(x, y - 24, ohms)
