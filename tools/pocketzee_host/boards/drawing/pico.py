"""The Pico, lying with its USB socket to the left, and the nets that start at its pins."""

from .sheet import INK, METAL, WHITE, Net, Point, Sheet

# From pin 1 along the lower edge, and back along the upper one.
_LOWER = "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15"
_UPPER = "16 17 GND 18 19 20 21 GND 22 RUN 26 27 GND 28 VREF 3V3 3V3_EN GND VSYS VBUS"
_HEADER = [f"GP{name}" if name.isdigit() else name for name in f"{_LOWER} {_UPPER}".split()]

EDGE = 110  # the rows of pins are this far above and below y = 0
RIGHT = 940


def named(name: str, colour: str) -> Net:
    return Net(name, colour, _HEADER.index(name) + 1)


def ground(pin: int) -> Net:
    return Net("GND", INK, pin)


SUPPLY = named("3V3", "#d92b2b")


def place_of(pin: int) -> Point:
    return (120 + 40 * pin, EDGE) if pin <= 20 else (120 + 40 * (41 - pin), -EDGE)


def draw_pico(sheet: Sheet) -> None:
    """Comes after the wires, since each pin takes its wire's colour."""
    sheet.box(540, 0, 810, 2 * EDGE, "#1d7044", rx=12)
    sheet.box(150, 0, 76, 60, METAL, rx=6)
    sheet.text(150, 0, "USB")
    sheet.box(290, 0, 44, 28, WHITE, rx=12)
    sheet.text(320, 0, "BOOTSEL", WHITE, 12, text_anchor="start")
    sheet.box(540, 0, 60, 60, INK)
    sheet.text(760, 0, "Raspberry Pi Pico", WHITE, 22)
    colours = {net.pin: net.colour for net in sheet.wires}
    for pin, name in enumerate(_HEADER, 1):
        x, y = place_of(pin)
        used = pin in colours
        sheet.disc(x, y, 15, "#e6c875")
        sheet.terminal(f"Pico pin {pin}", (x, y), colours.get(pin, "#e6c875"), 13)
        sheet.text(x, y, str(pin), WHITE if used else "#6b5a1e", 14, font_weight="bold")
        inside, anchor = (y - 21, "start") if y > 0 else (y + 21, "end")
        turned = {"text_anchor": anchor, "transform": f"rotate(-90 {x} {inside})"}
        fill, weight = (WHITE, "bold") if used else ("#9fcdb2", "normal")
        sheet.text(x, inside, name, fill, 14, font_weight=weight, **turned)
