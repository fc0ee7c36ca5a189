"""A Pico that runs MicroPython: what it is, and its files."""

import ast
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from ..boards.models import MODELS, OLDEST_MICROPYTHON
from ..common.errors import UserError
from ..image.uf2 import RESCUE_MARK
from .finder import BOOTSEL_ADVICE, CIRCUITPYTHON
from .link import Link

_CHUNK = 1536
_BYTECODE = 6 | 3 << 8  # version 6.3, which MicroPython has had since 1.23
_ARM = range(4, 9)  # the architectures that load armv6m code

_IDENTIFY = """
import sys
i = sys.implementation
build, bytecode = getattr(i, '_build', ''), getattr(i, '_mpy', 0)
print(repr((i.name, tuple(i.version[:3]), sys.platform, build, bytecode, sys.version)))
"""
_HELPERS = """
import os
from binascii import a2b_base64, b2a_base64
from hashlib import sha256
def describe(path):
    try:
        mode, size = os.stat(path)[0], os.stat(path)[6]
    except OSError:
        return {}
    if mode & 0x4000:
        found = {}
        for name in os.listdir(path):
            found.update(describe(path + '/' + name))
        return found
    digest = sha256()
    with open(path, 'rb') as file:
        while chunk := file.read(4096):
            digest.update(chunk)
            print(end=' ')  # a sign of life: the tables take a while
    return {path: (size, digest.digest())}
def prune(path):
    for name in os.listdir(path):
        if os.stat(path + '/' + name)[0] & 0x4000 and not prune(path + '/' + name):
            os.remove(path + '/' + name)
    return os.listdir(path)
def create(path):
    for end in range(1, len(path)):
        if path[end] == '/':
            try:
                os.mkdir(path[:end])
            except OSError:
                pass
    return open(path, 'wb')
"""


@dataclass(frozen=True)
class Stored:
    size: int
    sha256: bytes


class Pico:
    def __init__(self, link: Link) -> None:
        """Refuses a device that could not run the game."""
        self.link = link
        identity = ast.literal_eval(link.run(_IDENTIFY).strip())
        name, version, platform, build, bytecode, banner = identity
        self.in_rescue = RESCUE_MARK in banner
        self.version = ".".join(map(str, version))
        self.model = next((model for model in MODELS.values() if model.build == build), None)
        if name == "circuitpython":
            raise UserError(CIRCUITPYTHON)
        if platform != "rp2":
            raise UserError(f"This is an {platform} board, not a Pico. Check the port.")
        if version < OLDEST_MICROPYTHON:
            raise UserError(
                f"MicroPython {self.version} is too old to sleep well. {BOOTSEL_ADVICE}"
            )
        if bytecode & 0x3FF != _BYTECODE or bytecode >> 10 & 15 not in _ARM:
            raise UserError(
                f"This MicroPython is for RISC-V or has other bytecode. {BOOTSEL_ADVICE}"
            )
        link.run(_HELPERS)

    def describe(self, path: str) -> dict[str, Stored]:
        """The file, or all files in the folder, by path. Empty if there is no such thing."""
        return {name: Stored(*facts) for name, facts in self._ask(f"describe({path!r})").items()}

    def names(self, folder: str) -> list[str]:
        return list(self._ask(f"os.listdir({folder!r})"))

    def free_blocks(self) -> int:
        return int(self._ask("os.statvfs('/')[3]"))

    def read(self, path: str) -> bytes:
        lines = self.link.run(
            f"with open({path!r}, 'rb') as file:\n"
            f" while chunk := file.read({_CHUNK}): print(b2a_base64(chunk).decode())"
        )
        return b"".join(map(b64decode, lines.split()))

    def write(
        self, path: str, content: bytes, advance: Callable[[int], None] = lambda _: None
    ) -> None:
        """Writes the file and checks it by its hash."""
        self.link.run(f"file = create({path!r})")
        for start in range(0, len(content), _CHUNK):
            chunk = content[start : start + _CHUNK]
            self.link.run(f"file.write(a2b_base64({b64encode(chunk)!r}))")
            advance(len(chunk))
        self.link.run("file.close()")
        if self.describe(path) != {path: stored(content)}:
            raise UserError(
                f"{path} did not arrive whole. Try again, with another cable if need be."
            )

    def rename(self, *moves: tuple[str, str]) -> None:
        self.link.run("\n".join(f"os.rename({old!r}, {new!r})" for old, new in moves))

    def remove(self, path: str) -> None:
        self.link.run(f"os.remove({path!r})")

    def remove_empty_folders(self, folder: str) -> None:
        """Those inside the folder, which must be there."""
        self.link.run(f"prune({folder!r})")

    def _ask(self, expression: str) -> Any:
        return ast.literal_eval(self.link.run(f"print(repr({expression}))").strip())


def stored(content: bytes) -> Stored:
    return Stored(len(content), sha256(content).digest())
