"""Save files for the tests."""

import io
import struct
import zipfile
from binascii import crc32
from pathlib import Path

SAMPLES = Path(__file__).parent / "saves"


def sample(folder):
    return {path.name: path.read_bytes() for path in sorted((SAMPLES / folder).iterdir())}


def sealed(version, payload):
    body = b"PZ" + bytes([version]) + payload
    return body + struct.pack("<I", crc32(body))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        for name, content in files.items():
            file.writestr(zipfile.ZipInfo(name), content, method)
    return archive.getvalue()
