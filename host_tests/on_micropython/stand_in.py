"""Makes the `micropython` program a handheld. It runs in a folder that desktop.py has filled."""

import gc
import json
import os
import sys

import vfs
from standins.clock import Time
from standins.hardware import Hardware
from standins.machine import Machine


class FlashFile:
    """Like the Pico's own driver, it allocates nothing.

    A collection in the middle of a rename could close a forgotten file, which littlefs would then
    put back on its list of open ones, and crash on later.
    """

    erased = b"\xff" * 64
    file = open("flash", "r+b")  # noqa: SIM115
    blocks = file.seek(0, 2) // 4096

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * 4096 + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self.file.seek(block * 4096 + offset)
        self.file.write(buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            for offset in range(0, 4096, 64):
                self.writeblocks(block, self.erased, offset)
        return self.blocks if operation == 4 else 4096 if operation == 5 else 0


def connect_hardware():
    """The computer's own files are out of reach afterwards."""
    gc.threshold(20_000)  # as in main.py, since our scripts load firmware before it or without it
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(FlashFile(), progsize=256), "/")
    os.chdir("/")
    sys.path[:] = ["/"]
    with open("/pocketzee/board.json") as file:
        hardware = Hardware(json.load(file))
    sys.modules["machine"] = Machine(hardware)
    sys.modules["time"] = Time(hardware.clock)
    return hardware
