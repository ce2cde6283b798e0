"""A group's sessions and tournaments under their dates, in a fixed number of queries."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet, Value

from games.models import Group, Tournament
from games.table.reads.summaries import Summary, summaries
from games.tournaments.reads.results import Results, results_of
from games.tournaments.reads.standings import Standing, standings_of

SESSIONS_ON_A_PAGE = 20


@dataclass(frozen=True)
class TournamentSummary:
    results: Results
    standings: list[Standing]

    @property
    def tournament(self) -> Tournament:
        return self.results.tournament

    @property
    def winners(self) -> list[str]:
        if not (self.results.is_over and self.results.rounds):
            return []
        return [row.name for row in self.standings if row.rank == 1]


@dataclass(frozen=True)
class Day:
    date: date
    tournaments: list[TournamentSummary]
    tables: list[Summary]


@dataclass(frozen=True)
class Listing:
    page: "Page[Any]"
    days: list[Day]


def listing(group: Group, page_number: str | None) -> Listing:
    """The latest first. A tournament is listed in place of its tables."""
    sessions, tournaments = group.plain_sessions, group.live_tournaments
    both = sessions.values_list("played_on", Value(False), "pk").union(
        tournaments.values_list("played_on", Value(True), "pk"), all=True
    )
    page = Paginator(both.order_by("-played_on", "-pk"), SESSIONS_ON_A_PAGE).get_page(page_number)
    sessions = sessions.filter(pk__in=[pk for _, is_tournament, pk in page if not is_tournament])
    tournaments = tournaments.filter(pk__in=[pk for _, is_tournament, pk in page if is_tournament])

    days: dict[date, Day] = {}
    for event in tournament_summaries(tournaments):
        day = event.tournament.played_on
        days.setdefault(day, Day(day, [], [])).tournaments.append(event)
    for summary in summaries(list(sessions.order_by("-pk"))):
        day = summary.session.played_on
        days.setdefault(day, Day(day, [], [])).tables.append(summary)
    return Listing(page, [days[day] for day in sorted(days, reverse=True)])


def tournament_summaries(tournaments: QuerySet[Tournament]) -> list[TournamentSummary]:
    """The latest first."""
    loaded = results_of(tournaments.order_by("-pk"))
    ranked = standings_of(loaded.values())
    return [TournamentSummary(results, ranked[pk]) for pk, results in loaded.items()]
