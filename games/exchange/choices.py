"""The answers to what a grid leaves open. The preview's fields and the API's query are alike."""

import codecs
import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from charset_normalizer.utils import iana_name

from games import limits
from games.exchange.grid.days import DATE_ORDERS
from games.exchange.grid.roles import DIRECTIONS, read_overrides
from games.exchange.grid.separated import ENCODINGS
from games.models import Session
from games.parsing.dates import read_date
from games.parsing.text import read_integer
from games.rules import GAMES
from games.rules.checks import check_range
from games.rules.outcome import Problem, Refused, refuse_any

ALL_SHEETS = "*"  # no sheet can have this name
_TRUTH = ("true", "false")
_ALLOWED = {
    "game": tuple(GAMES),
    "players": DIRECTIONS,
    "rows": ("deals", "totals", "totals_by_date"),
    "carry": _TRUTH,
    "lines": tuple(Session.Lines.values),
    "split": ("none", "date"),
    "dates": DATE_ORDERS,
    "day": ("first", "last"),
    "hidden": ("count", "skip"),
    "zeros": ("absent", "played"),
    "halves": ("round",),
    "unbalanced": ("mend", "keep"),
    "check_totals": _TRUTH,
    "finished": _TRUTH,
}
_OWN_DATE = re.compile(r"date\.([1-9]\d{0,4})", re.ASCII)


@dataclass(frozen=True)
class Choices:
    """None stands for a question that has not been answered."""

    game: str | None = None
    players: str | None = None
    roles: str = ""
    sheet: str | None = None
    encoding: str | None = None
    rows: str | None = None
    carry: str | None = None
    lines: str | None = None
    split: str | None = None
    dates: str | None = None
    day: str | None = None
    year: int | None = None
    date: datetime.date | None = None
    own_dates: Mapping[int, datetime.date] = field(default_factory=dict)  # from `date.1` onwards
    hidden: str | None = None
    zeros: str | None = None
    halves: str | None = None
    unbalanced: str | None = None
    check_totals: bool = True
    finished: bool = False
    spellings: Mapping[str, str] = field(default_factory=dict)  # what matching the names gave


def is_choice(key: str) -> bool:
    others = ("roles", "sheet", "encoding", "year", "date")
    return key in _ALLOWED or key in others or bool(_OWN_DATE.fullmatch(key))


def read_choices(given: Mapping[str, str]) -> Choices:
    chosen: dict[str, Any] = {"own_dates": {}}
    for key, value in given.items():
        if value and (own := _OWN_DATE.fullmatch(key)):
            chosen["own_dates"][int(own[1])] = _date(value, key)
        elif value and is_choice(key):
            chosen[key] = _read(key, value)
    return Choices(**chosen)


def _read(key: str, value: str) -> object:
    if key in _ALLOWED and value not in _ALLOWED[key]:
        raise Refused(Problem("unknown_choice", key, {"expected": ", ".join(_ALLOWED[key])}))
    if key == "roles":
        read_overrides(value)
    if key in ("check_totals", "finished"):
        return value == "true"
    if key == "year":
        return _year(read_integer(value, key), key)
    return _date(value, key) if key == "date" else _encoding(value) if key == "encoding" else value


def _date(typed: str, key: str) -> datetime.date:
    day = read_date(typed, key)
    _year(day.year, key)
    return day


def _year(year: int, key: str) -> int:
    refuse_any(check_range(key, year, limits.YEARS[0], limits.YEARS[-1]))
    return year


def _encoding(typed: str) -> str:
    """Under any name that Python knows, such as windows-1252, macintosh or latin-1."""
    try:
        return iana_name(codecs.lookup(typed).name.removesuffix("-sig"))
    except (LookupError, ValueError):
        expected = ", ".join(ENCODINGS)
        raise Refused(Problem("unknown_choice", "encoding", {"expected": expected})) from None
