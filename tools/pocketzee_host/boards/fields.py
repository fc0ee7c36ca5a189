"""Reads the tables and values of a board file, however people spell them."""

import re
from collections.abc import Collection
from typing import Any

from ..common.errors import UserError, did_you_mean

Table = dict[str, Any]


def read_table(
    given: object, where: str, known: Collection[str], needed: Collection[str] = ()
) -> Table:
    """The table with its names spelt as in `known`, and in that order."""
    if not isinstance(given, dict):
        raise UserError(f"{where} must be a table: a heading, with name = value lines under it.")
    spellings = {name.lower(): name for name in known}
    table = {}
    for written, value in given.items():
        name = spellings.get(written.strip().lower().replace("-", "_"))
        if name is None:
            raise UserError(f"{where} cannot have {written!r}. {did_you_mean(written, known)}")
        if name in table:
            raise UserError(f"{where} has {name} twice. Remove one.")
        table[name] = value
    if missing := [name for name in needed if name not in table]:
        raise UserError(f"{where} lacks {', '.join(missing)}. Add a line for each.")
    return {name: table[name] for name in known if name in table}


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    for choice in choices:
        if str(value).strip().lower() == choice.lower():
            return choice
    raise UserError(f"{name} cannot be {value!r}. Use one of: {', '.join(choices)}.")


def hertz(value: object, lowest: int, highest: int) -> int:
    match = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?) ?([km]?)(?:hz)?", str(value).strip().lower())
    number = round(float(match[1]) * {"": 1, "k": 1e3, "m": 1e6}[match[2]]) if match else 0
    if not lowest <= number <= highest:
        raise UserError(f"freq cannot be {value!r}. Give hertz, from {lowest} to {highest}.")
    return number


def yes_or_no(value: object, name: str) -> bool:
    return one_of(value, name, ("true", "false")) == "true"


def whole_number(value: object, name: str, lowest: int, highest: int) -> int:
    match = re.fullmatch(r"([0-9]{1,4})(?:\.0)?", str(value).strip())
    if not (match and lowest <= int(match[1]) <= highest):
        raise UserError(f"{name} cannot be {value!r}. Give a number from {lowest} to {highest}.")
    return int(match[1])
