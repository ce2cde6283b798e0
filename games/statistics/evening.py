"""The tables of one date, as one leaderboard for each game."""

from dataclasses import dataclass
from datetime import date

from django.db.models import Max, Min, Q
from django.utils import timezone

from games.models import Group
from games.queries.groups import Summary, summaries
from games.rules import GAMES
from games.statistics.results import names_in, results
from games.statistics.standings import Standings, standings

MOST_TABLES = 40  # listed one by one; the leaderboard counts them all


@dataclass(frozen=True)
class Evening:
    day: date
    previous: date | None
    next: date | None
    boards: dict[str, Standings]  # by game
    tables: list[Summary]
    unlisted: int


def latest_evening(group: Group) -> date:
    """Not simply today, so that a leaderboard left open does not go blank at midnight."""
    today = timezone.localdate()
    past = group.live_sessions.filter(played_on__lte=today)
    day: date = past.aggregate(day=Max("played_on", default=today))["day"]
    return day


def evening_of(group: Group, day: date) -> Evening:
    sessions = group.live_sessions.filter(played_on=day)
    around = group.live_sessions.aggregate(
        previous=Max("played_on", filter=Q(played_on__lt=day)),
        next=Min("played_on", filter=Q(played_on__gt=day)),
    )
    played, names = results(sessions), names_in(group)
    by_game = {key: [result for result in played if result.game == key] for key in GAMES}
    boards = {key: standings(own, names, "total") for key, own in by_game.items() if own}
    tables = summaries(list(sessions.order_by("-pk")[:MOST_TABLES])[::-1])
    return Evening(
        day, around["previous"], around["next"], boards, tables, sessions.count() - len(tables)
    )
