"""The drawings of the fonts and the dice."""
