"""The figures of one game. Each measure starts a Pico of its own."""

from pathlib import Path

from pocketzee.engine.game import MOST_PLAYERS
from pocketzee.engine.rules import GAMES

from ..boards.board import DEFAULT_BOARD, load_board
from ..sim.navigate import choose, highlight
from ..sim.reader import read_text
from . import positions, probes
from .emulator import EmulatedPico
from .stopwatch import REACTION_MS, Stopwatch, run_until_idle

Figures = dict[str, float]

# Over the dice, a hold, to the likeliest box and its neighbour.
_MOVES = ["RIGHT", "ENTER", "ENTER", "LEFT", "LEFT", "DOWN", "LEFT"]
# The other page or the last row, a roll, the menu, a box, the hand-over, a roll and a pause.
_CHANGES = ["UP", "DOWN", "CLEAR", "MODE", "MODE", "CLEAR", "ENTER", "ENTER", "2ND"]
# Three rolls, three holds and a look at the card; then the box that the cursor goes to.
# The look is UP and DOWN, as the other way round ends wherever the dice send the cursor.
_TURN = ["ENTER", "RIGHT", "RIGHT", "ENTER", "CLEAR", "UP", "DOWN", "ENTER", "CLEAR", "ENTER"]
_LONGEST_JOB_MS, _LOOK_MS = 60_000, 100
_HELD_MS = 80
_STILL_MS, _CHECKING_MS = 400, 1500  # until the coach is at work, and has checked its tables
_QUIET_MS = 2000  # after which the firmware saves a hold
_SAVES_TO_AN_ERASE = 16
_LONGEST_START_NS = 2e9
LARGEST_PANEL = "picopad"


def start(
    uf2: Path, files: positions.Files, sign: str = "Roll", board: str = DEFAULT_BOARD
) -> tuple[EmulatedPico, float]:
    """A Pico that has started into the saved game, and the ms that took."""
    pico = EmulatedPico.installed(load_board(board), uf2, files)
    while sign not in (text := read_text(pico.frame())):
        if pico.now_ns > _LONGEST_START_NS:
            raise TimeoutError(f"the game does not start:\n{text}")
        run_until_idle(pico)
    start_ms = pico.last_byte_ns / 1e6
    pico.wait(REACTION_MS)
    return pico, start_ms


def wait_for(pico: EmulatedPico, *signs: str) -> None:
    for _ in range(_LONGEST_JOB_MS // _LOOK_MS):
        text = read_text(pico.frame())
        if any(sign in text for sign in signs):
            return
        if "memory" in text.lower():
            raise MemoryError(text)
        pico.wait(_LOOK_MS)
    raise TimeoutError(f"none of {signs} shows:\n{text}")


def _slowest_move(watch: Stopwatch) -> float:
    """It goes on down through the card to the dice. Turning the page is no mere move."""
    keys, slowest = _MOVES[:], 0.0
    while keys or "<" not in read_text(watch.frame()).splitlines()[0]:
        was_upper = "Bonus" in read_text(watch.frame())
        watch.press(keys.pop(0) if keys else "DOWN")
        lap = watch.slowest()
        if ("Bonus" in read_text(watch.frame())) == was_upper:
            slowest = max(slowest, lap)
    return slowest


def measure_whole_game(uf2: Path, game: str) -> Figures:
    """From a fresh image, which has no folder for saves yet, to the final score."""
    pico, _ = start(uf2, probes.TIMES, "New game")
    watch = Stopwatch(pico)
    choose(watch, "New game")
    choose(watch, GAMES[game].title)
    part, moves, others = watch.slowest(), [], []
    for _ in range(2 * len(GAMES[game].boxes)):  # a repeat is an extra turn
        watch.press("RIGHT", "ENTER")
        moves += watch.laps()
        watch.press("CLEAR", "CLEAR", "ENTER")
        if "write 0" in read_text(pico.frame()):
            choose(watch, "Scratch")
        others += watch.laps()
        if "FINAL SCORE" in (text := read_text(pico.frame())):
            break
    else:
        raise TimeoutError(f"the game does not end:\n{text}")
    return {
        "move": max(lap.first for lap in moves),
        "key": max(lap.first for lap in others),
        "part": part,
        "result": max(lap.last for lap in others),
    }


def measure_response(uf2: Path, game: str) -> Figures:
    pico, _ = start(uf2, positions.first_turn(game, MOST_PLAYERS) | probes.TIMES)
    watch = Stopwatch(pico)
    figures = {"move": _slowest_move(watch)}
    for arrow in ["RIGHT", "LEFT"] * (_SAVES_TO_AN_ERASE // 2):  # each falls in the save of a hold
        pico.hold("ENTER", _HELD_MS)
        pico.wait(_QUIET_MS - _HELD_MS + 5)
        watch.press(arrow)
    watch.press(*_CHANGES)
    pico.wait(6000)
    return figures | {"key": watch.slowest(), "wake": watch.wake()}


def measure_colour(uf2: Path, game: str, board: str = LARGEST_PANEL) -> Figures:
    files = positions.first_turn(game, MOST_PLAYERS) | probes.TIMES
    watch = Stopwatch(start(uf2, files, board=board)[0])
    move = _slowest_move(watch)
    watch.press(*_CHANGES)
    _, start_ms = start(uf2, positions.worst_case(game), board=board)
    return {"colour move": move, "colour key": watch.slowest(), "colour start": start_ms}


def measure_idle(uf2: Path, game: str) -> Figures:
    """Back at the table, after the menu, a hand-over and a pause."""
    pico, _ = start(uf2, positions.first_turn(game, 4) | probes.ALLOCATED)
    pico.press(*_CHANGES, "ENTER")
    pico.wait(3000)
    allocated, sent = pico.ask(probes.ALLOCATED_PIN), pico.panel.bytes_received
    pico.wait(5000)
    return {"idle": pico.ask(probes.ALLOCATED_PIN) - allocated + pico.panel.bytes_received - sent}


def measure_real_dice(uf2: Path, game: str) -> Figures:
    """At a full table: a hand keyed in, a slip put right, a hint, a box and the next hand."""
    pico, _ = start(uf2, positions.real_dice(game) | probes.TIMES, "{←} 1")
    watch, hand = Stopwatch(pico), ["ENTER", "UP"] * GAMES[game].dice
    watch.press(*hand, "CLEAR", *hand, "MODE")
    choose(watch, "Hint")
    watch.press("RIGHT", "RIGHT", "ENTER", "ENTER", "ENTER", "LEFT")
    return {"key": watch.slowest()}


def measure_hint(uf2: Path, game: str) -> Figures:
    """The game's first, with none of the coach's code loaded."""
    pico, _ = start(uf2, positions.dearest_hint(game) | probes.TIMES)
    watch = Stopwatch(pico)
    watch.press("MODE")
    choose(watch, "Hint")
    lap = watch.laps()[-1]
    return {"sign of life": lap.first, "hint": lap.last}


def measure_review(uf2: Path, game: str) -> Figures:
    """Of a game for one in which every roll was used."""
    pico, _ = start(uf2, positions.finished(game), "New game")
    highlight(pico, "Result")
    start_ns = pico.now_ns
    pico.press("ENTER")
    wait_for(pico, "points lost")
    return {"review": (pico.now_ns - start_ns) / 1e9}


def measure_keys_in_a_review(uf2: Path, game: str) -> Figures:
    """In the next game, while the coach goes through the last one between the keys."""
    pico, _ = start(uf2, positions.finished(game, goes_on=True) | probes.TIMES)
    watch = Stopwatch(pico)
    pico.wait(_CHECKING_MS)
    for press, key in enumerate(["RIGHT", "LEFT"] * 4):
        pico.wait(_STILL_MS + 37 * press)
        watch.press(key)
    return {"reviewing key": watch.slowest()}


def measure_parts(uf2: Path, game: str) -> Figures:
    """With the largest saves: from the game to other parts and back."""
    pico, _ = start(uf2, positions.worst_case(game) | probes.TIMES)
    watch = Stopwatch(pico)
    wait_for(pico, "last round")
    for label in ("High scores", "Help", "Settings", "New game"):
        watch.press("MODE")
        choose(watch, label)
        watch.press("MODE")
    return {"part": watch.slowest()}


def measure_start(uf2: Path, game: str) -> Figures:
    return {"start": start(uf2, positions.worst_case(game))[1]}


def measure_battery(uf2: Path, game: str) -> Figures:
    pico, _ = start(uf2, positions.first_turn(game))
    awake, lit = _play(pico)
    pico.press("2ND")
    pico.wait(6000)
    awake_ns = pico.awake_ns()
    pico.wait(20_000)
    return {"awake": awake, "lit": lit, "paused": 100 * (pico.awake_ns() - awake_ns) / 20e9}


def measure_plain_battery(uf2: Path, game: str) -> Figures:
    pico, _ = start(uf2, positions.first_turn(game, sound=0, animation=0))
    return {"plain awake": _play(pico)[0]}


def measure_plain_rolls(uf2: Path, game: str) -> Figures:
    """With no animation there is no first frame, so the picture waits for the save."""
    pico, _ = start(uf2, positions.first_turn(game, animation=0) | probes.TIMES)
    watch = Stopwatch(pico)
    watch.press(*["CLEAR", "CLEAR", "ENTER"] * 4)
    return {"plain key": watch.slowest()}


def _play(pico: EmulatedPico) -> tuple[float, float]:
    """Three turns at one key a second. Returns the percentages of time awake and of pixels lit."""
    start_ns, awake_ns = pico.now_ns, pico.awake_ns()
    lit = []
    for key in _TURN * 3:
        pico.hold(key, _HELD_MS)
        pico.wait(1000 - _HELD_MS)
        lit.append(int.from_bytes(pico.frame()).bit_count() / (128 * 64))
        if "write 0" in read_text(pico.frame()):
            choose(pico, "Scratch")
    awake = (pico.awake_ns() - awake_ns) / (pico.now_ns - start_ns)
    return 100 * awake, 100 * sum(lit) / len(lit)
