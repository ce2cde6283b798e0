"""Dates as people type them, in French or English, whichever language the page is in."""

import re
from collections.abc import Mapping
from datetime import date

from games.dates import MONTHS, full_year
from games.rules.outcome import Problem, Refused, refuse_any
from games.text import unaccented

LONGEST = 40
_WEEKDAY = r"(?:(?:lun|mar|mer|jeu|ven|sam|dim|mon|tue|wed|thu|fri|sat|sun)[a-z]* )?"
_DAY = r"(?P<day>\d\d?)(?: (?:er|st|nd|rd|th))?"
_MONTH = r"(?P<month>\d\d?|[a-z]{3,})"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_SPELLINGS = [
    re.compile(spelling)
    for spelling in (
        rf"{_WEEKDAY}(?P<month>[a-z]{{3,}}) {_DAY} {_YEAR}",
        rf"{_WEEKDAY}{_DAY} {_MONTH} {_YEAR}",
        rf"(?P<year>\d{{4}}) {_MONTH} {_DAY}",
    )
]


def read_date(typed: str, field: str) -> date:
    """In figures, the day always comes before the month, unless the year comes first."""
    words = " ".join(re.findall(r"\d+|[^\W\d_]+", unaccented(typed[:LONGEST]).lower()))
    found = next(filter(None, (spelling.fullmatch(words) for spelling in _SPELLINGS)), None)
    if not found or len(typed) > LONGEST or (month := _month(found["month"])) is None:
        raise Refused(Problem("unreadable_date", field))
    try:
        return date(full_year(found["year"]), month, int(found["day"]))
    except ValueError:
        raise Refused(Problem("no_such_date", field)) from None


def read_date_range(query: Mapping[str, str]) -> tuple[date | None, date | None]:
    """`from` and `to`, either of which may be left empty."""
    days: dict[str, date] = {}
    problems: list[Problem] = []
    for field in ("from", "to"):
        try:
            if typed := query.get(field, "").strip():
                days[field] = read_date(typed, field)
        except Refused as refusal:
            problems += refusal.problems
    refuse_any(problems)
    if days.get("to", date.max) < days.get("from", date.min):
        raise Refused(Problem("dates_reversed", "to"))
    return days.get("from"), days.get("to")


def _month(word: str) -> int | None:
    if word.isdecimal():
        return int(word)
    named = {month for name, month in MONTHS.items() if name.startswith(word)}
    return named.pop() if len(named) == 1 else None
