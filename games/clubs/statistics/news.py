"""What a session has changed in its group: the records that it holds, and ranks in the season."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from games.base.numbers import signed
from games.clubs.statistics.championship import championship
from games.clubs.statistics.ranking import ranking_of
from games.clubs.statistics.records import session_records
from games.clubs.statistics.results import names_in
from games.clubs.statistics.scope import Scope, all_time, season_of
from games.models import Session, Tournament
from games.parsing.short_names import short_names
from games.rules import GAMES
from games.table.reads.feats import unequalled

MOST_RECORDS = 3
NAME_LENGTH = 12


@dataclass(frozen=True)
class NewRecord:
    label: str
    holders: list[str]
    value: str


@dataclass(frozen=True)
class Move:
    name: str
    before: int | None  # none for someone who was not ranked
    rank: int

    @property
    def is_up(self) -> bool:
        return self.before is None or self.rank < self.before


def new_records(session: Session) -> list[NewRecord]:
    """Over all time, the latest first. A group's first session has nothing to beat."""
    scope = Scope(session.group, GAMES[session.game], all_time())
    others = scope.sessions.exclude(pk=session.pk)
    if not others.filter(deals__removed=False).exists():
        return []
    found = [
        NewRecord(record.label, record.holders, record.value)
        for record in (session_records(scope) if _is_decided(session) else ())
        if record.target == session.uuid
    ][: MOST_RECORDS - 1]  # which leaves room for the record of a deal
    by_deal: dict[UUID, NewRecord] = {}  # a deal that sets two records is announced once
    for feat in unequalled(scope.game, session, others):
        by_deal.setdefault(feat.deal_id, NewRecord(feat.label, feat.holders, signed(feat.points)))
    return [*found, *by_deal.values()][:MOST_RECORDS]


def _is_decided(session: Session) -> bool:
    return bool(session.finished_at) and not hasattr(session, "tournament_table")


def moves(session: Session) -> Iterator[Move]:
    """For the session's players, best first: the season up to its date, with it against without."""
    if not (played := _counted_as(session)):
        return
    group = session.group
    period = replace(season_of(played.played_on, group.season_month), last=played.played_on)
    results = Scope(group, GAMES[session.game], period).results()
    own = next((result for result in results if result.uuid == played.uuid), None)
    others = [result for result in results if result is not own]
    if not (own and others):
        return
    names, ranking = names_in(group), ranking_of(group)
    seated = set(session.participants.values_list("player", flat=True))
    before = {row.player_id: row.rank for row in championship(others, names, ranking).rows}
    rows = [
        row
        for row in championship(results, names, ranking).rows
        if row.player_id in seated and own.finish_of(row.player_id)
    ]
    for row, name in zip(rows, short_names([row.name for row in rows], NAME_LENGTH), strict=True):
        if row.rank and row.rank != before.get(row.player_id):
            yield Move(name, before.get(row.player_id), row.rank)


def _counted_as(session: Session) -> Session | Tournament | None:
    """A tournament's table speaks of the season only once its players' last round is over."""
    if not hasattr(session, "tournament_table"):
        return session
    played = session.tournament_table.round
    is_last = played.number == played.tournament.round_count
    return played.tournament if is_last and session.finished_at else None
