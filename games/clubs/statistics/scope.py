"""Which of a group's sessions a page is about: one game, over a season, some dates or all time."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, date
from urllib.parse import urlencode

from django.db.models import Count, QuerySet
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.clubs.statistics.results import Result, results
from games.models import Group, Player, Session
from games.rules import GAMES, AnyGame


@dataclass(frozen=True)
class Period:
    """Both days are included. `query` asks for this period in an address."""

    label: str
    query: dict[str, str]
    first: date | None = None
    last: date | None = None

    @property
    def days(self) -> tuple[date, date]:
        return self.first or date.min, self.last or date.max

    @property
    def is_month(self) -> bool:
        return "month" in self.query

    def __contains__(self, day: date) -> bool:
        first, last = self.days
        return first <= day <= last


def all_time() -> Period:
    return Period(_("All time"), {"season": "all"})


def season(year: int, first_month: int) -> Period:
    """The twelve months from the first of this one."""
    years = str(year) if first_month == 1 else f"{year}–{year + 1}"
    return Period(
        _("Season %(years)s") % {"years": years},
        {"season": str(year)},
        date(year, first_month, 1) if year >= MINYEAR else None,
        _day_before(date(year + 1, first_month, 1)) if year < MAXYEAR else None,
    )


def season_of(day: date, first_month: int) -> Period:
    return season(_season_year(day, first_month), first_month)


def _season_year(day: date, first_month: int) -> int:
    return day.year - (day.month < first_month)


def month(first: date) -> Period:
    last = first.replace(day=monthrange(first.year, first.month)[1])
    return Period(
        capfirst(date_format(first, "F Y")), {"month": first.isoformat()[:7]}, first, last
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
        """The tables of tournaments included."""
        sessions = self.group.live_sessions
        return sessions.filter(game=self.game.key, played_on__range=self.period.days)

    def results(self) -> list[Result]:
        tournaments = self.group.live_tournaments.order_by("pk")
        within = tournaments.filter(game=self.game.key, played_on__range=self.period.days)
        return results(self.sessions, list(within))

    @property
    def query(self) -> dict[str, str]:
        return {"game": self.game.key, **self.period.query}

    @property
    def query_string(self) -> str:
        return urlencode(self.query)


class Calendar:
    """The games and seasons that there are to choose from in a group, or for one player."""

    def __init__(self, group: Group, player: Player | None = None) -> None:
        sessions, tournaments = group.plain_sessions, group.live_tournaments
        if player:
            sessions = sessions.filter(participants__player=player)
            tournaments = tournaments.filter(entrants__player=player)
        self._month = group.season_month
        self._counts: Counter[str] = Counter()
        self._years: dict[str, set[int]] = {key: set() for key in GAMES}
        for played in (sessions, tournaments):
            for key, day, count in played.values_list("game", "played_on").annotate(Count("pk")):
                self._counts[key] += count
                self._years[key].add(_season_year(day, self._month))

    @property
    def games(self) -> list[str]:
        return [key for key in GAMES if self._counts[key]]

    @property
    def most_played(self) -> str:
        return max(GAMES, key=self._counts.__getitem__)

    def seasons(self, game_key: str) -> list[Period]:
        """Latest first."""
        return [season(year, self._month) for year in sorted(self._years[game_key], reverse=True)]
