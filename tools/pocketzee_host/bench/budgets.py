"""What the bench measures, and the most that each figure may be."""

from pocketzee.engine.rules import GAMES

ENGINE_BYTES = 7000
TABLE_KIB = 512
USUAL_WAY_FACTOR = 3  # a cursor move takes at most a third of the usual way's time

LABELS = {
    "move": "Cursor move or hold, ms",
    "usual move": "The same done the usual way, ms",
    "change": "Other changes of screen in play, ms",
    "screen": "Any screen of the busiest game, ms",
    "wake": "Key to lit panel, from sleep, ms",
    "start": "Power-on to the resumed game, ms",
    "idle": "Bytes sent or allocated while idle",
    "heap": "Live heap with four players, KB",
    "coach heap": "Peak live heap with the coach, KB",
    "hint": "Hint, ms",
    "awake": "Awake at one key a second, %",
    "plain awake": "The same without animation and sound, %",
    "paused": "Awake while paused and dark, %",
    "lit": "Pixels lit in play, %",
}


def budgets(game: str) -> dict[str, float]:
    return {
        "move": 12,
        "change": 50,
        "screen": 50,
        "wake": 30,
        "start": 600,
        "idle": 0,
        "heap": 56,
        "coach heap": 128,
        "hint": 150 if GAMES[game].dice <= 5 else 500,
        "awake": 15,
        "plain awake": 5,
        "paused": 0.2,
    }
