"""Cuts the power at every point of what a handheld wrote to its flash."""

from player import Player
from pocketzee_host.image.filesystem import BLOCK_SIZE, Flash
from pocketzee_host.sim.handheld import Handheld

SETTINGS = "settings.sav"


def cut_images(image, journal, shares):
    """The flash as it is after each share of each write or erase."""
    image = bytearray(image)
    for address, data in journal:
        data = b"\xff" * BLOCK_SIZE if data is None else data
        # A page is padded with ones, so measure the share by the bytes that matter.
        length = len(data.rstrip(b"\xff")) or len(data)
        for share in shares:
            done = round(length * share)
            image[address : address + done] = data[:done]
            yield bytes(image)


def what_boots(board, image):
    player = Player(Handheld(board, flash=Flash(image)))
    saves = {name: data for name, data in player.saves.items() if name != "new.tmp"}
    # A finished game that only this start could count gets its final screen, too.
    seen = "" if player.finished or "POCKETZEE" in player.screen else player.screen, saves
    player.handheld.switch_off()
    return seen


class PowerCutter(Player):
    """After each press, boots from every state that the flash went through."""

    def __init__(self, handheld, shares):
        super().__init__(handheld)
        self.cuts = self.erases = 0
        self._shares = shares
        self._press = handheld.press
        self._before = what_boots(handheld.board, handheld.flash.image())
        self.press = handheld.press = self._press_and_cut

    def _press_and_cut(self, *keys):
        flash, board = self.handheld.flash, self.handheld.board
        for key in keys:
            image = flash.image()
            flash.chip.journal.clear()
            self._press(key)
            self.wait(2000)
            if not flash.chip.journal:
                continue
            after = what_boots(board, flash.image())
            # Initials go into the list of scores, and then into the settings for the next game.
            settings = {name: data for name, data in self._before[1].items() if name == SETTINGS}
            signed = after[0], {n: data for n, data in after[1].items() if n != SETTINGS} | settings
            for cut in cut_images(image, flash.chip.journal, self._shares):
                assert what_boots(board, cut) in (self._before, signed, after)
                self.cuts += 1
            self.erases += sum(data is None for _, data in flash.chip.journal)
            self._before = after
