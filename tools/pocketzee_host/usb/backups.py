"""Moves saves between a Pico, the simulator's folder and a zip file."""

import io
import os
import zipfile
import zlib
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Protocol

from ..common.errors import UserError
from ..common.files import write_whole
from ..common.prompts import confirm
from ..common.save_folder import SAVE_NAME, read_saves
from ..image.build import SAVES
from .pico import Pico

Saves = Mapping[str, bytes]

_LARGEST_SAVE = 1 << 20


class Place(Protocol):
    def read(self) -> Saves: ...
    def write(self, name: str, content: bytes) -> None: ...
    def remove(self, name: str) -> None: ...


class InSimulator:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self) -> Saves:
        return read_saves(self._folder)

    def write(self, name: str, content: bytes) -> None:
        write_whole(self._folder / name, content, make_folder=True)

    def remove(self, name: str) -> None:
        try:
            (self._folder / name).unlink()
        except OSError as error:
            raise UserError(f"Cannot remove {error.filename}: {error.strerror}.") from None


class OnPico:
    def __init__(self, pico: Pico) -> None:
        self._pico = pico

    def read(self) -> Saves:
        names = [path.removeprefix(f"{SAVES}/") for path in self._pico.describe(SAVES)]
        return {
            name: self._pico.read(f"{SAVES}/{name}") for name in filter(SAVE_NAME.fullmatch, names)
        }

    def write(self, name: str, content: bytes) -> None:
        self._pico.write(f"{SAVES}/new.tmp", content)
        self._pico.rename((f"{SAVES}/new.tmp", f"{SAVES}/{name}"))

    def remove(self, name: str) -> None:
        self._pico.remove(f"{SAVES}/{name}")


def back_up(place: Place, path: Path, agreed: bool) -> None:
    saves = {name: data for name, data in place.read().items() if len(data) <= _LARGEST_SAVE}
    if not saves:
        raise UserError("There are no saves to back up yet.")
    if os.path.exists(path):
        confirm(f"{path} will be replaced.", agreed)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in sorted(saves.items()):
            zipped.writestr(name, content)
    write_whole(path, archive.getvalue())
    print(f"Saved {', '.join(sorted(saves))} in {path}.")


def read_backup(path: Path) -> Saves:
    """The saves, in whichever folder of the archive."""
    try:
        with zipfile.ZipFile(path) as zipped:
            entries = {entry.filename.split("/")[-1]: entry for entry in zipped.infolist()}
            saves = {
                name: zipped.read(entry)
                for name, entry in entries.items()
                if SAVE_NAME.fullmatch(name) and entry.file_size <= _LARGEST_SAVE
            }
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        saves = {}
    if not saves:
        raise UserError(f"{path} is damaged, or is not a file from `pocketzee backup`.")
    return saves


def restore(place: Place, saves: Saves, agreed: bool) -> None:
    present = place.read()
    in_use = [name for name in present if name.endswith(".sav")]
    if lost := sorted(name for name in in_use if present[name] != saves.get(name)):
        confirm(f"The backup will take the place of {', '.join(lost)}.", agreed)
    taken = {*present, *saves}
    for name, content in saves.items():
        if not name.endswith(".sav") and present.get(name, content) != content:
            # What was set aside is never overwritten.
            stem = name.rpartition(".")[0]
            name = next(free for n in count(1) if (free := f"{stem}.{n}") not in taken)
            taken.add(name)
        place.write(name, content)
    for name in set(in_use) - saves.keys():
        place.remove(name)
    print(f"Restored {', '.join(sorted(saves))}.")
