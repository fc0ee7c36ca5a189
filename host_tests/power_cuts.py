"""Cuts the power at every point of what a handheld wrote to its flash."""

from player import Player
from pocketzee_host.image.filesystem import BLOCK_SIZE, Flash
from pocketzee_host.sim.handheld import Handheld
from pocketzee_host.standins.world import World
from samples import with_parts

STRAGGLERS = ("settings.sav", "moves.sav")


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


def _without_stragglers(saves):
    return {name: data for name, data in saves.items() if name not in STRAGGLERS}


def what_boots(board, image):
    player = Player(Handheld(board, flash=Flash(image)))
    if player.finished:
        player.wait(1000)  # it shows the score first, and then counts it
    saves = {name: data for name, data in player.saves.items() if name != "new.tmp"}
    if "game.sav" in saves:  # wherever its moves are kept
        world = World({"os": player.handheld.flash.os_module()}, open=player.handheld.flash.open)
        opened = world.load("pocketzee.store.saves").Saves()
        moves = world.load("pocketzee.store.moves").all_moves(opened.storage, opened.game)
        saves["game.sav"] = with_parts(saves["game.sav"], m=moves)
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
            for cut in cut_images(image, flash.chip.journal, self._shares):
                screen, saves = what_boots(board, cut)
                # The game decides what the scores and the review hold. Initials go into the
                # settings after the scores, and moves are filed before the game lets them go.
                assert (screen, _without_stragglers(saves)) in [
                    (shown, _without_stragglers(files)) for shown, files in (self._before, after)
                ]
                for name in STRAGGLERS:
                    assert saves.get(name) in (self._before[1].get(name), after[1].get(name))
                self.cuts += 1
            self.erases += sum(data is None for _, data in flash.chip.journal)
            self._before = after
