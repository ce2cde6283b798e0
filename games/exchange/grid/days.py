"""The dates in a grid, which may lack their year, or read both ways."""

import re
from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from django.utils import timezone

from games import limits
from games.exchange.grid.labels import LONGEST_LABEL, folded, says_season
from games.parsing.dates import MONTHS, as_date_text, date_in

DATE_ORDERS = ("day_first", "month_first")
_LEAP_YEAR = 2000  # stands in for a missing year, so that 29 February exists
_SEASON_START = 8
_MONTH = "|".join(MONTHS)
_IN_WORDS = re.compile(rf"\b(\d\d?(er|st|nd|rd|th)? ?({_MONTH})|({_MONTH}) \d\d?(st|nd|rd|th)?)\b")
_IN_FIGURES = re.compile(r"(?<![\d/.-])(\d\d?)/(\d\d)(?![\d/])")
_ALONE = re.compile(r"(?:[^\W\d]+\.? )?(\d\d?)[-/._ ](\d\d?)")
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:\s*[-/–]\s*((?:19|20)?\d\d))?(?!\d)")
_SHORT_YEARS = re.compile(r"(?<![\d/.-])(\d\d)\s*[-/–_ ]\s*(\d\d)(?![\d/.-])")
_MONTH_ALONE = re.compile(rf"({_MONTH})(?: (\d{{4}}))?")


class Day(NamedTuple):
    """The two ways to read 01/02. None where the calendar has no such day."""

    day_first: date | None
    month_first: date | None
    has_year: bool = True
    season: tuple[int, ...] = ()  # without one, the year or two years that its sheet names
    is_month: bool = False  # the file gives no day, and the first stands in for it

    @property
    def exists(self) -> bool:
        return bool(self.day_first or self.month_first)


def day_in(text: str, *, expected: bool = False) -> Day | None:
    """Where a date is `expected`, 14.03 is one, and not a number."""
    return _day_in(text[:LONGEST_LABEL], expected)


@lru_cache(maxsize=4096)
def _day_in(text: str, expected: bool) -> Day | None:
    if not any(map(str.isdigit, text)):
        return None
    if full := date_in(as_date_text(text) if expected else text):
        return Day(*full)
    if says_season(text) and season_in(text):
        return None
    if figures := _IN_FIGURES.search(text) or (expected and _ALONE.fullmatch(text)):
        found = date_in(f"{figures[1]}/{figures[2]}/{_LEAP_YEAR}")
    elif words := _IN_WORDS.search(folded(text)):
        found = date_in(f"{words[0]} {_LEAP_YEAR}")
    else:
        return None
    return Day(*found, has_year=False) if found and any(found) else None


def month_in(text: str) -> Day | None:
    """ "Septembre", or "sept. 2024"."""
    if not (found := _MONTH_ALONE.fullmatch(folded(text))):
        return None
    year = int(found[2] or _LEAP_YEAR)
    first = date(year if year in limits.YEARS else _LEAP_YEAR, MONTHS[found[1]], 1)
    return Day(first, first, has_year=first.year != _LEAP_YEAR, is_month=True)


def season_in(text: str) -> tuple[int, ...]:
    """ "Saison 2024-25" and "24-25" give both years."""
    if found := _YEARS.search(text[:LONGEST_LABEL]):
        year = int(found[1])
        has_next = found[2] and int(found[2]) % 100 == (year + 1) % 100
        return (year, year + 1) if has_next else (year,)
    found = _SHORT_YEARS.search(text[:LONGEST_LABEL])
    if found and int(found[2]) == int(found[1]) + 1 and (says_season(text) or int(found[1]) > 12):
        year = int(found[1]) + (2000 if int(found[1]) < 69 else 1900)
        return year, year + 1
    return ()


def possible_orders(days: Sequence[Day]) -> list[str]:
    """The orders in which every date is one that exists, where they make a difference."""
    if all(day.day_first == day.month_first for day in days):
        return [DATE_ORDERS[0]]
    return [order for order in DATE_ORDERS if all(getattr(day, order) for day in days)]


def latest_year(days: Sequence[Day], order: str) -> int:
    """The latest year of the first date with which all these dates have passed."""
    today = timezone.localdate()
    last = max(dates_of(days, order, today.year), default=today)
    late = last.year - today.year + ((last.month, last.day) > (today.month, today.day))
    return max(today.year - late, limits.YEARS[0])


def dates_of(
    days: Sequence[Day], order: str, first_year: int, month_end: bool = False
) -> list[date]:
    """A date with no year takes that of the one before, or the next once December has passed.

    `first_year` is for a file that names none.
    """
    written: list[date] = [getattr(day, order) for day in days]
    steps = [after.month - before.month for before, after in pairwise(written)]
    backwards = sum(-6 < step < 0 or step > 6 for step in steps)
    direction = -1 if 2 * backwards > sum(map(bool, steps)) > 1 else 1
    # How many new years lie between the first date and each one.
    turns = [0]
    for step in steps:
        turns.append(turns[-1] + direction * (step * direction < -3))

    def year_named(at: int) -> int | None:
        day, is_spring = days[at], written[at].month < _SEASON_START
        if day.has_year:
            return written[at].year
        if len(day.season) == 2:
            return day.season[is_spring]
        is_new = at == 0 or days[at - 1].season != day.season
        return day.season[0] if day.season and is_new else None

    starts = [(year := year_named(at)) and year - turns[at] for at in range(len(days))]
    start = next(filter(None, starts), first_year)
    dates = []
    for day, one, named, turn in zip(days, written, starts, turns, strict=False):
        start = named or start
        year = min(max(start + turn, limits.YEARS[0]), limits.YEARS[-1])
        last = monthrange(year, one.month)[1]
        dates.append(
            date(year, one.month, last if day.is_month and month_end else min(one.day, last))
        )
    return dates
