"""What the bench measures, and the most that each figure may be."""

from pocketzee.engine.rules import GAMES

ENGINE_BYTES = 7000
TABLE_KIB = 440
LEAST_LANDING = 75  # %
HEAP_BYTES = 190_000  # a Pico W has 205,000

LABELS = {
    "move": "Cursor move or hold, ms",
    "colour move": "The same in colour, ms",
    "key": "A key of a turn, ms",
    "colour key": "The same in colour, ms",
    "plain key": "A roll or box without animation, ms",
    "reviewing key": "A cursor move while the coach reviews, ms",
    "result": "A roll or box saved and shown, ms",
    "part": "A key that enters another part, ms",
    "tight key": "A key of a turn in the worst case and the smallest heap, ms",
    "colour tight key": "The same in colour, ms",
    "tight part": "Any other key there, ms",
    "colour tight part": "The same in colour, ms",
    "sign of life": "First hint: a sign of life, ms",
    "hint": "First hint: the answer, ms",
    "review": "The review of a game for one, s",
    "wake": "Key to lit panel, from sleep, ms",
    "start": "Power-on to the resumed game, ms",
    "colour start": "The same in colour, ms",
    "stack": "Deepest stack, bytes",
    "idle": "Bytes sent or allocated while idle",
    "awake": "Awake at one key a second, %",
    "plain awake": "The same without animation and sound, %",
    "paused": "Awake while paused and dark, %",
    "lit": "Pixels lit in play, %",
    "presses": "Presses for a game of the coach's moves",
    "plain presses": "The same with Shortcuts off",
    "five keys": "The same on five keys, with Shortcuts",
    "landing": "Likeliest box is the coach's, %",
}


def budgets(game: str) -> dict[str, float]:
    return {
        "move": 12,
        "key": 100,
        "part": 300,
        "tight key": 100,
        "tight part": 300,
        "plain key": 100,
        "reviewing key": 100,
        "colour move": 20,
        "colour key": 150,
        "colour tight key": 150,
        "colour tight part": 300,
        "colour start": 800,
        "sign of life": 100,
        "wake": 30,
        "start": 800,
        "stack": 7400,  # of 8,192, as a key's interrupt may come on top
        "idle": 0,
        "hint": 300 if GAMES[game].dice <= 5 else 500,
        "awake": 15,
        "plain awake": 5,
        "paused": 0.2,
        # For five dice it is 90 in 13 turns, and as many a turn in a longer game.
        "presses": 90 * len(GAMES[game].boxes) // 13 if GAMES[game].dice <= 5 else 170,
    }
