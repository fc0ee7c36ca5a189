"""Stands in for device/ in a browser. `page` is what web/page/worker.js lends to Python."""

import os
import sys

import page


class _NoMachine:
    """device/keys.py imports these names, and uses them only for keys that are on pins."""

    Pin = disable_irq = enable_irq = None


class _Errno:
    """The files here raise Emscripten's numbers, and not those of the `errno` that comes along."""

    ENOENT = 44


sys.modules["errno"] = _Errno  # type: ignore[assignment]
sys.modules["machine"] = _NoMachine  # type: ignore[assignment]
os.urandom = lambda count: bytes.fromhex(page.randomHex(count))
