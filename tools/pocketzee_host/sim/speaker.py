"""Plays the piezo's notes through the computer's speaker, if it has one."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from ..standins.hardware import Hardware

_RATE = 44100
_VOLUME = 2500  # of 32767: a square wave is loud
_LONGEST_REST_US = 100_000  # a longer silence lies between tunes


@contextmanager
def _without_stderr() -> Iterator[None]:
    """With no sound card, ALSA prints eight lines of errors that look like ours."""
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


class Speaker:
    def __init__(self, hardware: Hardware) -> None:
        self._samples = array("h")
        try:
            with _without_stderr():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except pygame.error:
            return
        hardware.on_note = self._add

    def play(self) -> None:
        """Hands the notes so far to the mixer, which takes only one waiting sound."""
        if self._samples and not pygame.mixer.Channel(0).get_queue():
            pygame.mixer.Channel(0).queue(pygame.mixer.Sound(buffer=self._samples))
            self._samples = array("h")

    def _add(self, hertz: int, span_us: int) -> None:
        if hertz or span_us < _LONGEST_REST_US:
            steps = range(span_us * _RATE // 1_000_000)
            self._samples.extend(_VOLUME * (2 * hertz * step // _RATE & 1) for step in steps)
