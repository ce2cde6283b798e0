"""Moves an import between its group and a hidden one, in a few statements whatever its size."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Group, Import, Imported, Session, Tournament
from games.models.locking import revise
from games.players.services import capacity
from games.players.services.capacity import check_room


def move_in(record: Import, hidden: Group, group: Group) -> None:
    """For a caller that has locked the group. What the import replaces is deleted."""
    held = Q(session__group=hidden) | Q(tournament__group=hidden)
    set_previous_deleted(record.items.filter(held), group, timezone.now())
    if hidden.players.update(group=group):
        capacity.check_players(group)
    if hidden.sessions.update(group=group, deleted_at=None):
        check_room(group, [])
    if hidden.tournaments.update(group=group, deleted_at=None):
        capacity.check_tournaments(group)
    record.group, record.held_in, record.undone_at = group, None, None
    record.save()
    hidden.delete()


def has_namesakes(hidden: Group, group: Group) -> bool:
    """Whether someone has added one of the import's new players to the group meanwhile."""
    return hidden.players.filter(key__in=group.players.values("key")).exists()


def set_previous_deleted(items: QuerySet[Imported], group: Group, moment: datetime | None) -> None:
    """Deletes what these items replace or, with no `moment`, brings it back."""
    tournaments = group.tournaments.filter(pk__in=items.values("previous_tournament"))
    sessions = with_tables(group, items.values("previous_session"), tournaments)
    for rows in (sessions, tournaments):
        changing = rows.filter(deleted_at__isnull=bool(moment))
        revise(changing, deleted_at=moment)


def with_tables(
    group: Group, session_pks: Iterable[object], tournaments: QuerySet[Tournament]
) -> QuerySet[Session]:
    tables = Session.objects.filter(tournament_table__round__tournament__in=tournaments)
    return group.sessions.filter(Q(pk__in=session_pks) | Q(pk__in=tables))
