# This is installed as pocketzee/__init__.mpy, and lets `import` find every module inside one file.
# Adafruit's are under lib/ in it.
#
# A file for each module would take a 4 KiB block each, more than a Pico W has to spare, and
# finding one would take four searches of littlefs. The bundle starts with a count in two
# bytes. Then come that many keys, each the top 30 bits of a path's CRC-32, and for each the place
# where its bytecode starts, or 0 for a folder, in four bytes each.
import builtins
import io
import struct
import sys
from binascii import crc32

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILE = "/pocketzee/code.bin"
__path__ = "/.pz"  # short, as every module keeps its path in the heap
_MODES = (0x4000, 0x8000)  # of a folder, and of a file
_BUFFER_SIZE_REQUEST, _LARGEST_BUFFER = 11, 255  # of MicroPython's streams


class _Module(io.IOBase):
    """An open module. Opening the real file each time would leave a kilobyte of garbage."""

    def __init__(self, file: "io.BufferedReader") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _LARGEST_BUFFER if request == _BUFFER_SIZE_REQUEST else 0


class _Bundle:
    """As much of a filesystem as `import` uses."""

    def __init__(self) -> None:
        self._file = file = open(_FILE, "rb")  # noqa: SIM115
        count = struct.unpack("<H", file.read(2))[0]
        words = struct.unpack("<%dI" % (2 * count), file.read(8 * count))
        self._starts: dict[int, int] = dict(zip(words[:count], words[count:]))

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """MicroPython takes any exception here for "not found", even Ctrl-C. It raises that only at
        a jump, so this and `_find` must have no `if` and no loop."""
        return (_MODES[bool(self._find(path))], 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path: str, mode: str) -> _Module:
        self._file.seek(self._find(path))
        return _Module(self._file)

    def _find(self, path: str) -> int:
        return self._starts[crc32(path.encode()) >> 2]


def _import(
    name: str, scope: "Any" = None, _: "Any" = None, names: "Any" = (), up: int = 0
) -> "Any":
    """MicroPython would search all its names for each word of `name`, even if that is loaded."""
    return (names and not up and sys.modules.get(name)) or _search(name, scope, _, names, up)


vfs.mount(_Bundle(), __path__)
_search, builtins.__import__ = __import__, _import  # type: ignore[assignment]
