"""What goes on the device: bytecode, the filesystem and MicroPython itself."""
