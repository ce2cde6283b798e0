"""Which of a group's sessions a page is about: one game, over a season, some dates or all time."""

from collections import Counter
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date

from django.db.models import Count, QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.models import Group, Session
from games.rules import GAMES, AnyGame


@dataclass(frozen=True)
class Period:
    """Both days are included. `query` asks for this period in an address."""

    label: str
    query: dict[str, str]
    first: date | None = None
    last: date | None = None


def all_time() -> Period:
    return Period(_("All time"), {"season": "all"})


def season(year: int, month: int) -> Period:
    """The twelve months from the first of this one."""
    years = str(year) if month == 1 else f"{year}–{year + 1}"
    return Period(
        _("Season %(years)s") % {"years": years},
        {"season": str(year)},
        date(year, month, 1) if year >= MINYEAR else None,
        _day_before(date(year + 1, month, 1)) if year < MAXYEAR else None,
    )


def _day_before(day: date) -> date:
    return date.fromordinal(max(1, day.toordinal() - 1))


def between(first: date | None, last: date | None) -> Period:
    days = {key: day for key, day in (("from", first), ("to", last)) if day}
    if first and last:
        label = _("From %(from)s to %(to)s")
    else:
        label = _("Since %(from)s") if first else _("Until %(to)s")
    return Period(
        label % {key: date_format(day, "j N Y") for key, day in days.items()},
        {key: day.isoformat() for key, day in days.items()},
        first,
        last,
    )


@dataclass(frozen=True)
class Scope:
    group: Group
    game: AnyGame
    period: Period

    @property
    def sessions(self) -> QuerySet[Session]:
        days = (self.period.first or date.min, self.period.last or date.max)
        return self.group.live_sessions.filter(game=self.game.key, played_on__range=days)

    @property
    def query(self) -> dict[str, str]:
        return {"game": self.game.key, **self.period.query}


class Calendar:
    """The games and seasons that there are to choose from among these sessions."""

    def __init__(self, sessions: QuerySet[Session], season_month: int) -> None:
        self._month = season_month
        self._counts: Counter[str] = Counter()
        self._years: dict[str, set[int]] = {key: set() for key in GAMES}
        for key, day, count in sessions.values_list("game", "played_on").annotate(Count("pk")):
            self._counts[key] += count
            self._years[key].add(day.year - (day.month < season_month))

    @property
    def games(self) -> list[str]:
        return [key for key in GAMES if self._counts[key]]

    @property
    def most_played(self) -> str:
        return max(GAMES, key=self._counts.__getitem__)

    def seasons(self, game_key: str) -> list[Period]:
        """Latest first."""
        return [season(year, self._month) for year in sorted(self._years[game_key], reverse=True)]
