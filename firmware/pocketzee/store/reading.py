"""Reads and checks the files. A game in progress only writes, so this is loaded when wanted."""

import struct
from errno import ENOENT

from .files import FOLDER, Storage, seal, set_aside
from .formats import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Content = TypeVar("Content")

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"  # of initials
LARGEST = 4000  # bytes; no save reaches it, and the heap could not take just any file


class Newer(ValueError):
    """The save is sound, but needs a later version of the firmware."""


def expect(sound: object) -> None:
    if not sound:
        raise ValueError("not a save")


def read_file(name: str) -> bytes | None:
    try:
        with open(FOLDER + name, "rb") as file:
            size = min(file.seek(0, 2), LARGEST)  # `read` allocates all that it is asked for
            file.seek(0)
            content: bytes = file.read(size)
        return content
    except OSError as error:
        if error.errno == ENOENT:
            return None
        raise


def load(
    storage: Storage, name: str, unpack: "Callable[[bytes, int], Content]"
) -> "Content | None":
    """`unpack` gets the payload and its version, and raises ValueError for nonsense."""
    try:
        content = read_file(name)
        if content is None:
            return None
        loaded = unpack(*unseal(content))
        storage.stored[name] = content
        return loaded
    except Newer:
        storage.warning = "Newer version's save set aside"
    except (OSError, ValueError):
        storage.warning = "Damaged save set aside"
    try:
        set_aside(name)
    except OSError:
        storage.in_the_way.append(name)
    return None


def unseal(content: bytes) -> tuple[bytes, int]:
    """A file's payload and version. Raises ValueError if it is damaged or Newer."""
    expect(len(content) >= 7 and content[2] and content == seal(content[2], content[3:-4]))
    if content[2] > VERSION:
        raise Newer
    return content[3:-4], content[2]


def unpack_parts(payload: bytes, known: str) -> dict[str, bytes]:
    """A part named by a capital letter must be `known`. Any other may be passed over."""
    parts: dict[str, bytes] = {}
    at = 0
    while at < len(payload):
        expect(at + 3 <= len(payload))
        tag, size = chr(payload[at]), payload[at + 1] | payload[at + 2] << 8
        at += 3 + size
        expect(at <= len(payload) and tag not in parts)
        parts[tag] = payload[at - size : at]
    for tag in parts:
        if tag not in known and "A" <= tag <= "Z":
            raise Newer
    return parts


def numbers(layout: str, part: bytes | None) -> "tuple[int, ...]":
    """Raises ValueError unless the part is there and has just that size."""
    layout = "<" + layout
    if part is None or len(part) != struct.calcsize(layout):
        raise ValueError("not a save")
    return struct.unpack(layout, part)


def find_entry(entries: bytes, start: bytes, size: int) -> int:
    """Where the entry that starts so is, in a run of entries of one size, or -1."""
    at = entries.find(start)
    while at > 0 and at % size:
        at = entries.find(start, at + 1)
    return at


def check_initials(codes: bytes) -> str:
    expect(len(codes) % 3 == 0 and not codes.strip(LETTERS.encode()))
    return codes.decode()
