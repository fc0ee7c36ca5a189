"""Tells the user on the computer of what the firmware's crash screen has caught."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ..common.errors import UserError
from .handheld import Handheld


@contextmanager
def reporting_crashes(handheld: Handheld) -> Iterator[None]:
    """Fails only at the end, so that the crash screen can be seen and photographed."""
    problems = []
    try:
        yield
    except UserError as error:
        problems.append(str(error))
    reports = [
        f"The firmware crashed.\n{''.join(traceback.format_exception(crash))}".rstrip()
        for crash in handheld.crashes
    ]
    if reports or problems:
        raise UserError("\n".join(reports + problems))
