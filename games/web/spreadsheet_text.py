"""Keeps names and notes as text in a spreadsheet, with an apostrophe, and takes it off again."""

import re

from games.parsing.dates import MONTHS
from games.parsing.text import unaccented

_SIGNS = "'=+@＝＋－＠-"
# A spreadsheet set for the other language cuts cells at the other separator.
_BEFORE_SIGN = re.compile(f"(?<=[,;])(?=[{_SIGNS}])")
_ADDED = re.compile(f"(?<=[,;])'(?=[{_SIGNS}])")
_TRUTH_VALUES = {"true", "false", "vrai", "faux"}
_WORDS_IN_VALUES = {*MONTHS, "am", "pm", "a", "p", "e", "t", "eur"}


def protected(text: str) -> str:
    text = _BEFORE_SIGN.sub("'", text)
    return f"'{text}" if _would_be_converted(text) else text


def unprotected(cell: str) -> str:
    if cell.startswith("'") and _would_be_converted(cell[1:]):
        cell = cell[1:]
    return _ADDED.sub("", cell)


def _would_be_converted(text: str) -> bool:
    """Into a formula, an error, a truth value, a number, a date or a time."""
    if text.startswith((*_SIGNS, "#")) or text.casefold() in _TRUTH_VALUES:
        return True
    has_digit = any(character.isdigit() for character in text)
    words = re.findall(r"[^\W\d_]+", unaccented(text.replace("º", "°").casefold()))
    return has_digit and _WORDS_IN_VALUES.issuperset(words)
