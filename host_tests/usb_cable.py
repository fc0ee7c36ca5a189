"""The emulated Pico's USB serial port, which mpremote reaches on loopback."""

import select
import socket
from collections.abc import Callable

from rp2040py.peripherals.usb import SOF_RD
from rp2040py.usb.cdc import USBCDC

from pocketzee_host.bench.emulator import EmulatedPico

_USB_PACKET = 64


class UsbCable:
    def __init__(self, pico: EmulatedPico) -> None:
        """Only before the first `wait`: the emulated host notices a device as it starts up."""
        pico.set_usb_power(True)
        usb = pico._chip.usb_ctrl
        read = usb.read_uint32
        usb.read_uint32 = lambda at: int(pico.now_ns // 1e6) & 0x7FF if at == SOF_RD else read(at)
        serial = USBCDC(usb)
        self.console = bytearray()  # all that the Pico has printed
        self._pico = pico
        self._usb = serial.usb
        self._typed = bytearray()
        self._listening: int | None = None
        serial.on_serial_data = self.console.extend
        on_reset = self._usb.on_reset
        assert on_reset

        def forget() -> None:
            self._listening = None
            on_reset()

        # The emulator's own host answers every read at once, with nothing, so the Pico never idles.
        self._usb.on_endpoint_read = self._on_read
        self._usb.on_reset = forget

    def _on_read(self, endpoint: int, _size: int) -> None:
        if endpoint:
            self._listening = endpoint
            self.type(b"")

    def type(self, data: bytes) -> None:
        self._typed += data
        if self._typed and self._listening:
            endpoint, self._listening = self._listening, None
            packet, self._typed = self._typed[:_USB_PACKET], self._typed[_USB_PACKET:]
            self._usb.endpoint_read_done(endpoint, packet)

    def serve(self, start: Callable[[str], Callable[[], bool]]) -> None:
        """Runs the Pico for a client. `start` gets the port's URL and returns "still running?"."""
        with socket.create_server(("127.0.0.1", 0)) as server:
            running = start(f"socket://127.0.0.1:{server.getsockname()[1]}")
            while running():
                if select.select([server], [], [], 0.05)[0]:
                    with server.accept()[0] as client:
                        self._relay(client, running)

    def _relay(self, client: socket.socket, running: Callable[[], bool]) -> None:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        sent = len(self.console)
        try:
            while running():
                if select.select([client], [], [], 0)[0]:
                    if not (data := client.recv(4096)):
                        return
                    self.type(data)
                self._pico.wait(1)
                client.sendall(self.console[sent:])
                sent = len(self.console)
        except ConnectionError:
            pass
