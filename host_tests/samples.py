"""Save files for the tests."""

import struct
from binascii import crc32
from pathlib import Path

SAMPLES = Path(__file__).parent / "saves"


def sample(folder):
    return {path.name: path.read_bytes() for path in (SAMPLES / folder).iterdir()}


def sealed(version, payload):
    body = b"PZ" + bytes([version]) + payload
    return body + struct.pack("<I", crc32(body))
