"""Dates as people and spreadsheets write them, in French or English."""

import re
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from games.limits import YEARS
from games.parsing.text import unaccented
from games.rules.outcome import Problem, Refused

_MONTH_NAMES = (
    "janvier janv january jan",
    "fevrier fevr fev february feb",
    "mars march mar",
    "avril avr april apr",
    "mai may",
    "juin june jun",
    "juillet juil july jul",
    "aout august aug",
    "septembre september sept sep",
    "octobre october oct",
    "novembre november nov",
    "decembre december dec",
)
MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
# A month may be cut down to three letters, unless another month begins the same way.
_BEGINNINGS = {(name[:n], month) for name, month in MONTHS.items() for n in range(3, len(name) + 1)}
_SHARING = Counter(beginning for beginning, _ in _BEGINNINGS)
_MONTH_OF = {beginning: month for beginning, month in _BEGINNINGS if _SHARING[beginning] == 1}

_LONGEST_TYPED, _LONGEST_SEARCHED = 40, 200
_CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068, and 69 is 1969
_SERIAL_START = date(1899, 12, 30)  # day 0 of a spreadsheet

_DAY = r"(?P<day>\d\d?)(?: ?(?:er|st|nd|rd|th))?"
_NAME = f"(?P<month>{'|'.join(sorted(_MONTH_OF))})"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_YEAR_LAST = re.compile(
    rf"(?<!\d)(?<!\d\.)(?P<day>\d\d?)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark){_YEAR}(?!\.?\d)"
)
_SPELLINGS = (
    re.compile(
        r"(?<!\d)(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d)"
    ),
    _YEAR_LAST,
    re.compile(rf"\b{_DAY}\W*{_NAME}\W*{_YEAR}\b"),
    re.compile(rf"\b{_NAME}\W*{_DAY}\W+{_YEAR}\b"),
    re.compile(rf"\b(?P<year>\d{{4}})\W*{_NAME}\W*{_DAY}\b"),
)
_WEEKDAY = re.compile(r"^(lun|mar|mer|jeu|ven|sam|dim|mon|tue|wed|thu|fri|sat|sun)[a-z]*\W*")


class Readings(NamedTuple):
    """The two ways to read 01/02/2024. None where the calendar has no such day."""

    day_first: date | None
    month_first: date | None


def read_date(typed: str, field: str) -> date:
    """A field that holds only a date. In figures, the day comes before the month."""
    text = re.sub(r"(?<=\d)\W+(?=\d)", "/", _plain(typed).strip(" .,"))
    text = _with_hyphens(text) if len(typed) <= _LONGEST_TYPED else ""
    # "mar" may be March or mardi, so the text is tried with and without a weekday.
    tries = (way.fullmatch(part) for part in (text, _WEEKDAY.sub("", text)) for way in _SPELLINGS)
    if not (found := next(filter(None, tries), None)):
        raise Refused(Problem("unreadable_date", field))
    if not (day := _readings(found).day_first):
        raise Refused(Problem("no_such_date", field))
    return day


def date_in(cell: str) -> Readings | None:
    """The date that a cell holds, whatever surrounds it, within the years of a session."""
    text = _plain(cell[:_LONGEST_SEARCHED])
    if not (found := next(filter(None, (way.search(text) for way in _SPELLINGS)), None)):
        return None
    return Readings(*(day if day and day.year in YEARS else None for day in _readings(found)))


def as_date_text(cell: str) -> str:
    """In a column of dates, a bare number is a spreadsheet's count of days, or 20240201."""
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", cell, re.ASCII):
        return (_SERIAL_START + timedelta(days=int(cell[:5]))).isoformat()
    return _with_hyphens(cell)


def _with_hyphens(text: str) -> str:
    return re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)


def _plain(text: str) -> str:
    return unaccented(text).lower().replace("_", " ")


def _readings(found: re.Match[str]) -> Readings:
    year, day = int(found["year"]), int(found["day"])
    if len(found["year"]) == 2:
        year += 2000 if year < _CENTURY_PIVOT else 1900
    month = _MONTH_OF.get(found["month"]) or int(found["month"])
    as_written = _date(year, month, day)
    return Readings(as_written, _date(year, day, month) if found.re is _YEAR_LAST else as_written)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
