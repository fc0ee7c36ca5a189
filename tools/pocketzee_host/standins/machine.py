"""The `machine` module that the firmware sees, as strict as the real one."""

from errno import EIO, ETIMEDOUT

from .hardware import FALLING, RISING, Hardware
from .panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CLOCK_HZ = 125_000_000


class _Pin:
    hardware: Hardware

    IN = 0
    OUT = 1
    PULL_UP = 1
    PULL_DOWN = 2
    IRQ_FALLING = FALLING
    IRQ_RISING = RISING

    def __init__(
        self,
        number: int,
        mode: int | None = None,
        pull: int | None = None,
        *,
        value: int | None = None,
    ) -> None:
        self.number = number
        self._gpio = self.hardware.gpios[number]
        if mode is not None:
            self._gpio.pull = None if pull is None else int(pull == self.PULL_UP)
        self.value(value)

    def value(self, level: int | None = None) -> int:
        if level is not None:
            hardware, power = self.hardware, self.hardware.board["power"]
            self._gpio.output = level
            if self.number == hardware.board["display"].get("reset"):
                hardware.panel.set_reset_pin(level)
            if self.number == hardware.board["display"].get("backlight"):
                hardware.panel.is_backlit = bool(level) != (
                    hardware.board["display"].get("backlight_active") == "low"
                )
            if level and self.number == power.get("led"):
                hardware.led_blinks += 1
            if level and self.number == power.get("off") and not hardware.on_usb:
                hardware.powered = False
                hardware.panel.power_up()
                raise Reset
        return self._gpio.level()

    __call__ = value

    def irq(self, handler: "Callable[[_Pin], None]", trigger: int, hard: bool = False) -> None:
        # A soft handler has not yet run when a sleep returns.
        clock = self.hardware.clock
        self._gpio.handler = lambda: (
            handler(self) if hard else clock.after(1, lambda: handler(self))
        )
        self._gpio.trigger = trigger


class _I2C:
    hardware: Hardware

    def __init__(
        self, unit: int, *, sda: _Pin, scl: _Pin, freq: int, timeout: int = 50_000
    ) -> None:
        if sda.number & 3 != unit * 2 or scl.number & 3 != unit * 2 + 1:
            raise ValueError("bad SDA or SCL pin")
        self._pins = (sda.number, scl.number)
        self._hertz = freq
        self._timeout_us = timeout
        assert isinstance(self.hardware.panel, Panel)  # only OLEDs are on I2C
        self._panel = self.hardware.panel

    def writevto(self, address: int, buffers: tuple[bytes, ...]) -> int:
        message = b"".join(map(bytes, buffers))
        self._transfer(address, len(message))
        if not self.hardware.panel_connected:
            return len(message) // 2  # it came loose on the way, which raises nothing
        self._panel.i2c_write(message)
        return len(message)

    def readfrom(self, address: int, count: int) -> bytes:
        self._transfer(address, count)
        status = self._panel.i2c_read()
        if status is None:
            raise OSError(EIO)
        return bytes([status] * count)

    def _transfer(self, address: int, count: int) -> None:
        wiring = self.hardware.board["display"]
        wired = self.hardware.panel_connected and self._pins == (wiring["sda"], wiring["scl"])
        if not (wired and self._panel.hears(self._hertz)):
            raise OSError(EIO)
        if address != self.hardware.panel_address:
            raise OSError(EIO)
        span_us = (1 + count) * 9_000_000 // self._hertz
        self.hardware.clock.advance(min(span_us, self._timeout_us))
        if span_us > self._timeout_us:
            raise OSError(ETIMEDOUT)


class _SPI:
    hardware: Hardware

    def __init__(
        self,
        unit: int,
        baudrate: int,
        *,
        polarity: int,
        phase: int,
        sck: _Pin,
        mosi: _Pin,
        miso: None,
    ) -> None:
        """`miso` must be given here, as the real one would otherwise take a pin of its own."""
        if (sck.number & 11, mosi.number & 11) != (unit * 8 + 2, unit * 8 + 3):
            raise ValueError("bad SCK or MOSI pin")
        self._pins, self._mode = (sck.number, mosi.number), 2 * polarity + phase
        self.init(baudrate=baudrate)

    def init(self, *, baudrate: int) -> None:
        self._hertz = baudrate
        self.hardware.spi_speedup = 1.0

    def write(self, buffer: bytes) -> None:
        hardware = self.hardware
        wiring, gpios = hardware.board["display"], hardware.gpios
        if self._hertz * hardware.spi_speedup > max(hardware.panel.fastest_hz, 4_000_000):
            raise NotImplementedError("SPI faster than the controller can follow")
        buffer = bytes(buffer)
        hardware.clock.advance(len(buffer) * 8_000_000 // self._hertz)
        wired = hardware.panel_connected and self._pins == (wiring["sck"], wiring["mosi"])
        is_selected = "cs" not in wiring or not gpios[wiring["cs"]].output
        modes = (3,) if wiring["controller"] == "st7789" and "cs" not in wiring else (0, 3)
        if wired and is_selected and self._mode in modes and hardware.panel.hears(self._hertz):
            panel = hardware.panel
            (panel.data if gpios[wiring["dc"]].output else panel.command)(buffer)


class _PWM:
    hardware: Hardware

    def __init__(self, pin: _Pin) -> None:
        if pin.number == self.hardware.board["display"].get("backlight"):
            raise NotImplementedError("a sleep stops the PWM's clock, so the light would flicker")
        self._is_piezo = pin.number == self.hardware.board["sound"].get("piezo")
        self._hertz = 0

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self.hardware.duty = duty or self.hardware.duty
        self.hardware.set_tone(self._hertz if duty and self._is_piezo else 0)

    def deinit(self) -> None:
        self.duty_u16(0)


class _ADC:
    hardware: Hardware

    def __init__(self, pin: _Pin) -> None:
        if pin.number != self.hardware.board["power"].get("battery_sense", 29):
            raise ValueError("only the battery's pin is modelled")
        self._samples = 0
        self.hardware.adc_on = True
        if self.hardware.vsys_pad_since_us is None:
            self.hardware.vsys_pad_since_us = self.hardware.clock.now_us

    def read_u16(self) -> int:
        hardware = self.hardware
        assert hardware.adc_on
        assert hardware.vsys_pad_since_us is not None
        self._samples += 1
        millivolts = 4750 if hardware.on_usb else hardware.vsys_mv
        # The first samples read low, and so do all while the divider's filter charges.
        is_early = self._samples < 3 or hardware.clock.now_us - hardware.vsys_pad_since_us < 1000
        return millivolts * 65535 // 9900 * (6 if is_early else 10) // 10


class _Registers:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._frame = 0

    def __getitem__(self, address: int) -> int:
        if address != 0x5011_0048:
            raise ValueError("only USB's frame number is modelled")
        if self._hardware.has_host:
            self._frame = self._hardware.clock.now_us // 1000 & 0x7FF
        return self._frame

    def __setitem__(self, address: int, value: int) -> None:
        if address != 0x4004_C000:
            raise ValueError("only the RP2040's ADC control is modelled")
        self._hardware.adc_on = bool(value & 1)


class Reset(BaseException):
    """Unwinds the firmware, which `machine.reset()` never returns to."""


class Machine:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.has_rested = False
        for gpio in hardware.gpios:
            gpio.reset()
        hardware.set_tone(0)
        hardware.vsys_pad_since_us = None
        self.Pin = type("Pin", (_Pin,), {"hardware": hardware})
        self.I2C = type("I2C", (_I2C,), {"hardware": hardware})
        self.SPI = type("SPI", (_SPI,), {"hardware": hardware})
        self.PWM = type("PWM", (_PWM,), {"hardware": hardware})
        self.ADC = type("ADC", (_ADC,), {"hardware": hardware})
        self.mem32 = _Registers(hardware)

    def freq(self, *hertz: int) -> int:
        if any(one != _CLOCK_HZ for one in hertz):
            raise NotImplementedError("a sleep would undo another clock speed")
        return _CLOCK_HZ

    def idle(self) -> None:
        self._wait_for_interrupt(1000)

    def lightsleep(self, span_ms: int | None = None) -> None:
        hardware = self._hardware
        while span_ms is None:
            hardware.clock.advance(1_000_000)  # no key ends a sleep that has no time
        if hardware.tone_hz:
            raise NotImplementedError("a sleep stops the PWM's clock in the middle of a note")
        hardware.spi_speedup = 125 / 48  # waking puts the peripherals on the system clock
        start = hardware.clock.now_us
        hardware.sleeping = span_ms > 1  # a shorter one is only a delay
        self._wait_for_interrupt(max(span_ms * 1000, 1))
        hardware.asleep_us += (hardware.clock.now_us - start) * hardware.sleeping
        hardware.sleeping = False
        hardware.enable_interrupts()

    def reset(self) -> None:
        raise Reset

    def disable_irq(self) -> int:
        self._hardware.interrupts_off = True
        return 0

    def enable_irq(self, state: int) -> None:
        self._hardware.enable_interrupts()

    def _wait_for_interrupt(self, span_us: int) -> None:
        self.has_rested = True
        hardware, served = self._hardware, self._hardware.interrupts
        hardware.clock.advance(span_us, lambda: hardware.interrupts != served)
