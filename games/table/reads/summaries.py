"""Sessions in brief, as a group's pages show them, in a fixed number of queries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count

from games.ledger import Ledger
from games.models import Deal, Session
from games.parsing.short_names import short_names
from games.rules import GAMES
from games.rules.table import ranks
from games.table.reads.totals import missed_in, totals_of
from games.web.captions import words_for

SHORT_NAME_LENGTH = 9


@dataclass(frozen=True)
class Result:
    name: str
    short_name: str
    total: int
    rank: int
    missed: int  # see rules/ranking.py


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


def summaries(sessions: Sequence[Session]) -> list[Summary]:
    totals = totals_of(sessions)
    played = Deal.objects.filter(session__in=sessions, removed=False)
    deals = Counter(dict(played.values_list("session").annotate(Count("pk"))))
    missed = missed_in(sessions, by="player__name")
    return [
        _summary(
            session,
            deals[session.pk],
            totals[session.pk],
            [missed.get((session.pk, name), 0) for name in totals[session.pk]],
        )
        for session in sessions
    ]


def _summary(session: Session, deals: int, totals: dict[str, int], missed: list[int]) -> Summary:
    ledger, names = Ledger(session), list(totals)
    counted = [total + points for total, points in zip(totals.values(), missed, strict=True)]
    places = ranks(counted, ledger.game.lowest_wins(ledger.rules))
    short = short_names(names, SHORT_NAME_LENGTH)
    results = map(Result, names, short, totals.values(), places, missed)
    title = session.title or ", ".join(names)
    return Summary(session, title, deals, sorted(results, key=lambda result: result.rank))
