"""Save files for the tests."""

import io
import struct
import zipfile
from binascii import crc32
from pathlib import Path

from pocketzee.store.formats import pack_parts
from pocketzee.store.reading import unpack_parts

SAMPLES = Path(__file__).parent / "saves"


def sample(folder):
    return {path.name: path.read_bytes() for path in sorted((SAMPLES / folder).iterdir())}


def sealed(version, payload):
    body = b"PZ" + bytes([version]) + payload
    return body + struct.pack("<I", crc32(body))


def with_parts(content, **changes):
    parts = unpack_parts(content[3:-4], "ABCDEFGHIJKLMNOPQRSTUVWXYZ") | changes
    return sealed(3, pack_parts({tag: part for tag, part in parts.items() if part is not None}))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in files.items():
            file.writestr(zipfile.ZipInfo(name), content, method)
    return archive.getvalue()
