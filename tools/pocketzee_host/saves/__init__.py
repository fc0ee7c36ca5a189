"""Checks saves and backups. The browser runs this folder too, so it keeps to MicroPython."""
