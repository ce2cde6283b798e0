"""The total of a session and of those that led up to it."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import ngettext

from games.ledger import Ledger
from games.models import Link, Session
from games.rules.ranking import from_mean
from games.rules.table import ranks
from games.table.reads.summaries import summaries


@dataclass(frozen=True)
class Place:
    rank: int
    name: str
    total: int


@dataclass(frozen=True)
class Series:
    sessions: int
    places: list[Place]  # best first

    @property
    def heading(self) -> str:
        text = ngettext(
            "The series: %(count)s session", "The series: %(count)s sessions", self.sessions
        )
        return text % {"count": self.sessions}


def series_of(ledger: Ledger) -> Series | None:
    """Later sessions are left out, because this one's link may not lead to them."""
    game = ledger.game
    lowest_wins = game.lowest_wins(ledger.rules)
    earlier = [
        session
        for session in _earlier(ledger.session)
        if game.lowest_wins(Ledger(session).rules) == lowest_wins
    ]
    if not earlier:
        return None
    played = [summary for summary in summaries([*earlier, ledger.session]) if summary.deals]
    if not played or played[0].session == ledger.session:
        return None
    totals: Counter[str] = Counter()
    for summary in played:
        counted = [result.total + result.missed for result in summary.results]
        worth = from_mean(counted) if game.mostly_penalties else counted
        for result, points in zip(summary.results, worth, strict=True):
            totals[result.name] += points
    places = map(Place, ranks(list(totals.values()), lowest_wins), totals, totals.values())
    return Series(len(played), sorted(places, key=lambda place: place.rank))


def _earlier(session: Session) -> list[Session]:
    """A group with no name is one series. In a club, only rematches make one."""
    if session.is_fixed:
        return []
    earlier = session.group.plain_sessions.filter(game=session.game, pk__lt=session.pk)
    if session.group.name:
        earlier = earlier.filter(pk__in=_rematched(session))
    return list(earlier.order_by("pk"))


def _rematched(session: Session) -> list[int]:
    offered = Link.objects.filter(session__group=session.group, parent__session__isnull=False)
    previous = dict(offered.values_list("session", "parent__session"))
    chain = [session.pk]
    while chain[-1] in previous:
        chain.append(previous[chain[-1]])
    return chain
