"""A group's sessions and tournaments as its pages list them, in a fixed number of queries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count, QuerySet, Value
from django.utils.formats import date_format

from games.ledger import Ledger
from games.models import Deal, Group, Session, Tournament
from games.parsing.short_names import short_names
from games.queries.totals import totals_of
from games.rules import GAMES
from games.rules.table import ranks
from games.wording import words_for

SESSIONS_ON_A_PAGE = 20
SHORT_NAME_LENGTH = 9


@dataclass(frozen=True)
class Result:
    name: str
    short_name: str
    total: int
    rank: int


@dataclass(frozen=True)
class Summary:
    session: Session
    title: str  # its own, or else its players
    deals: int
    results: list[Result]  # best first

    @property
    def game_name(self) -> str:
        return str(words_for(GAMES[self.session.game]).name)

    @property
    def winners(self) -> list[str]:
        if not (self.session.finished_at and self.deals):
            return []
        return [result.name for result in self.results if result.rank == 1]


@dataclass(frozen=True)
class Day:
    date: date
    tournaments: list[Tournament]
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
    for tournament in with_counts(tournaments):
        day = tournament.played_on
        days.setdefault(day, Day(day, [], [])).tournaments.append(tournament)
    for summary in summaries(list(sessions.order_by("-pk"))):
        day = summary.session.played_on
        days.setdefault(day, Day(day, [], [])).tables.append(summary)
    return Listing(page, [days[day] for day in sorted(days, reverse=True)])


def with_counts(tournaments: QuerySet[Tournament]) -> list[Tournament]:
    """Each with its `player_count` and `rounds_started`, the latest first."""
    counted = tournaments.annotate(
        player_count=Count("entrants", distinct=True), rounds_started=Count("rounds", distinct=True)
    )
    return list(counted.order_by("-pk"))


def summaries(sessions: Sequence[Session]) -> list[Summary]:
    totals = totals_of(sessions)
    played = Deal.objects.filter(session__in=sessions, removed=False)
    deals = Counter(dict(played.values_list("session").annotate(Count("pk"))))
    return [_summary(session, deals[session.pk], totals[session.pk]) for session in sessions]


def label(played: Session | Tournament) -> str:
    """Tells it from the others in a few words. For many, prefetch `participants__player`."""
    name = played.title or str(words_for(GAMES[played.game]).name)
    if isinstance(played, Session) and not played.title:
        seats = sorted(played.participants.all(), key=lambda participant: participant.index)
        name += f" ({', '.join(participant.player.name for participant in seats)})"
    return f"{name}, {date_format(played.played_on, 'j F Y')}"


def _summary(session: Session, deals: int, totals: dict[str, int]) -> Summary:
    ledger, names = Ledger(session), list(totals)
    places = ranks(list(totals.values()), ledger.game.lowest_wins(ledger.rules))
    results = map(Result, names, short_names(names, SHORT_NAME_LENGTH), totals.values(), places)
    title = session.title or ", ".join(names)
    return Summary(session, title, deals, sorted(results, key=lambda result: result.rank))
