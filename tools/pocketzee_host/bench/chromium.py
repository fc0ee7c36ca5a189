"""The installed Chromium, driven by Playwright, for the page's tests and its benchmark."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from ..common.errors import UserError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@contextmanager
def open_chromium() -> Iterator[Browser]:
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        raise UserError("Put Chromium on the PATH, for example with `sudo apt install chromium`.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
