"""Checks a board file's tables, and turns them into the wiring that the firmware reads."""

import re
from collections.abc import Sequence
from typing import Any

from ..art.fonts import drawings
from ..common.errors import UserError
from .fields import Table, hertz, one_of, read_table, whole_number, yes_or_no
from .panels import COLOUR, SETTINGS, check_colour_panel, geometry

Board = dict[str, Any]

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "CLEAR", "2ND", "MODE")
_NEEDED_KEYS = KEYS[:5]
_FREE_PINS = (*range(23), 26, 27, 28)
_RESERVED = {23: "the power supply", 24: "sensing USB", 25: "the LED", 29: "measuring VSYS"}
_OWN_PINS = {"usb_sense": 24, "led": 25}
_VSYS_PIN = 29
_ADC_PINS = range(26, 30)
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "dc")}
_OPTIONAL = {"i2c": ("reset", "address"), "spi": ("cs", "reset")}
_HERTZ = {"i2c": (50_000, 400_000), "spi": (100_000, 4_000_000)}  # up to the rated speed
# The default, and the most. An ST7735 is rated for 15 MHz, but makers drive it at 30.
_LCD_HERTZ = {
    "st7567": (10_000_000, 20_000_000),
    "st7735": (15_000_000, 30_000_000),
    "st7789": (31_250_000, 62_500_000),
    "ili9341": (31_250_000, 62_500_000),  # rated for 10 MHz, and commonly driven at 40
}
_CONTROLLERS = {
    "ssd1306": "ssd1306",
    "ssd1309": "ssd1306",
    "ssd1315": "ssd1306",
    "sh1106": "sh1106",
    "st7567": "st7567",
    "st7735": "st7735",
    "st7789": "st7789",
    "ili9341": "ili9341",
}
_DRIVERS = {"st7567": "lcd"} | dict.fromkeys(COLOUR, "colour_lcd")
_LIGHT = ("backlight", "backlight_active")
_SIZE = {"width": "128", "height": "64", "size": "128x64"}
_MATRIX = {"matrix", "rows", "columns", "cols", "row", "column", "col"}
# For each bus: the two signals that the chip ties to pins, the bits of a pin's number that decide,
# and their value for the first signal on unit 0. The remaining bit picks the unit.
_ROUTING = {"i2c": ("sda", "scl", 0b0001, 0, 0b0010), "spi": ("sck", "mosi", 0b0011, 2, 0b1000)}
_ADDRESSES = {0x3C: 0x3C, 0x3D: 0x3D, 0x78: 0x3C, 0x7A: 0x3D}  # modules print them doubled
_LEVELS = ("low", "high")
_LOUDEST_DUTY = 50  # %
_WIDEST_LABEL = 26  # pixels; ENTER takes 25
# The mV at which the gauge gains a bar, under a light load.
BATTERIES = {
    "2xAAA": [2200, 2460, 2700],
    "2xNiMH": [2300, 2440, 2540],
    "3xAAA": [3300, 3700, 4050],  # alkaline: 1.10, 1.23 and 1.35 V a cell
    "3xNiMH": [3450, 3660, 3810],  # 1.15, 1.22 and 1.27 V a cell
    "LiPo": [3500, 3750, 3950],
}
_DIODE_MV = 250  # between the cells and VSYS


def check_board(tables: Table, source: str) -> Board:
    try:
        return _Checker().check(tables)
    except UserError as error:
        raise UserError(f"{source}: {error}") from None


class _Checker:
    def __init__(self) -> None:
        self._users: dict[int, str] = {}
        self._is_pico = True

    def check(self, tables: Table) -> Board:
        tables = read_table(
            tables, "the file", ("board", "display", "keys", "labels", "sound", "power", "pins")
        )
        about = read_table(
            tables.get("board", {}), "[board]", ("title", "pico", "arrows", "way_back")
        )
        self._is_pico = yes_or_no(about.get("pico", True), "pico")
        display = self._display(tables.get("display", {}))
        _refuse_a_matrix(tables.get("keys"))
        keys = read_table(tables.get("keys", {}), "[keys]", (*KEYS, "active"), _NEEDED_KEYS)
        active = one_of(keys.pop("active", "low"), "active", _LEVELS)
        keys = self._pins(keys)
        labels = read_table(tables.get("labels", {}), "[labels]", keys)
        sound = read_table(tables.get("sound", {}), "[sound]", ["piezo", "duty"])
        duty = whole_number(sound.pop("duty", _LOUDEST_DUTY), "duty", 1, _LOUDEST_DUTY)
        sound = self._pins(sound)
        power = read_table(
            tables.get("power", {}),
            "[power]",
            ("usb_sense", "led", "off", "battery", "battery_sense"),
        )
        battery = power.pop("battery", None)
        clean = {
            "board": {"title": str(about.get("title", "")), "pico": self._is_pico},
            "display": display,
            "keys": keys,
            "labels": {key: _label(key, labels.get(key, key)) for key in keys},
            "sound": sound,
            "power": self._pins(power),
        }
        held = self._held(tables.get("pins", {}))
        # What the firmware needs is worked out here, and `tables` is kept for the next install.
        wiring: Board = {name: clean[name] for name in ("keys", "labels", "sound", "power")} | {
            "display": self._driver(display),
            "keys_high": active == "high",
            "duty": duty,
            "held": [[pin, level] for level, name in enumerate(_LEVELS) for pin in held[name]],
            "tables": clean,
            "about": {
                "arrows": one_of(about.get("arrows", "cross"), "arrows", ("cross", "stick", "row")),
                "way_back": " ".join(str(about.get("way_back", "")).split()),
            },
        }
        clean |= {"keys": keys | {"active": active}, "sound": sound | {"duty": duty}, "pins": held}
        if battery is not None or "battery_sense" in power:
            battery = one_of(battery, "battery", BATTERIES)
            steps = self._battery_steps(battery, wiring["power"])
            wiring["power"] = clean["power"] | {"battery_steps_mv": steps}
            clean["power"] = clean["power"] | {"battery": battery}
        return wiring

    def _battery_steps(self, battery: str, power: Table) -> list[int]:
        if "usb_sense" not in power:
            raise UserError("a battery is told from USB by a pin: add usb_sense = 24 to [power].")
        if "battery_sense" in power:
            if self._is_pico or power["battery_sense"] not in _ADC_PINS:
                raise UserError(
                    "battery_sense is for a board with pico = false, and is one of GP26 to GP29."
                )
            return BATTERIES[battery]
        if user := self._users.get(_VSYS_PIN):
            raise UserError(f"a battery is measured on GP29, but {user} is there. Remove one.")
        return [step - _DIODE_MV for step in BATTERIES[battery]]

    def _display(self, given: object) -> Table:
        common = ("controller", "bus", "rotation", "freq")
        pins = {bus: (*_BUS_PINS[bus], *_OPTIONAL[bus]) for bus in _BUS_PINS}
        every = (*common, *_SIZE, *SETTINGS, *_LIGHT, *pins["i2c"], *pins["spi"])
        table = read_table(given, "[display]", every, common[:2])
        bus, controller = one_of(table["bus"], "bus", _BUS_PINS), _controller(table["controller"])
        if controller in _LCD_HERTZ:
            bus, pins["spi"] = (
                one_of(bus, f"an {controller}'s bus", ["spi"]),
                (*pins["spi"], "backlight"),
            )
        if bus == "spi" and {"sck", "mosi"} <= table.keys() and "dc" not in table:
            raise UserError("[display] lacks dc. SPI modules without a DC pin are not supported.")
        light = _LIGHT[1:] if controller in _LCD_HERTZ else ()
        known = (*common, *(SETTINGS if controller in COLOUR else _SIZE), *pins[bus], *light)
        table = read_table(given, f"[display] with an {controller} on {bus}", known, _BUS_PINS[bus])
        display: Table = {"bus": bus, "controller": controller}
        display |= (
            check_colour_panel(table, controller) if controller in COLOUR else _paged_panel(table)
        )
        if bus == "i2c":
            display["address"] = _address(table.pop("address", 0x3C))
        if "backlight_active" in table:
            display["backlight_active"] = one_of(table["backlight_active"], _LIGHT[1], _LEVELS)
        if "freq" in table:
            lowest, highest = _HERTZ[bus]
            display["freq"] = hertz(
                table["freq"], lowest, _LCD_HERTZ.get(controller, (highest,))[-1]
            )
        return display | self._pins({name: table[name] for name in pins[bus] if name in table})

    def _driver(self, display: Table) -> Table:
        controller = _CONTROLLERS[display["controller"]]
        usual = _LCD_HERTZ.get(controller, _HERTZ[display["bus"]][1:])[0]
        unit = _unit(display, _FREE_PINS if self._is_pico else range(30))
        driver = {"freq": usual} | display | {"unit": unit, "controller": controller}
        module = _DRIVERS.get(controller, "display")
        driver["driver"] = f"pocketzee.device.{module}"
        if display["bus"] == "spi":
            # An ST7789 whose CS is tied low listens only if the clock idles high: SPI mode 3.
            driver["clock_idle"] = int(controller == "st7789" and "cs" not in display)
        if controller in COLOUR:
            driver |= geometry(display)
            del driver["setup"]
        return driver

    def _held(self, given: object) -> dict[str, list[int]]:
        table, held = read_table(given, "[pins]", _LEVELS), {}
        for level in _LEVELS:
            pins = table.get(level, [])
            held[level] = [
                self._pin(level, pin) for pin in (pins if isinstance(pins, list) else [pins])
            ]
        return held

    def _pins(self, table: Table) -> Table:
        return {name: self._pin(name, value) for name, value in table.items()}

    def _pin(self, name: str, value: object) -> int:
        match = re.fullmatch(r"(?:GP(?:IO)?)? ?([0-9]{1,2})(?:\.0)?", str(value).strip().upper())
        if not match or int(match[1]) > 29:
            raise UserError(f'{name} = {value!r} is not a pin. Give a GP number, like 4 or "GP4".')
        pin = int(match[1])
        advice = "Use another, from GP0 to GP22 or GP26 to GP28."
        if self._is_pico and pin in _RESERVED and _OWN_PINS.get(name) != pin:
            raise UserError(
                f"{name} is on GP{pin}, which a Pico keeps for {_RESERVED[pin]}. {advice}"
                " If this is another RP2040 board, put pico = false under [board]."
            )
        if pin in self._users:
            raise UserError(f"{self._users[pin]} and {name} are both on GP{pin}. {advice}")
        self._users[pin] = name
        return pin


def _controller(value: object) -> str:
    controller = str(value).strip().lower()
    # A letter after the number, as in ST7735S or ST7789V, is only a revision.
    controller = re.sub(r"^((?:st|ili)[0-9]{4})[a-z][a-z0-9]?$", r"\1", controller)
    if controller not in _CONTROLLERS:
        raise UserError(
            f"the controller {value!r} is not supported. Use one of: {', '.join(_CONTROLLERS)}."
        )
    return controller


def _paged_panel(table: Table) -> Table:
    for name, size in _SIZE.items():
        if re.sub(r"\s", "", str(table.get(name, size))).lower().replace("×", "x") != size:
            raise UserError(
                f"{name} = {table[name]!r} is not supported: only 128x64 screens are, unless"
                " they are in colour."
            )
    return {"rotation": int(one_of(table.get("rotation", 0), "rotation", ("0", "180")))}


def _refuse_a_matrix(keys: object) -> None:
    if isinstance(keys, dict) and any(
        name.lower().rstrip("0123456789_") in _MATRIX or isinstance(value, list)
        for name, value in keys.items()
    ):
        raise UserError("a key matrix is not supported. Give each key one pin of its own.")


def _address(value: object) -> int:
    for written, address in _ADDRESSES.items():
        if str(value).strip().lower() in (str(written), f"{written:#x}", f"{written:x}"):
            return address
    raise UserError(f"address cannot be {value!r}. Use 0x3C or 0x3D, or leave it out.")


def _unit(display: Table, pins: Sequence[int]) -> int:
    """Which of the chip's two I2C or SPI units the pins belong to."""
    first, second, mask, value, unit_bit = _ROUTING[display["bus"]]
    unit = display[first] & unit_bit
    for name, fits in (
        (first, [pin for pin in pins if pin & mask == value]),
        (second, [pin for pin in pins if pin & (mask | unit_bit) == value + 1 + unit]),
    ):
        if display[name] not in fits:
            beside = f" with {first} on GP{display[first]}" if name == second else ""
            options = ", ".join(f"GP{pin}" for pin in fits)
            raise UserError(
                f"{name} cannot be on GP{display[name]}{beside}. Use one of: {options}."
            )
    return int(bool(unit))


def _label(key: str, value: object) -> str:
    font, label = drawings()["small"], str(value).strip()
    if not label or any(not (letter.isascii() and letter in font) for letter in label):
        raise UserError(f"the label of {key} cannot be {value!r}. Use plain letters and digits.")
    width = sum(len(font[letter][0]) + 1 for letter in label) - 1
    if width > _WIDEST_LABEL:
        raise UserError(
            f"the label {label!r} is too wide: {width} pixels, and {_WIDEST_LABEL} fit."
            " Any four letters do, and more if they are narrow."
        )
    return label
