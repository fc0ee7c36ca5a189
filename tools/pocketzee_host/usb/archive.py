"""The zip file of a backup, as we write it and as other systems zip it again."""

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from ..common.errors import UserError
from ..common.files import read_file
from ..common.save_folder import SAVE_NAME

Saves = Mapping[str, bytes]

_LARGEST = 16 << 20  # bytes, packed or unpacked: four times the largest Pico's flash
_MOST_SAVES = 1000
_ENCRYPTED = 1  # in an entry's flags


def pack(saves: Saves) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, content in sorted(saves.items()):
            zipped.writestr(name, content)
    return archive.getvalue()


def unpack(path: Path, is_ours: Callable[[str, bytes], bool]) -> Saves:
    """The saves, from whichever one folder of the archive has them."""
    content = read_file(path, _LARGEST)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as zipped:
            return _one_backup(zipped, is_ours)
    except UserError as error:
        raise UserError(f"{path} {error}") from None
    except NotImplementedError:
        problem = "is damaged, or packed in an unusual way. Try unpacking it and zipping it again."
    except Exception:  # zipfile and each of its decompressors have errors of their own
        problem = "is damaged, or is not a file from `pocketzee backup`."
    raise UserError(f"{path} {problem}")


def _one_backup(zipped: zipfile.ZipFile, is_ours: Callable[[str, bytes], bool]) -> Saves:
    entries = [entry for entry in zipped.infolist() if SAVE_NAME.fullmatch(_split(entry)[1])]
    if len(entries) > _MOST_SAVES or sum(entry.file_size for entry in entries) > _LARGEST:
        raise UserError("holds far too much to be a backup. Is it the file you meant?")
    if any(entry.flag_bits & _ENCRYPTED for entry in entries):
        raise UserError("has a password. Unpack it, and zip it again without one.")
    folders: dict[str, dict[str, bytes]] = {}
    for entry in entries:
        folder, name = _split(entry)
        with zipped.open(entry) as file:
            content = file.read(entry.file_size + 1)  # a plain read() trusts the packed data
        if not is_ours(name, content):
            continue
        if folders.setdefault(folder, {}).setdefault(name, content) != content:
            raise UserError(f"holds more than one backup: {name} is there twice. Zip only one.")
    if not folders:
        if any(name.lower().endswith(".zip") for name in zipped.namelist()):
            raise UserError("holds a zip file, not saves. Unpack it, and restore what is inside.")
        raise UserError("holds no Pocketzee saves. It is not a file from `pocketzee backup`.")
    first, *others = folders
    for other in others:
        if folders[other] != folders[first]:
            places = " and ".join(repr(f"{folder}/") for folder in (first, other))
            raise UserError(f"holds more than one backup, in {places}. Zip only one.")
    return folders[first]


def _split(entry: zipfile.ZipInfo) -> tuple[str, str]:
    """Some Windows programs write backslashes, and some drives change names to capitals."""
    folder, _, name = entry.filename.replace("\\", "/").rpartition("/")
    return folder, name.lower()
