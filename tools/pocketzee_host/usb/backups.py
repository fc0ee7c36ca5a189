"""Moves saves between a Pico, the simulator's folder and a zip file."""

import os
from datetime import date
from itertools import count
from pathlib import Path
from typing import Protocol

from ..common.errors import UserError
from ..common.files import file_errors, write_whole
from ..common.paths import data_folder
from ..common.prompts import confirm
from ..common.save_folder import SAVE_NAME, read_saves
from ..image.build import SAVES
from .archive import Saves, pack, unpack
from .pico import Pico
from .save_check import DAMAGED, NEWER, is_ours, judge, same_content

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
        with file_errors("Cannot remove", self._folder / name):
            (self._folder / name).unlink()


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
    write_whole(path, pack(saves))
    print(f"Saved {', '.join(sorted(saves))} in {path}.")


def read_backup(path: Path) -> Saves:
    """Refuses a backup that the handheld could make no use of."""
    saves = unpack(path, is_ours)
    if newer := _judged(saves, NEWER):
        raise UserError(
            f"{path} is from a newer Pocketzee: this one cannot read {', '.join(newer)}."
            " Restore it with that version."
        )
    if (damaged := _judged(saves, DAMAGED)) and damaged == _in_use(saves):
        raise UserError(
            f"{path} holds no usable save. Damaged, or another program's: {', '.join(damaged)}."
        )
    return saves


def restore(place: Place, saves: Saves, agreed: bool) -> None:
    present = {
        name: data for name, data in place.read().items() if name in saves or is_ours(name, data)
    }
    damaged = _judged(saves, DAMAGED)
    sound = {name: saves[name] for name in _in_use(saves) if name not in damaged}
    # What the backup has only in damaged form stays. So does all, if it has no save in use.
    spared = {other for name in damaged for other in same_content(name)} if sound else {*present}
    removed = [name for name in _in_use(present) if name not in {*sound, *spared}]
    changed = [name for name in sound if present.get(name, sound[name]) != sound[name]]
    if damaged:
        print(f"Damaged in the backup, and left out: {', '.join(damaged)}.")
    if lost := sorted(removed + changed):
        confirm(f"The backup will take the place of {', '.join(lost)}.", agreed)
        print(f"The saves from before are kept in {_keep(present)}. Restore that to go back.")
    for name, content in sound.items():
        place.write(name, content)
    for name in removed:
        place.remove(name)
    _add_set_aside(place, present, saves)
    print(f"Restored {', '.join(sorted(saves.keys() - damaged))}.")


def _in_use(saves: Saves) -> list[str]:
    return sorted(name for name in saves if name.endswith(".sav"))


def _judged(saves: Saves, verdict: str) -> list[str]:
    return [name for name in _in_use(saves) if judge(name, saves[name]) == verdict]


def _keep(saves: Saves) -> Path:
    """On the computer, as every file in a handheld's folder makes its saving slower."""
    paths = (data_folder() / f"replaced-{date.today()}-{number}.zip" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_whole(path, pack({name: saves[name] for name in _in_use(saves)}), make_folder=True)
    return path


def _add_set_aside(place: Place, present: Saves, saves: Saves) -> None:
    """What was set aside is never overwritten, nor added twice."""
    taken = {*present, *saves}
    there = {(name.rpartition(".")[0], content) for name, content in present.items()}
    for name, content in saves.items():
        stem = name.rpartition(".")[0]
        if name.endswith(".sav") or (stem, content) in there or len(content) > _LARGEST_SAVE:
            continue
        if name in present:
            name = next(free for n in count(1) if (free := f"{stem}.{n}") not in taken)
            taken.add(name)
        place.write(name, content)
