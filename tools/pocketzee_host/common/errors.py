"""Problems that the user can put right. They are shown as a sentence, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    pass


def did_you_mean(word: str, known: Iterable[str]) -> str:
    spellings = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower(), spellings, 1):
        return f"Did you mean {spellings[close[0]]}?"
    return f"Use one of: {', '.join(spellings.values())}."
