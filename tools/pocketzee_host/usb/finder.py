"""Finds what is plugged in."""

import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
from serial.tools.list_ports import comports

from ..boards.models import RP2040_FAMILY, RP2350_FAMILY
from ..common.errors import UserError
from ..installer.faults import CIRCUITPYTHON, USE_BOOTSEL

RESCUE_ADVICE = (
    "If a boot.py or main.py of your own keeps it busy, switch the batteries off, hold BOOTSEL"
    " while you plug it in and run `pocketzee flash --rescue`, which keeps the saves."
)

_RASPBERRY_PI, _ADAFRUIT = 0x2E8A, 0x239A
_MICROPYTHON, _DEBUG_PROBE = 0x0005, 0x000C
_CHIPS = {"RPI-RP2": RP2040_FAMILY, "RP2350": RP2350_FAMILY}
_INFO = "INFO_UF2.TXT"
_DISK_LABELS = Path("/dev/disk/by-label")
_VOLUMES = Path("/Volumes")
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
    _check_for_a_closed_drive()
    for label in _CHIPS:
        if os.path.exists(_DISK_LABELS / label):
            raise UserError(
                "A Pico is in BOOTSEL mode, but its drive is not mounted. Open it in the file"
                f" manager, or run: udisksctl mount -b {_DISK_LABELS / label}"
            )
    for port in comports():
        if port.vid == _ADAFRUIT and "Pico" in (port.product or "Pico"):
            raise UserError(f"{CIRCUITPYTHON} {USE_BOOTSEL}")
        if port.vid == _RASPBERRY_PI and port.pid != _DEBUG_PROBE:
            raise UserError(f"The Pico on {port.device} does not run MicroPython. {USE_BOOTSEL}")
    raise UserError(
        "No Pico found. Use a cable that carries data, and switch the batteries off before you"
        " plug it in. A new Pico needs its BOOTSEL button held while you plug it in, and a"
        f" PicoSystem X while you switch it on. {RESCUE_ADVICE}"
    )


def wait_for_micropython() -> str:
    for _ in range(_RESTART_SECONDS * 2):
        time.sleep(0.5)
        if ports := _micropython_ports():
            time.sleep(1)  # the system gives a new port its permissions a moment later
            return ports[0]
    raise UserError(
        "MicroPython was copied, but the Pico has not come back. Unplug it, plug it in without"
        f" BOOTSEL, and run `pocketzee flash` again. {RESCUE_ADVICE}"
    )


def wait_for_drive() -> Drive:
    for _ in range(_RESTART_SECONDS * 2):
        time.sleep(0.5)
        if drives := _drives():
            return drives[0]
    raise UserError(f"The rescue is not finished: the Pico's drive is not back. {USE_BOOTSEL}")


def no_permission(folder: Path) -> UserError:
    fix = "Mount it as yourself, in the file manager, or ask who manages this computer."
    if sys.platform == "darwin":
        fix = (
            "In System Settings, under Privacy & Security, Files & Folders, allow your terminal"
            " to use Removable Volumes."
        )
    return UserError(f"You have no permission to use the Pico's drive {folder}. {fix}")


def _micropython_ports() -> list[str]:
    return [
        port.device for port in comports() if (port.vid, port.pid) == (_RASPBERRY_PI, _MICROPYTHON)
    ]


def _mounted() -> list[Path]:
    folders = {Path(partition.mountpoint) for partition in psutil.disk_partitions()}
    # psutil leaves out a mount whose device is no path, as the drive's is on some macOS versions.
    with suppress(OSError):
        folders.update(filter(_has_a_picos_name, _VOLUMES.iterdir()))
    return sorted(folders)


def _has_a_picos_name(folder: Path) -> bool:
    """A system may add a number to the drive's label."""
    return folder.name.startswith(tuple(_CHIPS))


def _check_for_a_closed_drive() -> None:
    """Only by name, as a computer has other drives that are closed to the user."""
    for folder in filter(_has_a_picos_name, _mounted()):
        try:
            (folder / _INFO).read_bytes()
        except PermissionError:
            raise no_permission(folder) from None
        except OSError:
            continue


def _drives() -> list[Drive]:
    drives = []
    for folder in _mounted():
        try:
            info = (folder / _INFO).read_text(errors="replace")
        except OSError:
            continue
        drives += [
            Drive(folder, family) for chip, family in _CHIPS.items() if f"Board-ID: {chip}" in info
        ]
    return drives
