"""Board files, and the Picos that boards are built on."""
