"""The folder in which the simulator keeps its saves."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..saves.verdicts import is_save_name
from .errors import UserError
from .files import file_errors


def read_saves(folder: Path) -> dict[str, bytes]:
    """The saves in use and those set aside, by file name."""
    paths, saves = [], {}
    with file_errors("Cannot read", folder), suppress(FileNotFoundError, NotADirectoryError):
        paths = [path for path in folder.iterdir() if is_save_name(path.name)]
    for path in paths:
        with file_errors("Cannot read", path):
            if path.is_file():
                saves[path.name] = path.read_bytes()
    return saves


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Makes this process the folder's only writer. The system ends the claim with the process."""
    lock, probe = FileLock(folder / ".lock", blocking=False), folder / ".probe"
    advice = "Put that right, or name another folder in POCKETZEE_DATA."
    try:
        with file_errors("Cannot save in", folder, advice):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout:
                raise UserError(
                    f"Another simulator or restore is using the saves in {folder}, and each would"
                    " overwrite the other's. Close it, or name another folder in POCKETZEE_DATA."
                ) from None
            # An old lock file can be opened even in a folder that is closed or full.
            probe.write_bytes(b"\0")
            probe.unlink()
        yield
    finally:
        lock.release()
