"""Helpers for the tests that run on the emulated RP2040."""

import subprocess

from command import POCKETZEE
from player import Player, faces
from pocketzee_host.bench import games
from pocketzee_host.bench.emulator import EmulatedPico
from pocketzee_host.boards.board import load_board
from pocketzee_host.sim.handheld import Handheld

SETTLE_MS = 4000  # outlasts every animation and message


def installed_pico(uf2, board="reference", extra_files=None):
    return EmulatedPico.installed(load_board(board), uf2, extra_files)


def wait_for(player, text, milliseconds=2000):
    for _ in range(milliseconds // 20):
        if text in player.screen:
            player.wait(50)
            return
        player.wait(20)
    raise AssertionError(f"{text!r} never showed:\n{player.screen}")


def run_over_usb(cable, *arguments, program=POCKETZEE, **options):
    """Runs `pocketzee ... --port URL` against the Pico, and returns what it said."""
    process = None

    def start(url):
        nonlocal process
        process = subprocess.Popen(
            [program, *map(str, arguments), "--port", url],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        return lambda: process.poll() is None

    cable.serve(start)
    said = process.communicate()[0]
    assert process.returncode == 0, said
    return said


class Witness(Player):
    """Plays on the emulated Pico, and notes each key and the dice that it rolled."""

    def __init__(self, pico):
        super().__init__(pico)
        self.log = []
        pico_press = pico.press

        def press(*keys):
            for key in keys:
                before = self._turn()
                pico_press(key)
                if key in ("ENTER", "CLEAR"):
                    pico.wait(SETTLE_MS)
                if self.finished:  # the simulator's coach takes no time over its verdict
                    games.wait_for(pico, "points lost")
                rolled = []
                if (turn := self._turn()) and turn != (before or self._last_turn):
                    rolled = [
                        face for die, face in enumerate(faces(self.dice)) if die not in self.held
                    ]
                self._last_turn = turn or self._last_turn
                self.log.append((key, rolled, pico.frame()))

        self._last_turn = None
        self.press = pico.press = press

    def _turn(self):
        return (self.dice, self.roll, self.total) if "Roll" in self.screen else None

    def assert_the_simulator_agrees(self):
        twin = Handheld(self.handheld.board)
        for key, rolled, frame in self.log:
            twin.load_dice(rolled)
            twin.press(key)
            twin.wait(SETTLE_MS * (key in ("ENTER", "CLEAR")))
            assert twin.frame() == frame, f"after {key}:\n{Player(twin).screen}"
