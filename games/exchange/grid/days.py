"""The dates in a grid, which may lack their year, or read both ways."""

import re
from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.exchange.grid.labels import LONGEST_LABEL, folded
from games.parsing.dates import MONTHS, date_in

DATE_ORDERS = ("day_first", "month_first")
_LEAP_YEAR = 2000  # stands in for a missing year, so that 29 February exists
_SEASON_START = 8
_MONTH = "|".join(MONTHS)
_IN_WORDS = re.compile(rf"\b(\d\d?(er|st|nd|rd|th)? ?({_MONTH})|({_MONTH}) \d\d?(st|nd|rd|th)?)\b")
_IN_FIGURES = re.compile(r"(?<![\d/.-])(\d\d?)/(\d\d)(?![\d/])")
_ALONE = re.compile(r"(?:[^\W\d]+\.? )?(\d\d?)[-/._ ](\d\d?)")
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:\s*[-/–]\s*((?:19|20)?\d\d))?(?!\d)")


class Day(NamedTuple):
    """The two ways to read 01/02. None where the calendar has no such day."""

    day_first: date | None
    month_first: date | None
    has_year: bool = True
    season: tuple[int, ...] = ()  # without one, the year or two years that its sheet names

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
    if full := date_in(text):
        return Day(*full)
    if figures := _IN_FIGURES.search(text) or (expected and _ALONE.fullmatch(text)):
        found = date_in(f"{figures[1]}/{figures[2]}/{_LEAP_YEAR}")
    elif words := _IN_WORDS.search(folded(text)):
        found = date_in(f"{words[0]} {_LEAP_YEAR}")
    else:
        return None
    return Day(*found, has_year=False) if found and any(found) else None


def season_in(text: str) -> tuple[int, ...]:
    """ "Saison 2024-25" gives both years."""
    if not (found := _YEARS.search(text[:LONGEST_LABEL])):
        return ()
    year = int(found[1])
    return (year, year + 1) if found[2] and int(found[2]) % 100 == (year + 1) % 100 else (year,)


def possible_orders(days: Sequence[Day]) -> list[str]:
    """The orders in which every date is one that exists, where they make a difference."""
    if all(day.day_first == day.month_first for day in days):
        return [DATE_ORDERS[0]]
    return [order for order in DATE_ORDERS if all(getattr(day, order) for day in days)]


def lacks_year(days: Sequence[Day]) -> bool:
    return bool(days) and not any(day.has_year or day.season for day in days)


def dates_of(days: Sequence[Day], order: str, first_year: int) -> list[date]:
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
    for one, named, turn in zip(written, starts, turns, strict=False):
        start = named or start
        year = start + turn
        dates.append(date(year, one.month, min(one.day, monthrange(year, one.month)[1])))
    return dates
