"""The pieces of the wiring picture: a sheet, the parts on it, and the wires between them."""
