"""Stock MicroPython on an emulated RP2040, wired up like a handheld.

The emulator counts processor cycles only, so the time of the bus and the flash is added here.
"""

import math
import operator
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.memory_map import FLASH_START_ADDRESS, RAM_START_ADDRESS
from rp2040py.peripherals.dma import CHN_DBG_TCR, CHN_READ_ADDR, RPDMAChannel
from rp2040py.peripherals.i2c import R_TX_EMPTY, I2CMode
from rp2040py.peripherals.ssi import CMD_PAGE_PROGRAM, CMD_SECTOR_ERASE
from rp2040py.simulator import Simulator
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from ..boards.board import Board
from ..boards.models import PICO
from ..image.build import device_files
from ..image.filesystem import BLOCK_SIZE, ERASE_US, PAGE_US, Flash
from ..installer.layout import SAVES
from ..sim.keypad import Keypad
from ..standins.hardware import make_panel
from ..standins.panel import Panel

_FLASH_NS: dict[int | None, int] = {
    CMD_SECTOR_ERASE: ERASE_US * 1000,
    CMD_PAGE_PROGRAM: PAGE_US * 1000,
}
_STACK = slice(0x40000, 0x42000)  # of the memory; it grows downward
_SLEEP_ENABLE_0 = 0xA8
_SLEEP_ENTRY_STEPS = 10  # of 0.1 ms: longer than a light sleep takes to begin, with interrupts off


class _QuickSimulator(Simulator):
    __slots__ = ("stopped",)  # read after each instruction, and a slot is quicker


class EmulatedPico(Keypad):
    def __init__(self, board: Board, uf2: Path, flash: Flash | None = None) -> None:
        self.board = board
        self.panel = make_panel(board["display"])
        self._simulator = _QuickSimulator()
        self._chip = chip = self._simulator.rp2040
        self._clock = self._simulator.clock
        self._stop = self._clock.create_alarm(self._simulator.stop)
        chip.load_bootrom(BOOTROM_B1)
        # The emulator asks every PIO block after each instruction, and we use none.
        self._pio_blocks, chip.pio = chip.pio, []
        chip.watchdog.on_watchdog_trigger = lambda: self._reset(from_watchdog=True)
        # It runs this hook for each function call, so a built-in does nothing the soonest.
        chip.core.bl_taken = operator.is_  # type: ignore[assignment]
        chip.logger = ConsoleLogger(LogLevel.ERROR)
        load_uf2(uf2, chip)
        start = PICO.filesystem_start - FLASH_START_ADDRESS
        self._filesystem = chip.flash[start : start + PICO.blocks * BLOCK_SIZE]
        if flash:
            self._filesystem[:] = flash.image()
        self._asleep_ns = 0.0
        self.erases = 0
        self.last_byte_ns = 0.0
        self.on_erase: Callable[[], object] = lambda: None
        (self._wire_i2c if board["display"]["bus"] == "i2c" else self._wire_spi)()
        self.panel.now_us = lambda: self.now_ns / 1000
        if (reset := board["display"].get("reset")) is not None:
            self.on_change(reset, lambda: self.panel.set_reset_pin(self.is_high(reset)))
        if (light := board["display"].get("backlight")) is not None:
            is_low = board["display"].get("backlight_active") == "low"
            self.on_change(
                light, lambda: setattr(self.panel, "is_backlit", self.is_high(light) != is_low)
            )
        self._time_the_flash()
        self._time_the_sleeps()
        self.set_vsys(4200)  # fresh cells
        self.set_usb_power(False)
        chip.leave_reset()

    @classmethod
    def installed(
        cls, board: Board, uf2: Path, extra_files: dict[str, bytes] | None = None
    ) -> Self:
        extra_files = extra_files or {}
        saves = {path: extra_files[path] for path in extra_files if path.startswith(SAVES)}
        others = {path: extra_files[path] for path in extra_files.keys() - saves.keys()}
        flash = Flash.holding(device_files(board) | others, PICO.blocks)
        # As the handheld would have written them: its first write moves littlefs's version on.
        flash = Flash(flash.image())
        for path, content in sorted(saves.items()):
            flash.put(path, content)
        return cls(board, uf2, flash)

    def wait(self, milliseconds: float) -> None:
        self._stop.schedule(milliseconds * 1e6)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)

    def set_key(self, key: str, down: bool) -> None:
        pin = self._chip.gpio[self.board["keys"][key]]
        if down:
            pin.set_input_value(self.board["keys_high"])
        else:
            pin.release_input()
        for step in range(1, _SLEEP_ENTRY_STEPS + 1):
            self.after(step / 10, self._end_a_needless_wait)

    def _end_a_needless_wait(self) -> None:
        """A real core does not wait for an interrupt that is pending already, but rp2040py does."""
        core = self._chip.core
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False

    def set_usb_power(self, present: bool) -> None:
        if "usb_sense" in self.board["power"]:
            self._chip.gpio[self.board["power"]["usb_sense"]].set_input_value(present)

    def set_vsys(self, millivolts: int) -> None:
        channel = self.board["power"].get("battery_sense", 29) - 26
        self._chip.adc.channel_values[channel] = millivolts * 4095 // 9900

    def after(self, milliseconds: float, action: Callable[[], None]) -> None:
        """Unlike the end of a `wait`, this can fall within a flash write."""
        self._clock.create_alarm(action).schedule(milliseconds * 1e6)

    def restart(self) -> None:
        """Cut the power and restore it."""
        self.panel.power_up()
        self._reset(from_watchdog=False)

    def _reset(self, from_watchdog: bool) -> None:
        self._chip.pio = self._pio_blocks  # a reset looks for them
        self._chip.enter_reset(from_watchdog=from_watchdog)
        self._chip.pio = []
        self._chip.leave_reset()

    @property
    def now_ns(self) -> float:
        return self._clock.nanos

    def frame(self) -> bytes:
        return self.panel.frame()

    def files(self) -> dict[str, bytes]:
        return Flash(bytes(self._filesystem)).files()

    def _time_the_flash(self) -> None:
        flash = self._chip.ssi
        apply_command = flash._apply_command

        def apply_slowly() -> None:
            command = flash._tx_buffer[0] if flash._tx_buffer else None
            apply_command()
            if command == CMD_SECTOR_ERASE:
                self.erases += 1
                self.on_erase()
            self._clock.tick(_FLASH_NS.get(command, 0))

        flash._apply_command = apply_slowly  # type: ignore[method-assign]

    def _time_the_sleeps(self) -> None:
        """A light sleep gates the clocks as it starts, and lets them run again as it ends."""
        clocks = self._chip.clocks
        write = clocks.write_uint32
        self._asleep_since: float | None = None

        def watch(offset: int, value: int) -> None:
            write(offset, value)
            if offset == _SLEEP_ENABLE_0:
                if self._asleep_since is not None:
                    self._asleep_ns += self.now_ns - self._asleep_since
                self._asleep_since = None if value else self.now_ns

        clocks.write_uint32 = watch  # type: ignore[method-assign]

    def awake_ns(self) -> float:
        """Since the emulator started."""
        return (self._asleep_since or self.now_ns) - self._asleep_ns

    def deepest_stack(self) -> int:
        """In bytes. The memory starts as zeros."""
        return len(bytes(self._chip.sram[_STACK]).lstrip(b"\0"))

    def is_idle(self) -> bool:
        return bool(self._chip.core.waiting)

    def ask(self, gpio: int) -> int:
        """Pulls a spare pin low, and returns what its handler leaves in a scratch register."""
        scratch = self._chip.watchdog.scratch_data
        scratch[0] = 0
        self._chip.gpio[gpio].set_input_value(False)
        while not scratch[0]:
            self.wait(1)
        self._chip.gpio[gpio].release_input()
        return scratch[0]

    def on_change(self, gpio: int, action: Callable[[], None]) -> None:
        """Whenever the firmware changes a spare pin."""
        self._chip.gpio[gpio].add_listener(lambda *_: action())

    def is_high(self, gpio: int) -> bool:
        pin = self._chip.gpio[gpio]
        return bool(pin.output_enable and pin.output_value)

    def is_adc_on(self) -> bool:
        return bool(self._chip.adc.enabled)

    def is_sounding(self) -> bool:
        slice_number = self.board["sound"]["piezo"] >> 1 & 7
        return bool(self._chip.pwm.channels[slice_number].csr & 1)

    def _wire_i2c(self) -> None:
        bus = self._chip.i2c[self.board["display"]["unit"]]
        hertz, message, panel = self.board["display"]["freq"], bytearray(), self.panel
        assert isinstance(panel, Panel)  # only OLEDs are on I2C
        byte_ns = 9e9 / hertz

        def on_connect(address: int, mode: object) -> None:
            self._clock.tick(byte_ns)
            is_ours = address == self.board["display"]["address"]
            is_mute = mode == I2CMode.READ and not panel.readable
            answers = is_ours and panel.hears(hertz) and not is_mute
            bus.complete_connect(answers)
            if not answers:
                bus._set_interrupts(R_TX_EMPTY)  # as the real one does when it drops what is left

        def on_write_byte(byte: int) -> None:
            self._clock.tick(byte_ns)
            message.append(byte)
            bus.complete_write(True)

        def on_stop() -> None:
            if message:
                panel.i2c_write(bytes(message))
                self.last_byte_ns = self.now_ns
                message.clear()
            bus.complete_stop()

        def on_read_byte(_acknowledge: bool) -> None:
            self._clock.tick(byte_ns)
            bus.complete_read(panel.i2c_read() or 0)

        bus.on_read_byte = on_read_byte
        bus.on_connect, bus.on_write_byte, bus.on_stop = on_connect, on_write_byte, on_stop

    def _wire_spi(self) -> None:
        wiring, pins = self.board["display"], self._chip.gpio
        bus = self._chip.spi[wiring["unit"]]
        # The chip divides 125 MHz by an even number, and rests for 1.5 clocks between bytes.
        byte_ns = 9.5 * 8 * 2 * math.ceil(125e6 / 2 / wiring["freq"])

        def send(payload: bytes) -> None:
            self._clock.tick(byte_ns * len(payload))
            is_selected = "cs" not in wiring or not pins[wiring["cs"]].output_value
            if is_selected and self.panel.hears(wiring["freq"]):
                is_data = pins[wiring["dc"]].output_value
                (self.panel.data if is_data else self.panel.command)(payload)
            self.last_byte_ns = self.now_ns

        def on_transmit(byte: int) -> None:
            send(bytes([byte]))
            bus.complete_transmit(0)

        def transfer_at_once(channel: RPDMAChannel) -> None:
            """MicroPython uses DMA only for SPI, and waits for it. Byte by byte it is slow here."""
            if channel.treq == bus.dreq.tx:
                start = channel.read_uint32(CHN_READ_ADDR) - RAM_START_ADDRESS
                send(bytes(self._chip.sram[start : start + channel.read_uint32(CHN_DBG_TCR)]))

        bus.on_transmit = on_transmit
        for channel in self._chip.dma.channels:
            channel.start = partial(transfer_at_once, channel)  # type: ignore[method-assign]
