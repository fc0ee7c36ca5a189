# Pocketzee starts here. `pocketzee flash` knows its own main.py by this line.
import gc
import os
import sys

# This takes back a restore that was cut off between its two renames. Even when it fails, it makes
# littlefs finish any rename that was cut off, which would hide another file until then.
try:
    os.rename("/pocketzee-saves.old", "/pocketzee-saves")
except OSError:
    pass

import pocketzee  # noqa: F401 (the package is found now, and its modules through it)

# Collect after so many bytes. Garbage that piled up would push whatever is loaded next all over
# the heap, and leave no gap for a save. The start can afford more than the loop.
gc.threshold(150_000)

# Every `import time` or `import machine` would search these folders first, at 7 ms a time.
# An empty path will not do: it also hides the modules that are already loaded.
search_path, sys.path = sys.path, [".frozen"]
try:
    from pocketzee.device.hardware import Hardware

    # First, as a panel takes a tenth of a second to wake, and the rest can load meanwhile.
    hardware = Hardware()
    hardware.display.warm_up()

    from pocketzee.app import App
    from pocketzee.nav import Nav
    from pocketzee.store.files import Storage

    app = App(Nav(), hardware, Storage())
    game, deal = (sys.argv + ["", "0"])[:2]  # a Pico has no arguments, but a simulator may
    app.run(game, int(deal))
except Exception as error:
    app = hardware = None  # type: ignore[assignment]  # the crash screen may need its memory
    from pocketzee.halt import report_crash

    report_crash(error)
finally:
    sys.path = search_path
