"""Reads single keys from a terminal, and leaves it as it was."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

KeyReader = Callable[[float], list[str]]  # waits at most so many seconds

_NAMES = {"\r": "return", "\n": "return", " ": "space", "\x7f": "backspace", "\b": "backspace"}
_NAMES |= {"\x1b": "escape", "\x03": "q", "\x04": "q"}
_ARROWS = ("up", "down", "right", "left")

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def raw_keys() -> Iterator[KeyReader]:
        def read(seconds: float) -> list[str]:
            time.sleep(seconds)
            names = []
            while msvcrt.kbhit():
                typed = msvcrt.getwch()
                if typed in "\0\xe0":
                    names.append(dict(zip("HPMK", _ARROWS, strict=True)).get(msvcrt.getwch(), ""))
                else:
                    names.append(_NAMES.get(typed, typed.lower()))
            return names

        yield read

else:
    import select
    import termios
    import tty

    _NAMES |= {
        f"\x1b{lead}{code}": name
        for lead in "[O"
        for code, name in zip("ABCD", _ARROWS, strict=True)
    }

    @contextmanager
    def raw_keys() -> Iterator[KeyReader]:
        terminal = sys.stdin.fileno()

        def take(count: int) -> str:
            """A terminal that has been closed types Ctrl-D."""
            try:
                return (os.read(terminal, count) or b"\x04").decode(errors="ignore")
            except OSError:
                return "\x04"

        def read(seconds: float) -> list[str]:
            if not select.select([terminal], [], [], seconds)[0]:
                return []
            typed = take(1024)
            # An arrow that is cut in two would count as Escape, and RIGHT's last letter as CLEAR.
            while re.search(r"\x1b[\[O]?\Z", typed) and select.select([terminal], [], [], 0.02)[0]:
                typed += take(1)
            keys = re.findall(r"\x1b[\[O][0-9;]*.|.", typed, re.DOTALL)
            return [_NAMES.get(key, key.lower()) for key in keys]

        settings = termios.tcgetattr(terminal)
        try:
            tty.setraw(terminal)
            yield read
        finally:
            with suppress(termios.error):  # it may be gone
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
