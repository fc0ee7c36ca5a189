"""Runs a command so that nothing about its output can stop it halfway."""

import codecs
import io
import os
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, TextIO

from .errors import UserError

_LOOKALIKES = {"×": "x", "Σ": "Sum", "←": "<-", "→": "->", "↑": "^", "↓": "v"}
_LOOKALIKES |= {die: f"{face}s" for face, die in enumerate("⚀⚁⚂⚃⚄⚅", 1)}


def run_command(command: Callable[[], object]) -> None:
    """Shows a UserError as its sentence. Output that could not be written is told at the end."""
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:  # closed by whoever started us
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    codecs.register_error("lookalike", _lookalike)
    output, errors = _Outlet(sys.stdout), _Outlet(sys.stderr)
    with output.text, errors.text, redirect_stdout(output.text), redirect_stderr(errors.text):
        problems, status = [], None
        try:
            command()
        except UserError as error:
            problems.append(str(error))
        except SystemExit as leaving:
            status = leaving.code
        output.text.flush()
        # A pipe's reader, such as `head`, leaves when it has all it wants.
        if output.failure and not isinstance(output.failure, BrokenPipeError):
            problems.append(f"Cannot write the output: {output.failure.strerror}.")
        for problem in problems:
            print(problem, file=sys.stderr)
    sys.exit(1 if problems else status)


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """For a character that the output's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    return _LOOKALIKES.get(character, ascii(character)[1:-1]), error.start + 1


class _Outlet(io.RawIOBase):
    """Stands in for a standard stream, and drops what follows a failure."""

    def __init__(self, stream: TextIO) -> None:
        self.failure: OSError | None = None
        self._raw: Any = getattr(stream.buffer, "raw", stream.buffer)
        self.text = io.TextIOWrapper(
            io.BufferedWriter(self), stream.encoding, "lookalike", line_buffering=True
        )

    @property
    def name(self) -> Any:
        return self._raw.name

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._raw.isatty())

    def fileno(self) -> int:
        return int(self._raw.fileno())

    def write(self, content: Any) -> int:
        while not self.failure:
            try:
                if (count := self._raw.write(content)) is not None:
                    return int(count)
                time.sleep(0.01)  # a non-blocking output is full for now
            except OSError as error:
                self.failure = error
        return len(content)
