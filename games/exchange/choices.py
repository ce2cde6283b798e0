"""What a score grid cannot say for itself. The preview's fields and the API's query are alike."""

import codecs
import datetime
from collections.abc import Mapping
from dataclasses import dataclass, fields

from charset_normalizer.utils import iana_name

from games import limits
from games.exchange.grid.days import DATE_ORDERS
from games.exchange.grid.roles import DIRECTIONS, read_mends
from games.exchange.grid.separated import ENCODINGS
from games.parsing.dates import read_date
from games.parsing.text import read_integer
from games.rules import GAMES
from games.rules.checks import check_range
from games.rules.outcome import Problem, Refused, refuse_any

ALL_SHEETS = "*"  # no sheet can have this name
ROWS = ("deals", "totals", "totals_by_date")
_TRUTH = ("true", "false")
_ALLOWED = {
    "game": tuple(GAMES),
    "rows": ROWS,
    "players": DIRECTIONS,
    "split": ("none", "date"),
    "dates": DATE_ORDERS,
    "hidden": ("count", "skip"),
    "zeros": ("absent", "played"),
    "check_totals": _TRUTH,
    "finished": _TRUTH,
}


@dataclass(frozen=True)
class Choices:
    """None stands for a question that has not been answered."""

    game: str | None = None
    rows: str | None = None
    players: str | None = None
    roles: str = ""
    sheet: str | None = None
    encoding: str | None = None
    split: str | None = None
    dates: str | None = None
    date: datetime.date | None = None
    year: int | None = None
    hidden: str | None = None
    zeros: str | None = None
    check_totals: bool = True
    finished: bool = False


KEYS = [field.name for field in fields(Choices)]


def read_choices(given: Mapping[str, str]) -> Choices:
    refuse_any(
        Problem("unknown_choice", key, {"expected": ", ".join(allowed)})
        for key, allowed in _ALLOWED.items()
        if given.get(key) and given[key] not in allowed
    )
    read_mends(given.get("roles", ""))
    day = read_date(given["date"], "date") if given.get("date") else None
    year = read_integer(given["year"], "year") if given.get("year") else None
    for key, number in (("date", day.year if day else None), ("year", year)):
        if number is not None:
            refuse_any(check_range(key, number, limits.YEARS[0], limits.YEARS[-1]))
    return Choices(
        game=given.get("game") or None,
        rows=given.get("rows") or None,
        players=given.get("players") or None,
        roles=given.get("roles", ""),
        sheet=given.get("sheet") or None,
        encoding=_encoding(given["encoding"]) if given.get("encoding") else None,
        split=given.get("split") or None,
        dates=given.get("dates") or None,
        date=day,
        year=year,
        hidden=given.get("hidden") or None,
        zeros=given.get("zeros") or None,
        check_totals=given.get("check_totals") != "false",
        finished=given.get("finished") == "true",
    )


def _encoding(typed: str) -> str:
    """Under any name that Python knows, such as windows-1252, macintosh or latin-1."""
    try:
        return iana_name(codecs.lookup(typed).name.removesuffix("-sig"))
    except (LookupError, ValueError):
        expected = ", ".join(ENCODINGS)
        raise Refused(Problem("unknown_choice", "encoding", {"expected": expected})) from None
