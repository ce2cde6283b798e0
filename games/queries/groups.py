"""A group's sessions as its home page lists them, in the same few queries however many they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Count, F
from django.db.models.lookups import IsNull
from django.utils.formats import date_format

from games.ledger import Ledger
from games.models import Deal, Group, Session
from games.queries import sheet
from games.queries.totals import totals_of
from games.rules.table import ranks

SESSIONS_ON_A_PAGE = 20


@dataclass(frozen=True)
class Result:
    name: str
    total: int
    rank: int


@dataclass(frozen=True)
class Summary:
    session: Session
    title: str
    deals: int
    results: list[Result]  # best first

    @property
    def winners(self) -> list[str]:
        if not (self.session.finished_at and self.deals):
            return []
        return [result.name for result in self.results if result.rank == 1]


@dataclass(frozen=True)
class Listing:
    page: "Page[Session]"
    in_progress: list[Summary]
    past: list[Summary]


def listing(group: Group, page_number: str | None) -> Listing:
    """Sessions in progress come first, then the latest."""
    sessions = group.live_sessions
    ordered = sessions.order_by(IsNull(F("finished_at"), False), "-played_on", "-pk")
    page = Paginator(ordered, SESSIONS_ON_A_PAGE).get_page(page_number)
    shown = summaries(list(page))
    return Listing(
        page,
        [summary for summary in shown if not summary.session.finished_at],
        [summary for summary in shown if summary.session.finished_at],
    )


def summaries(sessions: Sequence[Session]) -> list[Summary]:
    totals = totals_of(sessions)
    played = Deal.objects.filter(session__in=sessions, removed=False)
    deals = Counter(dict(played.values_list("session").annotate(Count("pk"))))
    return [_summary(session, deals[session.pk], totals[session.pk]) for session in sessions]


def label(session: Session) -> str:
    """Tells a session from the others in a few words."""
    return f"{sheet.title(Ledger(session))}, {date_format(session.played_on, 'j F Y')}"


def _summary(session: Session, deals: int, totals: dict[str, int]) -> Summary:
    ledger = Ledger(session)
    places = ranks(list(totals.values()), ledger.game.lowest_wins(ledger.rules))
    results = map(Result, totals, totals.values(), places)
    return Summary(session, sheet.title(ledger), deals, sorted(results, key=lambda r: r.rank))
