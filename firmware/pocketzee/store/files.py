"""Small files of named parts, whole or absent whenever the power is cut. See docs/saves.md."""

import os
import struct
from binascii import crc32
from errno import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any, TypeAlias, TypeVar

    Payload: TypeAlias = "bytes | Reader"
    Parts = dict[str, bytes]
    Content = TypeVar("Content")

_FIRST_LETTER = 32  # a part that starts with a lower byte has a name of that length
VERSION = 4  # of the format
FOLDER = "/pocketzee-saves/"
GAME_FILE, MOVES_FILE, SHEETS_FILE = "game.sav", "moves.sav", "sheets.sav"
LARGEST = 4000  # bytes; no save reaches it, so each fits one block of the flash
_PIECE = 255  # bytes read at a time, which fill 16 blocks of the heap
_MAGIC = b"PZ"
_RESIDUE = 0x2144_DF1C  # the CRC-32 of any bytes followed by their own
_UNKNOWN = (0, b"")
_last_opened: object = None


class Newer(ValueError):
    """The save is sound, but needs a later version of the firmware."""


def expect(is_sound: object) -> None:
    if not is_sound:
        raise ValueError("not a save")


class Reader:
    """Takes bytes off the front of `pieces`, and raises ValueError unless they are there.

    A file is never joined up, as a heap in use has few large gaps.
    """

    def __init__(self, pieces: list[bytes]) -> None:
        self._pieces = pieces
        self._at = 0  # in the first
        self.left = sum(map(len, pieces))

    def take(self, count: int) -> bytes:
        return b"".join(self.take_pieces(count))

    def take_pieces(self, count: int) -> list[bytes]:
        expect(count <= self.left)
        self.left -= count
        taken = []
        while count:
            piece = self._pieces[0]
            is_whole = not self._at and len(piece) <= count  # and so needs no copy
            taken.append(piece if is_whole else piece[self._at : self._at + count])
            self._at, count = self._at + len(taken[-1]), count - len(taken[-1])
            if self._at == len(self._pieces[0]):
                del self._pieces[0]
                self._at = 0
        return taken


def reader_of(payload: "Payload") -> Reader:
    return Reader([payload]) if isinstance(payload, bytes) else payload


def pieces_of(parts: "Mapping[str, bytes | list[bytes]]") -> list[bytes]:
    """A part may be in pieces itself."""
    pieces = []
    for name in sorted(parts):
        part, length = parts[name], chr(len(name)) if len(name) > 1 else ""
        content = part if isinstance(part, list) else [part]
        pieces.append((length + name).encode() + struct.pack("<H", sum(map(len, content))))
        pieces += content
    return pieces


def pack_parts(parts: "Parts") -> bytes:
    return b"".join(pieces_of(parts))


def unpack_parts(payload: "Payload", known: str = "") -> "Parts":
    return split_parts(payload, known, Reader.take)


def split_parts(
    payload: "Payload", known: str, take: "Callable[[Reader, int], Content]"
) -> "dict[str, Content]":
    """A part named by a capital letter must be `known`. Any other may be passed over."""
    parts: dict[str, Content] = {}
    reader = reader_of(payload)
    while reader.left:
        head = reader.take(3)
        expect(head[0] > 1)
        if head[0] < _FIRST_LETTER:
            head = head[1:] + reader.take(head[0])
        name = head[:-2].decode()
        expect(name not in parts)
        parts[name] = take(reader, head[-2] | head[-1] << 8)
    for name in parts:
        if name.isupper() and name not in known:
            raise Newer
    return parts


def numbers(layout: str, part: bytes | None) -> tuple[int, ...]:
    """Raises ValueError unless the part is there and has just that size."""
    if part is None or len(part) != struct.calcsize("<" + layout):
        raise ValueError("not a save")
    return struct.unpack("<" + layout, part)


def pack_rows(layout: str, rows: "Iterable[Sequence[object]]") -> bytes:
    return b"".join([struct.pack("<" + layout, *row) for row in rows])


def unpack_rows(layout: str, part: bytes) -> list[tuple[int, ...]]:
    layout = "<" + layout
    size = struct.calcsize(layout)
    expect(len(part) % size == 0)
    return [struct.unpack_from(layout, part, at) for at in range(0, len(part), size)]


def pack_list(items: "Iterable[bytes]") -> bytes:
    """Each goes after a byte for its length."""
    return b"".join([bytes((len(item),)) + item for item in items])


def unpack_list(part: bytes) -> list[bytes]:
    items, at = [], 0
    while at < len(part):
        start, at = at + 1, at + 1 + part[at]
        items.append(part[start:at])
    expect(at == len(part))
    return items


def _checksum(pieces: list[bytes]) -> int:
    checksum = 0
    for piece in pieces:
        checksum = crc32(piece, checksum)
    return checksum


def _stamp(pieces: list[bytes]) -> tuple[int, bytes]:
    """A file's size and its last bytes, which are its checksum."""
    return sum(map(len, pieces)), b"".join([piece[-4:] for piece in pieces[-2:]])[-4:]


def sealed(pieces: list[bytes]) -> list[bytes]:
    """Those of a payload, in the frame of a file."""
    pieces = [_MAGIC + bytes((VERSION,))] + pieces
    return pieces + [struct.pack("<I", _checksum(pieces))]


def unseal(pieces: list[bytes]) -> tuple["Payload", int]:
    """A file's payload, which uses up `pieces`, and its version. Raises ValueError or Newer."""
    expect(_checksum(pieces) == _RESIDUE)
    reader = Reader(pieces)
    reader.left -= 4  # the checksum
    head = reader.take(3)
    expect(head.startswith(_MAGIC) and head[2])
    if head[2] > VERSION:
        raise Newer
    return reader, head[2]


def file_names() -> list[str]:
    try:
        return os.listdir(FOLDER[:-1])
    except OSError:
        return []


def _open(name: str, mode: str) -> "Any":
    """An open file takes 1,150 bytes in one piece. The last one keeps its gap for the next."""
    global _last_opened
    path, _last_opened = FOLDER + name, None
    _last_opened = open(path, mode)  # noqa: SIM115
    return _last_opened


def read_file(name: str) -> list[bytes] | None:
    pieces: list[bytes] = []
    try:
        with _open(name, "rb") as file:
            while len(pieces) * _PIECE < LARGEST and (piece := file.read(_PIECE)):
                pieces.append(piece)
    except OSError as error:
        if error.errno == ENOENT:
            return None
        raise
    return pieces


def write_file(name: str, pieces: list[bytes]) -> None:
    # Ctrl-C inside `with` commits whatever has been written, so only the rename may count.
    try:
        file = _open("new.tmp", "wb")
    except OSError as error:
        if error.errno != ENOENT:
            raise
        os.mkdir(FOLDER[:-1])
        file = _open("new.tmp", "wb")
    with file:
        for piece in pieces:
            file.write(piece)
    os.rename(FOLDER + "new.tmp", FOLDER + name)


def set_aside(name: str) -> None:
    """Rename a file to the first of name.1, name.2... that is free."""
    taken = file_names()
    number = 1
    while "%s.%d" % (name, number) in taken:
        number += 1
    os.rename(FOLDER + name, "%s%s.%d" % (FOLDER, name, number))


class Storage:
    """Never raises for the flash's sake. What the flash will not take waits in memory."""

    def __init__(self) -> None:
        self.warning = ""  # for the player, about a file that could not be used
        self.copy_failed = False  # set by whoever keeps the files elsewhere, as a browser does
        self.on_write: Callable[[bool], None] = lambda is_writing: None  # before and after each
        self._waiting: dict[str, list[bytes] | None] = {}  # by name; None is a file to remove
        self._failed: set[str] = set()  # the files whose latest write failed
        self._in_the_way: set[str] = set()  # unusable files that could not be set aside
        self._game_on_flash = _UNKNOWN

    def is_failing(self) -> bool:
        return self.copy_failed or bool(self._failed)

    def names(self) -> list[str]:
        """Of the files, as they will be once all is written."""
        names = set(file_names()) | set(self._waiting)
        return sorted([name for name in names if self._waiting.get(name, []) is not None])

    def load(self, name: str, unpack: "Callable[[Payload, int], Content]") -> "Content | None":
        """`unpack` gets the payload and its version, and raises ValueError for nonsense."""
        try:
            if name in self._waiting:
                pieces = self._waiting[name]
                return unpack(*unseal(pieces[:])) if pieces else None
            pieces = read_file(name)
            if name == GAME_FILE:
                self._game_on_flash = _stamp(pieces or [])
            return None if pieces is None else unpack(*unseal(pieces))
        except Newer:
            self.warning = "Newer version's save set aside"
        except (OSError, ValueError):
            self.warning = "Damaged save set aside"
        self.set_aside(name)
        return None

    def set_aside(self, name: str) -> None:
        if name == GAME_FILE:
            self._game_on_flash = _UNKNOWN
        try:
            set_aside(name)
        except OSError:
            self._in_the_way.add(name)

    def keep(self, name: str, pieces: list[bytes] | None) -> None:
        """The next `flush` writes this payload. None removes the file."""
        self._waiting[name] = None if pieces is None else sealed(pieces)

    def flush(self) -> bool:
        """Writes what waits, by name and up to a failure. Returns whether that was all."""
        return all(self._write_waiting(name) for name in sorted(self._waiting))

    def write(self, name: str, pieces: list[bytes]) -> bool:
        """At once, whatever else is waiting. Returns whether the flash has taken it."""
        self.keep(name, pieces)
        return self._write_waiting(name)

    def _write_waiting(self, name: str) -> bool:
        pieces = self._waiting[name]
        if name != GAME_FILE or _stamp(pieces or []) != self._game_on_flash:
            self.on_write(True)
            try:
                self._put(name, pieces)
            except OSError:
                self._failed.add(name)
                return False
            finally:
                self.on_write(False)
        del self._waiting[name]
        self._failed.discard(name)
        return True

    def _put(self, name: str, pieces: list[bytes] | None) -> None:
        if name in self._in_the_way:
            set_aside(name)
            self._in_the_way.remove(name)
        if pieces is None:
            if name in file_names():
                os.remove(FOLDER + name)
        elif name == GAME_FILE:
            self._put_game(pieces)
        else:
            write_file(name, pieces)

    def _put_game(self, pieces: list[bytes]) -> None:
        """It is written at every move, and in place that wears the flash a third as much."""
        before, self._game_on_flash = self._game_on_flash, _UNKNOWN  # a failure could leave either
        try:
            content = b"".join(pieces)
        except MemoryError:  # the heap has no such gap
            content = b""
        if 0 < before[0] <= len(content):  # one write that cuts nothing off is safe from Ctrl-C
            with _open(GAME_FILE, "r+b") as file:
                file.write(content)
        else:
            write_file(GAME_FILE, pieces)
        self._game_on_flash = _stamp(pieces)
