"""The `pocketzee` command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from pocketzee.engine.game import ROLLS
from pocketzee.engine.rules import GAME_NAMES
from pocketzee.store.games import LAST_DEAL

from .boards.board import DEFAULT_BOARD, ask_for_board, fit_to_model, load_board
from .boards.models import MODELS, PICO, ModelName, model_of
from .boards.wiring import draw_wiring
from .common.errors import UserError
from .common.files import write_whole
from .common.options import GameName
from .common.output import run_command
from .common.paths import data_folder
from .common.save_folder import claim
from .image.build import device_files
from .image.download import cached_path, official_micropython
from .image.filesystem import Flash
from .image.uf2 import read_micropython, with_filesystem
from .installer.faults import USE_BOOTSEL
from .installer.pico import greet
from .installer.saves import OnPico
from .sim.crashes import reporting_crashes
from .sim.handheld import Handheld
from .sim.persistent import PersistentHandheld
from .sim.script import Script
from .sim.terminal import play_in_terminal
from .solver import advice
from .solver.freshness import check_tables
from .usb import backups
from .usb.archive import read_backup
from .usb.bootsel import install_micropython, tell_the_way_back
from .usb.doctor import examine
from .usb.finder import Drive, find_pico, wait_for_micropython
from .usb.flash import install_board, installed_board
from .usb.link import open_link
from .usb.running import run
from .web.site import build_site

app = typer.Typer(
    help="A dice handheld for the Raspberry Pi Pico.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

BoardOption = Annotated[
    str, typer.Option(metavar="NAME|FILE", help="A shipped board, or your own board file.")
]
GameOption = Annotated[GameName, typer.Option(case_sensitive=False, help="Whose rules apply.")]
ModelOption = Annotated[
    ModelName | None, typer.Option(case_sensitive=False, help="Where it cannot be read.")
]
MicroPythonOption = Annotated[
    Path | None, typer.Option(metavar="FILE.uf2", help="Use this instead of downloading it.")
]
OutputOption = Annotated[Path, typer.Option(metavar="FILE", help="The file to write.")]
PortOption = Annotated[str | None, typer.Option(help="The serial port, if there are several.")]
SimulatorOption = Annotated[bool, typer.Option("--simulator", help="Its saves, not a Pico's.")]
YesOption = Annotated[bool, typer.Option("--yes", help="Overwrite without asking.")]


@app.command()
def play(
    game: Annotated[
        GameName | None, typer.Option(case_sensitive=False, help="Go straight to this game.")
    ] = None,
    board: BoardOption = DEFAULT_BOARD,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play in the terminal, not in a window.")
    ] = False,
    script: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Run these steps on a virtual clock.")
    ] = None,
    deal: Annotated[
        int | None,
        typer.Option(min=1, max=LAST_DEAL, metavar="N", help="Play this numbered deal, alone."),
    ] = None,
) -> None:
    """Play in the simulator."""
    if script:
        Script(script, Handheld(load_board(board))).run(game, deal)
        return
    from .sim import window  # pygame takes a moment to load

    chosen, folder = load_board(board), data_folder()
    with (
        claim(folder),
        reporting_crashes(handheld := PersistentHandheld(chosen, folder, game, deal)),
        handheld,
    ):
        if terminal or not window.can_open():
            play_in_terminal(handheld)
        else:
            window.Window(handheld).run()


@app.command()
def flash(
    board: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help="Default: the one installed last time, or else it asks."
        ),
    ] = None,
    pico: ModelOption = None,
    micropython: MicroPythonOption = None,
    port: PortOption = None,
    yes: YesOption = False,
    rescue: Annotated[
        bool, typer.Option("--rescue", help="From BOOTSEL: set your boot.py and main.py aside.")
    ] = False,
) -> None:
    """Install or update the game on the Pico that is plugged in. Saves stay."""
    check_tables()
    chosen = load_board(board) if board else None
    model = MODELS[pico] if pico else None
    found = port or find_pico()
    if isinstance(found, Drive):
        tell_the_way_back(chosen)
        install_micropython(found, model, micropython, yes, rescue)
        found = wait_for_micropython()
    elif micropython:
        model = read_micropython(micropython, model).model
        print(f"This Pico keeps the MicroPython it has; {micropython} is for BOOTSEL mode.")
    with open_link(found) as link:
        device = run(greet(link))
        present = model_of(device.build)
        if model and present and model != present:
            raise UserError(
                f"This board has MicroPython for a {present.name}, not a {model.name}."
                f" To change that, which loses its files, back it up. {USE_BOOTSEL}"
            )
        chosen = chosen or run(installed_board(device)) or ask_for_board(yes)
        print(f"MicroPython {device.version} on {found}, board {chosen['name']}")
        run(install_board(device, fit_to_model(chosen, model or present)))
    print("The game is starting.")


@app.command()
def image(
    output: OutputOption,
    board: BoardOption = DEFAULT_BOARD,
    pico: ModelOption = None,
    micropython: MicroPythonOption = None,
) -> None:
    """Write one UF2 file for a Pico that has never held a game. It erases all saves there."""
    check_tables()
    chosen = load_board(board)
    model = MODELS[pico] if pico else None
    _spare_inputs(output, board=None if chosen["shipped"] else board, micropython=micropython)
    firmware = (
        read_micropython(micropython, model) if micropython else official_micropython(model or PICO)
    )
    files = device_files(fit_to_model(chosen, firmware.model))
    write_whole(
        output, with_filesystem(firmware, Flash.holding(files, firmware.model.blocks).image())
    )
    print(f"Wrote {output} for the {firmware.model.name}, board {chosen['name']}.")
    print("Dragging it onto a Pico erases all saves and files there; `pocketzee flash` keeps them.")


@app.command()
def backup(
    file: Path, port: PortOption = None, simulator: SimulatorOption = False, yes: YesOption = False
) -> None:
    """Copy the handheld's saves into a zip file."""
    with _saves_of(port, simulator) as place:
        run(backups.back_up(place, file, yes))


@app.command()
def restore(
    file: Path, port: PortOption = None, simulator: SimulatorOption = False, yes: YesOption = False
) -> None:
    """Put a backup's saves on the handheld."""
    saves = read_backup(file)
    with _saves_of(port, simulator) as place, claim(data_folder()) if simulator else nullcontext():
        run(backups.restore(place, saves, yes))


@app.command()
def doctor(
    port: PortOption = None,
    seconds: Annotated[int, typer.Option(min=0, max=100, help="How long to wait for keys.")] = 15,
) -> None:
    """Check the display, keys, battery and sound over USB, and show the crash log."""
    with open_link(_serial_port(port)) as link:
        run(examine(link, seconds))


@app.command()
def wiring(output: OutputOption, board: BoardOption = DEFAULT_BOARD) -> None:
    """Check a board file and draw its wiring as an SVG picture."""
    chosen = load_board(board)
    _spare_inputs(output, board=None if chosen["shipped"] else board)
    write_whole(output, draw_wiring(chosen).encode(errors="replace"))
    print(f"Board {chosen['name']} is in order. Wrote {output}.")


@app.command()
def web(output: Annotated[Path, typer.Option(metavar="DIR", help="The folder to fill.")]) -> None:
    """Build the game as a static site, for any folder of any web host. It needs Node.js."""
    check_tables()
    build_site(output)
    print(f"Wrote the site to {output}. Copy that whole folder to a web host.")


@app.command()
def solve(game: GameOption) -> None:
    """Work out perfect play, and print the best possible mean score."""
    if not find_spec("numba"):
        raise UserError(f"The solver needs Numba. {_how_to_add('solver')}")
    from .solver.cache import solve_with_progress

    solution = solve_with_progress(game)
    print(f"Best possible mean for {game}: {solution.mean():.{6 if solution.is_double else 3}f}")


@app.command()
def advise(
    dice: Annotated[list[str], typer.Argument(help="Such as 11666, 1 1 6 6 6 or 1,1,6,6,6.")],
    game: GameOption,
    roll: Annotated[int, typer.Option(min=1, max=ROLLS, help="Which roll of the turn.")] = 1,
    filled: Annotated[
        list[str] | None,
        typer.Option(metavar="BOX=SCORE,...", help="The card so far: sixes=18,full-house=0."),
    ] = None,
    show_all: Annotated[bool, typer.Option("--all", help="Every move, not the best ten.")] = False,
    target: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=1_000_000,
            metavar="TOTAL",
            help="In a last turn: each move's chance to end on this total or more.",
        ),
    ] = None,
) -> None:
    """Rank the moves for a hand of real dice."""
    print(advice.advise(game, " ".join(dice), roll, filled or [], show_all, target))


@app.command()
def bench(
    game: Annotated[
        GameName | None, typer.Option(case_sensitive=False, help="Only this game.")
    ] = None,
) -> None:
    """Measure speed, memory and time awake on an emulated RP2040. It takes a while."""
    if not find_spec("rp2040py"):
        raise UserError(f"The bench needs rp2040py. {_how_to_add('bench')}")
    from .bench.report import run_bench

    official_micropython(PICO)
    run_bench(cached_path(PICO), [str(game)] if game else list(GAME_NAMES))


def _spare_inputs(output: Path, **inputs: str | Path | None) -> None:
    for option, path in inputs.items():
        # By identity, as names that differ in case are one file on Windows and macOS.
        if path and all(map(os.path.exists, (path, output))) and os.path.samefile(path, output):
            raise UserError(f"--output would overwrite the --{option} file. Give it another name.")


def _how_to_add(extra: str) -> str:
    return f'In the checkout, run: "{sys.executable}" -m pip install -e ".[{extra}]"'


def _serial_port(port: str | None) -> str:
    found = port or find_pico()
    if isinstance(found, Drive):
        raise UserError("The Pico is in BOOTSEL mode. Plug it in again without holding the button.")
    return found


@contextmanager
def _saves_of(port: str | None, simulator: bool) -> Iterator[backups.Place]:
    if simulator and port:
        raise UserError("Give --simulator or --port, not both.")
    if simulator:
        yield backups.InSimulator(data_folder())
    else:
        with open_link(_serial_port(port)) as link:
            yield OnPico(run(greet(link)))


def main() -> None:
    run_command(app)
