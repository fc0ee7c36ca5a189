"""Checks a board file's tables, and turns them into the wiring that the firmware reads."""

import re
from collections.abc import Collection
from typing import Any

from ..art.fonts import drawings
from ..common.errors import UserError, did_you_mean

Board = dict[str, Any]
Table = dict[str, Any]

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "CLEAR", "2ND", "MODE")
_NEEDED_KEYS = KEYS[:5]
_FREE_PINS = (*range(23), 26, 27, 28)
_RESERVED = {23: "the power supply", 24: "sensing USB", 25: "the LED", 29: "measuring VSYS"}
_OWN_PINS = {"usb_sense": 24, "led": 25}
_BUS_PINS = {"i2c": ("sda", "scl"), "spi": ("sck", "mosi", "dc")}
_OPTIONAL = {"i2c": ("reset", "address"), "spi": ("cs", "reset")}
_HERTZ = {"i2c": (50_000, 400_000), "spi": (100_000, 4_000_000)}  # up to the rated speed
_CONTROLLERS = {
    "ssd1306": "ssd1306",
    "ssd1309": "ssd1306",
    "ssd1315": "ssd1306",
    "sh1106": "sh1106",
}
_SIZE = {"width": "128", "height": "64", "size": "128x64"}
_MATRIX = {"matrix", "rows", "columns", "cols", "row", "column", "col"}
# For each bus: the two signals that the chip ties to pins, the bits of a pin's number that decide,
# and their value for the first signal on unit 0. The remaining bit picks the unit.
_ROUTING = {"i2c": ("sda", "scl", 0b0001, 0, 0b0010), "spi": ("sck", "mosi", 0b0011, 2, 0b1000)}
_ADDRESSES = {0x3C: 0x3C, 0x3D: 0x3D, 0x78: 0x3C, 0x7A: 0x3D}  # modules print them doubled
_WIDEST_LABEL = 26  # pixels; ENTER takes 25
# VSYS at which the gauge gains a bar: the cells under a light load, less 250 mV for the diode.
BATTERIES = {
    "3xAAA": [3050, 3450, 3800],  # alkaline: 1.10, 1.23 and 1.35 V a cell
    "3xNiMH": [3200, 3410, 3560],  # 1.15, 1.22 and 1.27 V a cell
    "LiPo": [3250, 3500, 3700],  # 3.50, 3.75 and 3.95 V
}


def check_board(tables: Table, source: str) -> Board:
    try:
        return _Checker().check(tables)
    except UserError as error:
        raise UserError(f"{source}: {error}") from None


class _Checker:
    def __init__(self) -> None:
        self._users: dict[int, str] = {}

    def check(self, tables: Table) -> Board:
        tables = _table(tables, "the file", ("display", "keys", "labels", "sound", "power"))
        display = self._display(tables.get("display", {}))
        _refuse_a_matrix(tables.get("keys"))
        keys = _table(tables.get("keys", {}), "[keys]", (*KEYS, "active"), _NEEDED_KEYS)
        active = _one_of(keys.pop("active", "low"), "active", ("low", "high"))
        keys = self._pins(keys)
        labels = _table(tables.get("labels", {}), "[labels]", keys)
        sound = self._pins(_table(tables.get("sound", {}), "[sound]", ["piezo"]))
        power = _table(tables.get("power", {}), "[power]", ("usb_sense", "led", "off", "battery"))
        battery = power.pop("battery", None)
        clean = {
            "display": display,
            "keys": keys,
            "labels": {key: _label(key, labels.get(key, key)) for key in keys},
            "sound": sound,
            "power": self._pins(power),
        }
        # What the firmware needs is worked out here, and `tables` is kept for the next install.
        driver = {"unit": _unit(display), "controller": _CONTROLLERS[display["controller"]]}
        wiring: Board = clean | {
            "display": {"freq": _HERTZ[display["bus"]][1]} | display | driver,
            "keys_high": active == "high",
            "tables": clean,
        }
        clean["keys"] = keys | {"active": active}
        if battery is not None:
            battery = _one_of(battery, "battery", BATTERIES)
            if "usb_sense" not in power:
                raise UserError(
                    "a battery is told from USB by a pin: add usb_sense = 24 to [power]."
                )
            wiring["power"] = clean["power"] | {"battery_steps_mv": BATTERIES[battery]}
            clean["power"] = clean["power"] | {"battery": battery}
        return wiring

    def _display(self, given: object) -> Table:
        common = ("controller", "bus", "rotation", "freq", *_SIZE)
        pins = {bus: (*_BUS_PINS[bus], *_OPTIONAL[bus]) for bus in _BUS_PINS}
        table = _table(given, "[display]", (*common, *pins["i2c"], *pins["spi"]), common[:2])
        bus = _one_of(table["bus"], "bus", _BUS_PINS)
        if bus == "spi" and {"sck", "mosi"} <= table.keys() and "dc" not in table:
            raise UserError("[display] lacks dc. SPI modules without a DC pin are not supported.")
        table = _table(given, f"[display] on {bus}", (*common, *pins[bus]), _BUS_PINS[bus])
        for name, size in _SIZE.items():
            if re.sub(r"\s", "", str(table.get(name, size))).lower().replace("×", "x") != size:
                raise UserError(
                    f"{name} = {table[name]!r} is not supported: only 128x64 screens are."
                )
        controller = str(table["controller"]).strip().lower()
        if controller not in _CONTROLLERS:
            raise UserError(
                f"the controller {table['controller']!r} is not supported."
                f" Use a 128x64 screen with one of: {', '.join(_CONTROLLERS)}."
            )
        display: Table = {
            "bus": bus,
            "controller": controller,
            "rotation": int(_one_of(table.get("rotation", 0), "rotation", ("0", "180"))),
        }
        if bus == "i2c":
            display["address"] = _address(table.pop("address", 0x3C))
        if "freq" in table:
            display["freq"] = _hertz(table["freq"], *_HERTZ[bus])
        return display | self._pins({name: table[name] for name in pins[bus] if name in table})

    def _pins(self, table: Table) -> Table:
        return {name: self._pin(name, value) for name, value in table.items()}

    def _pin(self, name: str, value: object) -> int:
        match = re.fullmatch(r"(?:GP(?:IO)?)? ?([0-9]{1,2})(?:\.0)?", str(value).strip().upper())
        if not match or int(match[1]) > 29:
            raise UserError(f'{name} = {value!r} is not a pin. Give a GP number, like 4 or "GP4".')
        pin = int(match[1])
        advice = "Use another, from GP0 to GP22 or GP26 to GP28."
        if pin in _RESERVED and _OWN_PINS.get(name) != pin:
            raise UserError(
                f"{name} is on GP{pin}, which a Pico keeps for {_RESERVED[pin]}. {advice}"
            )
        if pin in self._users:
            raise UserError(f"{self._users[pin]} and {name} are both on GP{pin}. {advice}")
        self._users[pin] = name
        return pin


def _table(
    given: object, where: str, known: Collection[str], needed: Collection[str] = ()
) -> Table:
    """The table with its names spelt as in `known`, and in that order."""
    if not isinstance(given, dict):
        raise UserError(f"{where} must be a table: a heading, with name = value lines under it.")
    spellings = {name.lower(): name for name in known}
    table = {}
    for written, value in given.items():
        name = spellings.get(written.strip().lower().replace("-", "_"))
        if name is None:
            raise UserError(f"{where} cannot have {written!r}. {did_you_mean(written, known)}")
        if name in table:
            raise UserError(f"{where} has {name} twice. Remove one.")
        table[name] = value
    if missing := [name for name in needed if name not in table]:
        raise UserError(f"{where} lacks {', '.join(missing)}. Add a line for each.")
    return {name: table[name] for name in known if name in table}


def _one_of(value: object, name: str, choices: Collection[str]) -> str:
    for choice in choices:
        if str(value).strip().lower() == choice.lower():
            return choice
    raise UserError(f"{name} cannot be {value!r}. Use one of: {', '.join(choices)}.")


def _refuse_a_matrix(keys: object) -> None:
    if isinstance(keys, dict) and any(
        name.lower().rstrip("0123456789_") in _MATRIX or isinstance(value, list)
        for name, value in keys.items()
    ):
        raise UserError("a key matrix is not supported. Give each key one pin of its own.")


def _hertz(value: object, lowest: int, highest: int) -> int:
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?) ?([km]?)(?:hz)?", str(value).strip().lower())
    hertz = round(float(match[1]) * {"": 1, "k": 1e3, "m": 1e6}[match[2]]) if match else 0
    if not lowest <= hertz <= highest:
        raise UserError(f"freq cannot be {value!r}. Give hertz, from {lowest} to {highest}.")
    return hertz


def _address(value: object) -> int:
    for written, address in _ADDRESSES.items():
        if str(value).strip().lower() in (str(written), f"{written:#x}", f"{written:x}"):
            return address
    raise UserError(f"address cannot be {value!r}. Use 0x3C or 0x3D, or leave it out.")


def _unit(display: Table) -> int:
    """Which of the chip's two I2C or SPI units the pins belong to."""
    first, second, mask, value, unit_bit = _ROUTING[display["bus"]]
    unit = display[first] & unit_bit
    for name, fits in (
        (first, [pin for pin in _FREE_PINS if pin & mask == value]),
        (second, [pin for pin in _FREE_PINS if pin & (mask | unit_bit) == value + 1 + unit]),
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
