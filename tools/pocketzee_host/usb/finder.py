"""Finds what is plugged in."""

import time
from dataclasses import dataclass
from pathlib import Path

import psutil
from serial.tools.list_ports import comports

from ..boards.models import RP2040_FAMILY, RP2350_FAMILY
from ..common.errors import UserError

BOOTSEL_ADVICE = (
    "Unplug it, hold its BOOTSEL button while you plug it in, and run `pocketzee flash`."
)
CIRCUITPYTHON = (
    f"This Pico runs CircuitPython. Copy your files off its CIRCUITPY drive. {BOOTSEL_ADVICE}"
)

_RASPBERRY_PI, _ADAFRUIT = 0x2E8A, 0x239A
_MICROPYTHON, _DEBUG_PROBE = 0x0005, 0x000C
_CHIPS = {"RPI-RP2": RP2040_FAMILY, "RP2350": RP2350_FAMILY}
_DISK_LABELS = Path("/dev/disk/by-label")
_RESTART_SECONDS = 30


@dataclass(frozen=True)
class Drive:
    """A Pico in BOOTSEL mode."""

    folder: Path
    family: int


def find_pico() -> str | Drive:
    """The serial port of the one Pico with MicroPython, or the drive of the one in BOOTSEL mode."""
    ports, drives = _micropython_ports(), _drives()
    if len(ports) + len(drives) > 1:
        names = ", ".join(ports + [str(drive.folder) for drive in drives])
        raise UserError(f"Several Picos are plugged in: {names}. Unplug the others, or use --port.")
    if ports or drives:
        return ports[0] if ports else drives[0]
    for label in _CHIPS:
        if (_DISK_LABELS / label).exists():
            raise UserError(
                "A Pico is in BOOTSEL mode, but its drive is not mounted. Open it in the file"
                f" manager, or run: udisksctl mount -b {_DISK_LABELS / label}"
            )
    for port in comports():
        if port.vid == _ADAFRUIT and "Pico" in (port.product or "Pico"):
            raise UserError(CIRCUITPYTHON)
        if port.vid == _RASPBERRY_PI and port.pid != _DEBUG_PROBE:
            raise UserError(f"The Pico on {port.device} does not run MicroPython. {BOOTSEL_ADVICE}")
    raise UserError(
        "No Pico found. Use a cable that carries data, and switch the batteries off before you"
        " plug it in. A new Pico needs its BOOTSEL button held while you plug it in."
    )


def wait_for_micropython() -> str:
    for _ in range(_RESTART_SECONDS * 2):
        time.sleep(0.5)
        if ports := _micropython_ports():
            time.sleep(1)  # the system gives a new port its permissions a moment later
            return ports[0]
    raise UserError(
        "MicroPython was copied, but the Pico has not come back. Unplug it, plug it in without"
        " BOOTSEL, and run `pocketzee flash` again."
    )


def _micropython_ports() -> list[str]:
    return [
        port.device for port in comports() if (port.vid, port.pid) == (_RASPBERRY_PI, _MICROPYTHON)
    ]


def _drives() -> list[Drive]:
    drives = []
    for partition in psutil.disk_partitions():
        folder = Path(partition.mountpoint)
        try:
            info = (folder / "INFO_UF2.TXT").read_text(errors="replace")
        except OSError:
            continue
        drives += [
            Drive(folder, family) for chip, family in _CHIPS.items() if f"Board-ID: {chip}" in info
        ]
    return drives
