"""Reads text files as editors really save them, and writes files whole."""

import codecs
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from .errors import UserError


def read_text_file(path: Path, largest: int) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > largest:
        raise UserError(f"{path} is over {largest // 1024} KB. Is it the file you meant?")
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")  # an older Windows editor
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    # Word processors and web pages bring no-break spaces along.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def write_whole(path: Path, content: bytes, make_folder: bool = False) -> None:
    """Leaves either the old file or the new one, never a part."""
    # Not made from the file's name: that could be a file of the user's, or too long.
    partial = path.parent / f".pocketzee-{token_hex(8)}.tmp"
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()
