"""Builds the static site that plays the firmware in a browser."""
