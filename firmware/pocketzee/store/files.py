"""Small files that are whole or absent, whenever the power is cut. See docs/saves.md."""

import os
import struct
from binascii import crc32
from errno import ENOENT

from .formats import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FOLDER = "/pocketzee-saves/"
GAME_FILE = "game.sav"
SETTINGS_FILE = "settings.sav"
CANNOT_SAVE = "Cannot save: flash full or faulty"
_MAGIC = b"PZ"


def write_file(name: str, content: bytes) -> None:
    # Ctrl-C inside `with` commits whatever has been written, so only the rename may count.
    try:
        file = open(FOLDER + "new.tmp", "wb")  # noqa: SIM115
    except OSError as error:
        if error.errno != ENOENT:
            raise
        os.mkdir(FOLDER[:-1])
        file = open(FOLDER + "new.tmp", "wb")  # noqa: SIM115
    with file:
        file.write(content)
    os.rename(FOLDER + "new.tmp", FOLDER + name)


def set_aside(name: str) -> None:
    """Rename a file to the first of name.1, name.2... that is free."""
    taken = os.listdir(FOLDER[:-1])
    number = 1
    while "%s.%d" % (name, number) in taken:
        number += 1
    os.rename(FOLDER + name, "%s%s.%d" % (FOLDER, name, number))


class Storage:
    """Never raises for the flash's sake. What went wrong is left in `warning`."""

    def __init__(self) -> None:
        self.warning = ""
        self.stored: dict[str, bytes] = {}  # what each file is known to hold
        self.in_the_way: list[str] = []  # unusable files that could not be set aside
        self.on_write: Callable[[bool], None] = lambda is_writing: None  # before and after each
        self._write_failed = False

    def store(self, name: str, payload: bytes) -> bool:
        """Returns whether the file now holds the payload."""
        content = seal(VERSION, payload)
        known = self.stored.get(name)
        if content == known:
            return True
        self.stored.pop(name, None)  # after a failure it could hold either
        self.on_write(True)
        try:
            if name in self.in_the_way:
                set_aside(name)
                self.in_the_way.remove(name)
            if known and len(content) >= len(known):
                # A third of the wear. Nothing is cut off first, so Ctrl-C can do no harm.
                with open(FOLDER + name, "r+b") as file:
                    file.write(content)
            else:
                write_file(name, content)
            self.stored[name] = content
        except OSError:
            if not self._write_failed:
                self.warning = CANNOT_SAVE
            self._write_failed = True
            return False
        finally:
            self.on_write(False)
        return True


def seal(version: int, payload: bytes) -> bytes:
    body = _MAGIC + bytes((version,)) + payload
    return body + struct.pack("<I", crc32(body))
