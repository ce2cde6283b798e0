"""Moves an import between its group and a hidden one, in a few statements whatever its size."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.exchange.services.contents import Stored
from games.models import Group, Import, Imported, Session, Tournament
from games.models.locking import revise
from games.players.services import capacity

Rows = tuple[QuerySet[Session], QuerySet[Tournament]]


def move_in(record: Import, hidden: Group, group: Group, left_out: Sequence[Stored] = ()) -> None:
    """For a caller that has locked the group. Deletes what it replaces, and those `left_out`."""
    now, (sessions, tournaments) = timezone.now(), listed(hidden, left_out)
    for rows in (sessions, tournaments):
        rows.update(group=group, deleted_at=now)
    set_deleted(previous_of(items_in(record, hidden), group), now)
    if hidden.players.update(group=group):
        capacity.check_players(group)
    if hidden.sessions.update(group=group, deleted_at=None):
        capacity.check_room(group, [])
    if hidden.tournaments.update(group=group, deleted_at=None):
        capacity.check_tournaments(group)
    record.group, record.held_in, record.undone_at = group, None, None
    record.save()
    hidden.delete()


def has_namesakes(hidden: Group, group: Group) -> bool:
    """Whether someone has added one of the import's new players to the group meanwhile."""
    return hidden.players.filter(key__in=group.players.values("key")).exists()


def items_in(record: Import, group: Group) -> QuerySet[Imported]:
    return record.items.filter(Q(session__group=group) | Q(tournament__group=group))


def previous_of(items: QuerySet[Imported], group: Group) -> Rows:
    """What these items replace."""
    return rows_of(group, items.values("previous_session"), items.values("previous_tournament"))


def listed(group: Group, played: Sequence[Stored]) -> Rows:
    sessions = [one.pk for one in played if isinstance(one, Session)]
    return rows_of(group, sessions, [one.pk for one in played if isinstance(one, Tournament)])


def rows_of(group: Group, session_pks: Iterable[Any], tournament_pks: Iterable[Any]) -> Rows:
    """With the tournaments' tables."""
    tournaments = group.tournaments.filter(pk__in=tournament_pks)
    tables = Session.objects.filter(tournament_table__round__tournament__in=tournaments)
    return group.sessions.filter(Q(pk__in=session_pks) | Q(pk__in=tables)), tournaments


def set_deleted(rows: Rows, moment: datetime | None) -> None:
    """With no `moment`, brings them back."""
    for some in rows:
        revise(some.filter(deleted_at__isnull=bool(moment)), deleted_at=moment)
