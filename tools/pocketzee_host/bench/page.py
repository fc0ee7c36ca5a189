"""Measures the site in Chromium, on the real clock: `python -m pocketzee_host.bench.page`."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from ..common.output import run_command
from ..web.site import build_site
from .chromium import open_chromium

_SLOWED = 4  # times
_RUNNING_S = 0.004  # of a slowed browser, at a stretch
_VISITS = 5
_OPENING_MS = 1000  # for the browser to finish opening its empty window
_PRESS_MS = 400
# A turn of holds, rolls, a hint through the menu and a box. Return takes what is highlighted.
_TURN = ("Enter", "ArrowRight", "Space", "m", "Enter", "Space", "Enter", "Enter")
# A picture counts once the browser comes to paint it.
_STOPWATCH = """
window.waits = [];
let since = 0;
addEventListener("keydown", (event) => (since = event.timeStamp), true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  const start = since;
  since = null;
  if (start !== null) requestAnimationFrame(() => waits.push(performance.now() - start));
};
"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """The requests would bury the figures."""


@contextmanager
def _slowed_down() -> Iterator[None]:
    """Stops our Chromium for three quarters of the time. Its own throttle spares the workers."""
    is_done = threading.Event()
    (playwright,) = psutil.Process().children()
    processes = playwright.children(recursive=True)

    def switch(is_running: bool) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                (process.resume if is_running else process.suspend)()

    def stutter() -> None:
        while not is_done.wait(_RUNNING_S):
            switch(False)
            time.sleep((_SLOWED - 1) * _RUNNING_S)
            switch(True)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


@contextmanager
def _first_visit(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        page.wait_for_timeout(_OPENING_MS)
        yield page


def _first_picture_ms(page: Page, address: str) -> float:
    page.goto(address)
    while not (waits := page.evaluate("waits")):
        page.wait_for_timeout(50)
    return float(waits[0])


def _key_waits_ms(page: Page, address: str) -> list[float]:
    _first_picture_ms(page, address + "?game=scratchzee&deal=1")
    for key in _TURN * 10:
        page.wait_for_timeout(_PRESS_MS)
        page.keyboard.press(key)
    return list(page.evaluate("waits"))[1:]


def measure() -> None:
    with tempfile.TemporaryDirectory() as folder, open_chromium() as browser:
        build_site(Path(folder))
        files = {str(path.relative_to(folder)): path for path in Path(folder).rglob("*.*")}
        size = sum(path.stat().st_size for name, path in files.items() if "install" not in name)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address, throttled, slowed = f"http://127.0.0.1:{server.server_port}/", [], []
        for _ in range(_VISITS):
            with _first_visit(browser) as page:
                tools = page.context.new_cdp_session(page)
                tools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
                throttled.append(_first_picture_ms(page, address))
            with _first_visit(browser) as page, _slowed_down():
                slowed.append(_first_picture_ms(page, address))
        with _first_visit(browser) as page:
            waits = _key_waits_ms(page, address)
            page.click("#other-screen")
            colour_waits = _key_waits_ms(page, address)
    print(f"The site, without the installer: {size / 1000:.0f} KB")
    for label, figures in (
        (f"First picture, with Chromium's throttle at {_SLOWED} times", throttled),
        (f"First picture, with all of Chromium slowed {_SLOWED} times", slowed),
        ("A key", waits),
        ("A key in colour", colour_waits),
    ):
        print(f"{label}: median {median(figures):.0f} ms, worst {max(figures):.0f} ms")


if __name__ == "__main__":
    run_command(measure)
