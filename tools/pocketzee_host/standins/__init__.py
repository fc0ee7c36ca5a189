"""Stand-ins for the hardware. All but framebuf and world run under MicroPython too."""
