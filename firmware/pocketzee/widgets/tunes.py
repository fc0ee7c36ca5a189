"""Hertz and milliseconds in turn. Small piezos are loudest from 2 to 4 kHz."""

HOLD = (2637, 12)
THROW = (1568, 10, 0, 25, 2093, 10, 0, 25, 1760, 10)
FILL = (2093, 45, 3136, 70)
REFUSAL = (392, 120)
YAHTZEE = (2093, 90, 2637, 90, 3136, 90, 4186, 160, 3136, 80, 4186, 240)
