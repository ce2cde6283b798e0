"""The number in a cell, as people and spreadsheets write it."""

import re
from decimal import Decimal
from functools import lru_cache

from games.exchange.grid.labels import folded
from games.parsing import text
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Refused

LONGEST_NUMBER = 40
_PLAIN = str.maketrans("‐‑‒–—−－＋０１２３４５６７８９", "-------+0123456789")
_SITTING_OUT = {"x", "abs", "absent", "absente", "mort", "morte", "out", "n a", "na", "nan", "null"}
_SITTING_OUT |= {"exc", "excuse", "excusee", "exempt", "forfait", "repos", "bye"}
_PASSED = {"passe", "pass", "passed", "passee"}
_WRAPPING = re.compile(r"""(?:'|="?)?(.*?)"?\s*(?:pts?\.?|points?)?""", re.IGNORECASE | re.DOTALL)
_NEGATIVE = re.compile(r"\((.+)\)|(.+)-")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.'’])\d{3}(\1\d{3})*(?P<decimals>(?!\1)[.,]\d+)?")
_ONE_MARK = re.compile(r"[+-]?[1-9]\d{0,2}([,.])\d{3}")
_SCIENTIFIC = re.compile(r"[+-]?\d+([.,]\d+)?[eE][+-]?0?\d", re.ASCII)
_SPLIT_DIGITS = re.compile(r"\d\s+(?!\d{3}(?!\d))\d")  # "12 5" is a slip; "1 250" is a number


def is_number(cell: str) -> bool:
    return len(cell) <= LONGEST_NUMBER and _number(cell) is not None


def number_in(cell: str | None) -> Decimal | None:
    return _number(cell) if cell and len(cell) <= LONGEST_NUMBER else None


def is_formula(cell: str) -> bool:
    """One whose result the file does not hold."""
    return cell.startswith("=") and not is_number(cell)


def is_figure(cell: str) -> bool:
    return is_number(cell) or is_formula(cell)


def is_no_score(cell: str) -> bool:
    """A dash, a cross or a word that says that the player scored nothing in this deal."""
    return not cell.translate(_PLAIN).strip("-/.×_ ") or folded(cell) in _SITTING_OUT | _PASSED


class NotAScore(Exception):
    """Its argument is the code of the refusal."""


@lru_cache(maxsize=4096)
def score_in(cell: str, thousands_mark: str) -> float | None:
    """A whole number, or a half."""
    number = number_in(cell)
    if number is None:
        if is_no_score(cell):
            return None
        raise NotAScore("grid_formula" if is_formula(cell) else "grid_not_a_number")
    if (mark := _ONE_MARK.fullmatch(_bare(cell))) and mark[1] != thousands_mark:
        raise NotAScore("grid_number_ambiguous")
    if 2 * number % 1:
        raise NotAScore("grid_not_whole")
    if abs(number) > MAX_FREE_SCORE:
        raise NotAScore("grid_score_too_large")
    return float(number) if number % 1 else int(number)


@lru_cache(maxsize=4096)
def _number(cell: str) -> Decimal | None:
    if _SPLIT_DIGITS.search(cell):
        return None
    bare = _bare(cell)
    if _SCIENTIFIC.fullmatch(bare):
        return Decimal(bare.replace(",", "."))
    if grouped := _GROUPED.fullmatch(bare):
        bare = bare.replace(grouped[1], "")
    try:
        return text.read_number(bare, "")
    except Refused:
        return None


@lru_cache(maxsize=4096)
def _bare(cell: str) -> str:
    """Without its unit, spaces or quotation marks, and with its sign in front."""
    wrapped = _WRAPPING.fullmatch(cell.translate(_PLAIN))
    bare = "".join((wrapped[1] if wrapped else cell).replace("\u200b", "").split())
    negative = _NEGATIVE.fullmatch(bare)
    return f"-{negative[1] or negative[2]}" if negative else bare
