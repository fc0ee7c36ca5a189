"""Draws a board's wiring as SVG, from its board file alone."""

from xml.sax.saxutils import escape

from .board import Board

# The Pico's header, from pin 1 down the left side and on up the right.
_LEFT = "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15"
_RIGHT = "16 17 GND 18 19 20 21 GND 22 RUN 26 27 GND 28 VREF 3V3 3V3_EN GND VSYS VBUS"
_COLOURS = {"display": "#1565c0", "keys": "#6a1b9a", "sound": "#b35c00", "power": "#c62828"}
_TOP, _PITCH = 96, 26


def _connections(board: Board) -> dict[str, tuple[str, str]]:
    """What goes on each pin, and its colour."""
    wires = {"3V3": ("OLED VCC", _COLOURS["power"])}
    for name, pin in board["display"].items():
        if name in ("sda", "scl", "sck", "mosi", "dc", "cs", "reset"):
            wires[str(pin)] = (f"OLED {name.upper()}", _COLOURS["display"])
    for key, pin in board["keys"].items():
        label = board["labels"][key]
        name = key if label == key else f"{label} ({key})"
        wires[str(pin)] = (f"{name} key, then to GND", _COLOURS["keys"])
    if board["sound"]:
        wires[str(board["sound"]["piezo"])] = ("Piezo, then to GND", _COLOURS["sound"])
    for name, text in (
        ("led", "LED and resistor, then to GND"),
        ("usb_sense", "VBUS, divided to 3.3 V"),
    ):
        wires[str(board["power"].get(name))] = (text, _COLOURS["power"])
    if battery := board["tables"]["power"].get("battery"):
        wires["VSYS"] = (f"{battery} +, through the diode", _COLOURS["power"])
    return wires


def draw_wiring(board: Board) -> str:
    wires = _connections(board)
    display = board["display"]
    title = f"{board['name']}: {display['controller'].upper()} on {display['bus'].upper()}"
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="820" height="670"',
        ' font-family="sans-serif" font-size="14">',
        '<rect width="820" height="670" fill="white"/>',
        _text(title, 410, 30, "middle", "black"),
        '<rect x="300" y="70" width="220" height="546" rx="10" fill="#1b6b3a"/>',
        '<rect x="380" y="52" width="60" height="40" rx="4" fill="#b0b6bd"/>',
        _text("USB", 410, 77, "middle", "black"),
        _text(
            "Seen from above. The OLED's GND and the battery's minus go to any GND pin.",
            410,
            648,
            "middle",
            "black",
        ),
    ]
    for number, name in enumerate(f"{_LEFT} {_RIGHT}".split(), 1):
        x, row, out = (300, number - 1, -1) if number <= 20 else (520, 40 - number, 1)
        y = _TOP + row * _PITCH
        inward, outward = ("start", "end")[::-out]
        if name in wires:
            text, colour = wires[name]
            parts.append(f'<path d="M{x} {y}h{out * 46}" stroke="{colour}" stroke-width="3"/>')
            parts.append(_text(text, x + out * 52, y + 5, outward, colour))
        parts.append(
            f'<circle cx="{x}" cy="{y}" r="7" fill="{"black" if name == "GND" else "#e0b84c"}"/>'
        )
        parts.append(_text(str(number), x - out * 12, y + 5, inward, "#a9d6b8"))
        parts.append(
            _text(f"GP{name}" if name.isdigit() else name, x - out * 36, y + 5, inward, "white")
        )
    return "\n".join([*parts, "</svg>\n"])


def _text(text: str, x: int, y: int, anchor: str, colour: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'
