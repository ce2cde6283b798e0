"""Dates as people and spreadsheets write them."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from games.dates import MONTHS, full_year
from games.exchange.grid.labels import LONGEST_LABEL, folded
from games.limits import YEARS

_SERIAL_START = date(1899, 12, 30)  # day 0 of a spreadsheet

_MONTH, _DAY, _YEAR = f"({'|'.join(MONTHS)})", r"(\d\d?)(?:er|st|nd|rd|th)?", r"(\d{4}|\d\d)"
_YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})([-/.])(\d\d?)\2(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(rf"(?<!\d)(?<!\d\.)(\d\d?)([-/.])(\d\d?)\2{_YEAR}(?!\.?\d)")
_DAY_MONTH = re.compile(rf"\b{_DAY} ?{_MONTH} ?{_YEAR}\b")
_MONTH_DAY = re.compile(rf"\b{_MONTH} {_DAY} {_YEAR}\b")


class Readings(NamedTuple):
    """The two ways to read 01/02/2024. None where the calendar has no such day."""

    day_first: date | None
    month_first: date | None


def date_in(cell: str) -> Readings | None:
    """Of the date that the text holds, whatever surrounds it."""
    return _date_in(cell[:LONGEST_LABEL])


def as_date_text(cell: str) -> str:
    """In a column of dates, a bare number is a spreadsheet's count of days, or 20240201."""
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", cell, re.ASCII):
        return (_SERIAL_START + timedelta(days=int(cell[:5]))).isoformat()
    return re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", cell)


@lru_cache(maxsize=1024)
def _date_in(cell: str) -> Readings | None:
    if match := _YEAR_FIRST.search(cell):
        day = _day(match[1], int(match[3]), match[4])
    elif match := _YEAR_LAST.search(cell):
        first, _, second, year = match.groups()
        return Readings(_day(year, int(second), first), _day(year, int(first), second))
    elif match := _DAY_MONTH.search(folded(cell)):
        day = _day(match[3], MONTHS[match[2]], match[1])
    elif match := _MONTH_DAY.search(folded(cell)):
        day = _day(match[3], MONTHS[match[1]], match[2])
    else:
        return None
    return Readings(day, day)


def _day(year: str, month: int, day: str) -> date | None:
    try:
        return date(full_year(year), month, int(day)) if full_year(year) in YEARS else None
    except ValueError:
        return None
