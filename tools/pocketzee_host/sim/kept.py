"""The simulator that a person plays: its saves are kept in a folder between runs."""

import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from pocketzee.store.reading import LARGEST

from ..boards.board import Board
from ..common.errors import UserError
from ..common.files import file_errors, write_whole
from ..common.save_folder import read_saves
from ..image.build import SAVES, data_files
from ..image.filesystem import Flash
from .handheld import BLOCKS, Handheld

_SAVED_WITHIN_MS = 2500
_ENDINGS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class KeptHandheld(Handheld):
    def __init__(self, board: Board, folder: Path) -> None:
        self._folder = folder
        # A longer file is damaged either way.
        self._kept = {name: data[: LARGEST + 1] for name, data in read_saves(folder).items()}
        self._problem = ""
        self._set_aside: list[str] = []
        self._handlers = ExitStack()
        self._told_to_end = False
        files = {f"{SAVES}/{name}": content for name, content in self._kept.items()}
        super().__init__(board, None, Flash.holding(data_files(board) | files, BLOCKS + len(files)))

    def __enter__(self) -> Self:
        for ending in _ENDINGS:
            if signal.getsignal(ending) != signal.SIG_IGN:  # as under nohup
                self._handlers.callback(signal.signal, ending, signal.signal(ending, self._end))
        return self

    def __exit__(self, *_: object) -> None:
        with self._handlers:
            if not self.at_repl:
                super().wait(_SAVED_WITHIN_MS)  # for the latest holds
            self._try_to_keep()
        for name in self._set_aside:  # `--game` presses the firmware's own notice away
            print(f"A save was set aside as {self._folder / name}.", file=sys.stderr)
        if self._problem:
            print(self._problem, file=sys.stderr)

    def wait(self, milliseconds: float) -> None:
        super().wait(milliseconds)
        if self.at_repl:
            raise KeyboardInterrupt  # the user's own Ctrl-C, which landed in the firmware
        if self.flash.chip.journal:
            self.flash.chip.journal.clear()
            self._try_to_keep()
        if self._told_to_end:
            sys.exit(1)

    def _end(self, *_: object) -> None:
        # Raising here could kill the firmware before it has saved.
        self._told_to_end = True

    def _try_to_keep(self) -> None:
        try:
            with file_errors("Cannot write in", self._folder):
                self._keep()
            self._problem = ""
        except UserError as error:
            self._problem = f"The game was not saved. {error}"

    def _keep(self) -> None:
        saves = {
            path.removeprefix(f"{SAVES}/"): content
            for path, content in self.flash.files().items()
            if path.startswith(SAVES) and not path.endswith(".tmp")
        }
        for name in saves.keys() - self._kept.keys():
            original = name.rpartition(".")[0]
            if self._kept.get(original) == saves[name]:  # set aside: move the whole file
                (self._folder / original).rename(self._folder / name)
                self._kept[name] = self._kept.pop(original)
                self._set_aside.append(name)
        for name, content in saves.items():
            if self._kept.get(name) != content:
                write_whole(self._folder / name, content, make_folder=True)
        for name in self._kept.keys() - saves.keys():  # last, as its content may have moved
            (self._folder / name).unlink(missing_ok=True)
        self._kept = saves
