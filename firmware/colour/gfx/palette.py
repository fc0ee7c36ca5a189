"""What each colour means.

Text has colours that nothing else has, so that the simulator can read it off the glass.
"""

_table = bytearray()


def _colour(red_green_blue: int) -> int:
    _table.extend(red_green_blue.to_bytes(3, "big"))
    return len(_table) // 3 - 1


FELT = _colour(0x0C4836)
SHADE = _colour(0x042C22)  # a row or a button
METER = _colour(0x20785A)  # a rule, and the way to the bonus
PICK = _colour(0x60BCFF)  # the cursor
KEY_CAP = _colour(0xC8DCD4)
PAPER = _colour(0xFCF6E0)  # an open box
OFFER = _colour(0xD0F4A8)  # one in which the dice would score
USED = _colour(0xC0C4BC)
DIE = _colour(0xFFFFFF)
HELD = _colour(0xD05008)
ALARM = _colour(0xFFA898)  # a notice
BAR = _colour(0xF0B438)
# For every other row, where there is no room for a line between.
STRIPED_PAPER = _colour(0xECE4CC)
STRIPED_OFFER = _colour(0xC0E898)
STRIPED_USED = _colour(0xB4B8B0)
STRIPE = STRIPED_PAPER - PAPER  # turns each of those three into its striped one

# Text on the felt.
WHITE = _colour(0xE8F0E8)
MUTED = _colour(0x8CC8B0)
GOLD = _colour(0xFFD458)
GAIN = _colour(0x88F078)
LOSS = _colour(0xFF8878)
# Text on anything light.
INK = _colour(0x202830)
FADED = _colour(0x505850)
GREEN = _colour(0x006020)
PEN = _colour(0x102890)  # a score that is written in
RED = _colour(0xA81010)
PICKED = _colour(0x001048)  # the name of what is picked, or of a key
# A held die is dark with light pips, so it needs no eye for colour.
PIP = _colour(0x101010)
HELD_PIP = _colour(0xFFFFD0)

COLOURS = bytes(_table)
