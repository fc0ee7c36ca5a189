"""The folder in which the simulator keeps its saves."""

import re
from pathlib import Path

from .errors import UserError

SAVE_NAME = re.compile(r"[a-z]+\.sav(\.[0-9]+)?")  # with a number once it is set aside


def read_saves(folder: Path) -> dict[str, bytes]:
    """The saves in use and those set aside, by file name."""
    try:
        paths = [path for path in folder.iterdir() if SAVE_NAME.fullmatch(path.name)]
        return {path.name: path.read_bytes() for path in paths if path.is_file()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from None
